// Tries every change, of a 1 as well as of a 0, and measures all the shapes afresh each time.
// O((N M)^2).

#include <algorithm>
#include <iostream>
#include <vector>

namespace {

using Grid = std::vector<std::vector<int>>;

// Wipes the shape at this cell off the grid and returns its size.
int erase_shape(Grid& grid, int row, int column) {
  if (row < 0 || row >= std::ssize(grid)) return 0;
  if (column < 0 || column >= std::ssize(grid[row])) return 0;
  if (grid[row][column] == 0) return 0;
  grid[row][column] = 0;
  return 1 + erase_shape(grid, row - 1, column) + erase_shape(grid, row + 1, column) +
         erase_shape(grid, row, column - 1) + erase_shape(grid, row, column + 1);
}

int largest_shape(Grid grid) {
  int largest = 0;
  for (int row = 0; row < std::ssize(grid); ++row) {
    for (int column = 0; column < std::ssize(grid[row]); ++column) {
      largest = std::max(largest, erase_shape(grid, row, column));
    }
  }
  return largest;
}

}  // namespace

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  Grid grid(rows, std::vector<int>(columns));
  for (auto& row : grid) {
    for (int& cell : row) std::cin >> cell;
  }

  int best = 0;
  for (auto& row : grid) {
    for (int& cell : row) {
      cell = 1 - cell;
      best = std::max(best, largest_shape(grid));
      cell = 1 - cell;
    }
  }
  std::cout << best << '\n';
}
