// The geometry of a card: sets of cells, and the lines that they complete.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "bounds.h"

namespace bingo {

using Cells = std::uint32_t;  // A set, with a bit for each cell in reading order.

inline constexpr Cells kAllCells = (1U << kCells) - 1;

// The rows are lines 0 to 4 and the columns 5 to 9.
inline constexpr int kDiagonal = 2 * kSide;
inline constexpr int kAntidiagonal = kDiagonal + 1;

constexpr Cells only(std::int64_t cell) { return 1U << cell; }

inline constexpr std::array<Cells, kLines> kLineCells = [] {
  std::array<Cells, kLines> lines{};
  for (int cell = 0; cell < kCells; ++cell) {
    const int row = cell / kSide;
    const int column = cell % kSide;
    lines[row] |= only(cell);
    lines[kSide + column] |= only(cell);
    if (row == column) lines[kDiagonal] |= only(cell);
    if (row + column == kSide - 1) lines[kAntidiagonal] |= only(cell);
  }
  return lines;
}();

constexpr int complete_lines(Cells marked) {
  int lines = 0;
  for (const Cells line : kLineCells) lines += (line & ~marked) == 0;
  return lines;
}

inline std::vector<int> members(Cells cells) {
  std::vector<int> result;
  for (; cells != 0; cells &= cells - 1) result.push_back(std::countr_zero(cells));
  return result;
}

// The next larger number with as many bits set: the top bit of the lowest run moves up by one, and
// the rest of that run drops to the bottom.
constexpr Cells next_of_same_size(Cells cells) {
  const int lowest = std::countr_zero(cells);
  const int run = std::countr_one(cells >> lowest);
  return (cells + only(lowest)) | (only(run - 1) - 1);
}

}  // namespace bingo
