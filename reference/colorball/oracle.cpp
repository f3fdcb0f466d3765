// Applies the rule to every pair of balls. O(N^2).

#include <cstdint>
#include <iostream>
#include <vector>

namespace {

struct Ball {
  int colour = 0;
  int size = 0;
};

}  // namespace

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<Ball> balls(count);
  for (Ball& ball : balls) std::cin >> ball.colour >> ball.size;

  for (const Ball& hunter : balls) {
    std::int64_t total = 0;
    for (const Ball& prey : balls) {
      if (prey.size < hunter.size && prey.colour != hunter.colour) total += prey.size;
    }
    std::cout << total << '\n';
  }
}
