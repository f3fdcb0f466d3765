// Label every shape once and remember its size. Turning a 0 into a 1 joins the distinct shapes
// beside it, so each 0 is then scored by looking at four labels. Turning a 1 into a 0 never helps.
// O(N M) time and memory.

#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

namespace {

// A cell holds one of these, or the label of its shape, counted from 0.
constexpr int kOutside = -3;
constexpr int kZero = -2;
constexpr int kUnlabelled = -1;

// Stored row by row inside a frame of kOutside, so that every real cell has four neighbours.
struct Grid {
  int stride = 0;
  std::vector<int> cells;

  std::array<int, 4> neighbours(int cell) const {
    return {cell - stride, cell - 1, cell + 1, cell + stride};
  }
};

Grid read_grid() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  Grid grid{columns + 2, std::vector<int>((rows + 2) * (columns + 2), kOutside)};
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      char value = 0;
      std::cin >> value;
      grid.cells[row * grid.stride + column] = value == '1' ? kUnlabelled : kZero;
    }
  }
  return grid;
}

// Returns the size of the shape. The stack is explicit because a shape can be a million cells long.
int label_shape(Grid& grid, int start, int label) {
  int size = 0;
  std::vector<int> pending = {start};
  grid.cells[start] = label;
  while (!pending.empty()) {
    const int cell = pending.back();
    pending.pop_back();
    ++size;
    for (const int next : grid.neighbours(cell)) {
      if (grid.cells[next] != kUnlabelled) continue;
      grid.cells[next] = label;
      pending.push_back(next);
    }
  }
  return size;
}

// One shape may touch the cell on several sides, and counts only at the first.
int size_after_filling(const Grid& grid, const std::vector<int>& shape_sizes, int cell) {
  std::array<int, 4> seen{};
  auto seen_end = seen.begin();
  int size = 1;
  for (const int next : grid.neighbours(cell)) {
    const int label = grid.cells[next];
    if (label < 0 || std::find(seen.begin(), seen_end, label) != seen_end) continue;
    *seen_end++ = label;
    size += shape_sizes[label];
  }
  return size;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  Grid grid = read_grid();
  const int cell_count = static_cast<int>(grid.cells.size());

  std::vector<int> shape_sizes;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (grid.cells[cell] != kUnlabelled) continue;
    const int label = static_cast<int>(shape_sizes.size());
    shape_sizes.push_back(label_shape(grid, cell, label));
  }

  int best = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (grid.cells[cell] != kZero) continue;
    best = std::max(best, size_after_filling(grid, shape_sizes, cell));
  }
  std::cout << best << '\n';
}
