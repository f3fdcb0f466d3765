// A line is complete at the moment when the last of its numbers is called. So find that moment for
// each of the twelve lines; the answer is the third earliest. Nothing needs to be simulated.
//
// For a card of side n, this takes O(n^2) time and memory.
#include <algorithm>
#include <array>
#include <iostream>

namespace {

constexpr int kSide = 5;
constexpr int kCells = kSide * kSide;
constexpr int kLinesToWin = 3;

// The rows are lines 0 to 4 and the columns 5 to 9.
constexpr int kDiagonal = 2 * kSide;
constexpr int kAntidiagonal = kDiagonal + 1;
constexpr int kLines = kAntidiagonal + 1;

}  // namespace

int main() {
  std::array<int, kCells + 1> cell_of{};
  for (int cell = 0; cell < kCells; ++cell) {
    int number = 0;
    std::cin >> number;
    cell_of[number] = cell;
  }

  // Each call overwrites the earlier ones on its lines, which leaves every line's last call.
  std::array<int, kLines> completed_at{};
  for (int call = 1; call <= kCells; ++call) {
    int number = 0;
    std::cin >> number;
    const int row = cell_of[number] / kSide;
    const int column = cell_of[number] % kSide;
    completed_at[row] = call;
    completed_at[kSide + column] = call;
    if (row == column) completed_at[kDiagonal] = call;
    if (row + column == kSide - 1) completed_at[kAntidiagonal] = call;
  }

  std::sort(completed_at.begin(), completed_at.end());
  std::cout << completed_at[kLinesToWin - 1] << '\n';
}
