// Plays the game as the statement tells it: cross out each number, then look at all twelve lines.
#include <array>
#include <cstdio>

namespace {

constexpr int kSide = 5;
constexpr int kCrossedOut = 0;

using Card = std::array<std::array<int, kSide>, kSide>;

bool is_complete(const Card& card, int row, int column, int row_step, int column_step) {
  for (int step = 0; step < kSide; ++step) {
    if (card[row + step * row_step][column + step * column_step] != kCrossedOut) return false;
  }
  return true;
}

int complete_lines(const Card& card) {
  int lines = 0;
  for (int row = 0; row < kSide; ++row) lines += is_complete(card, row, 0, 0, 1);
  for (int column = 0; column < kSide; ++column) lines += is_complete(card, 0, column, 1, 0);
  lines += is_complete(card, 0, 0, 1, 1);
  lines += is_complete(card, 0, kSide - 1, 1, -1);
  return lines;
}

}  // namespace

int main() {
  Card card{};
  for (auto& row : card) {
    for (int& number : row) {
      if (std::scanf("%d", &number) != 1) return 1;
    }
  }

  int calls = 0;
  while (complete_lines(card) < 3) {
    int called = 0;
    if (std::scanf("%d", &called) != 1) return 1;
    ++calls;
    for (auto& row : card) {
      for (int& number : row) {
        if (number == called) number = kCrossedOut;
      }
    }
  }
  std::printf("%d\n", calls);
}
