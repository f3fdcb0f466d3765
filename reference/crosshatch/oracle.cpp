// Cross-hatching as it is done on paper: copy the grid, strike out lines, and look at the boxes.
// Nothing is remembered between steps. The whole grid is examined for contradictions before each
// single digit is written.

#include <iostream>
#include <string>
#include <vector>

namespace {

using Grid = std::vector<std::string>;

struct Cell {
  int row;
  int column;
};

std::vector<Cell> find(const Grid& grid, char symbol, Cell corner, int height, int width) {
  std::vector<Cell> cells;
  for (int row = corner.row; row < corner.row + height; ++row) {
    for (int column = corner.column; column < corner.column + width; ++column) {
      if (grid[row][column] == symbol) cells.push_back({row, column});
    }
  }
  return cells;
}

Cell corner_of(int box) { return {box / 3 * 3, box % 3 * 3}; }

bool repeats(const Grid& grid, char digit) {
  for (int i = 0; i < 9; ++i) {
    if (find(grid, digit, {i, 0}, 1, 9).size() > 1) return true;
    if (find(grid, digit, {0, i}, 9, 1).size() > 1) return true;
    if (find(grid, digit, corner_of(i), 3, 3).size() > 1) return true;
  }
  return false;
}

Grid strike_out(const Grid& grid, char digit) {
  Grid struck = grid;
  for (const Cell cell : find(grid, digit, {0, 0}, 9, 9)) {
    for (int i = 0; i < 9; ++i) struck[cell.row][i] = struck[i][cell.column] = '#';
  }
  return struck;
}

Grid solve(const Grid& grid) {
  Grid next = grid;
  for (char digit = '1'; digit <= '9'; ++digit) {
    if (repeats(grid, digit)) return {"ERROR"};
    const Grid struck = strike_out(grid, digit);
    for (int box = 0; box < 9; ++box) {
      if (!find(grid, digit, corner_of(box), 3, 3).empty()) continue;
      const std::vector<Cell> left = find(struck, '.', corner_of(box), 3, 3);
      if (left.empty()) return {"ERROR"};
      if (left.size() == 1) {
        next = grid;
        next[left[0].row][left[0].column] = digit;
      }
    }
  }
  return next == grid ? grid : solve(next);
}

}  // namespace

int main() {
  Grid grid(9);
  for (std::string& row : grid) std::cin >> row;
  for (const std::string& row : solve(grid)) std::cout << row << '\n';
}
