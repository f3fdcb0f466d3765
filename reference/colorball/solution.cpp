// Visit the balls from small to large, keeping the total size seen so far, overall and per colour.
// A ball captures the overall total less that of its own colour. All the balls of one size are
// answered before any of them is added, since equals cannot capture each other.
// O(N + S) time and memory, for sizes up to S. Totals stay under 4 * 10^8, which fits an int.

#include <iostream>
#include <vector>

namespace {

constexpr int kMaxSize = 2000;

struct Ball {
  int index;
  int colour;
};

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int count = 0;
  std::cin >> count;
  std::vector<std::vector<Ball>> balls_of_size(kMaxSize + 1);
  for (int index = 0; index < count; ++index) {
    int colour = 0;
    int size = 0;
    std::cin >> colour >> size;
    balls_of_size[size].push_back({index, colour});
  }

  std::vector<int> captured(count);
  std::vector<int> total_of_colour(count + 1);
  int total = 0;
  for (int size = 1; size <= kMaxSize; ++size) {
    for (const Ball& ball : balls_of_size[size]) {
      captured[ball.index] = total - total_of_colour[ball.colour];
    }
    for (const Ball& ball : balls_of_size[size]) {
      total += size;
      total_of_colour[ball.colour] += size;
    }
  }
  for (const int answer : captured) std::cout << answer << '\n';
}
