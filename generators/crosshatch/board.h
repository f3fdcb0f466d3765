// The grid's geometry, and enough cross-hatching for the generator to aim with.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "bounds.h"

namespace crosshatch {

using Grid = std::string;  // The cells in reading order.

// Units 0 to 8 are the rows, 9 to 17 the columns and 18 to 26 the boxes.
inline constexpr int kFirstBox = 2 * kSide;
inline constexpr int kUnits = 3 * kSide;

inline int box_of(int cell) { return cell / kSide / 3 * 3 + cell % kSide / 3; }

inline std::array<int, 3> units_of(int cell) {
  return {cell / kSide, kSide + cell % kSide, kFirstBox + box_of(cell)};
}

inline int cell_of(std::int64_t unit, int place) {
  const int index = unit % kSide;
  if (unit < kSide) return index * kSide + place;
  if (unit < kFirstBox) return place * kSide + index;
  return (index / 3 * 3 + place / 3) * kSide + index % 3 * 3 + place % 3;
}

inline int shared_units(int a, int b) {
  int shared = 0;
  for (int kind = 0; kind < 3; ++kind) shared += units_of(a)[kind] == units_of(b)[kind];
  return shared;
}

// A grid that is only added to.
class Board {
 public:
  explicit Board(const Grid& givens = {}) {
    for (int cell = 0; cell < std::ssize(givens); ++cell) {
      if (givens[cell] != kEmpty) put(cell, givens[cell]);
    }
  }

  const Grid& grid() const { return grid_; }
  bool has(int unit, char digit) const { return has_[unit][digit - '1']; }

  bool fits(int cell, char digit) const {
    const auto [row, column, box] = units_of(cell);
    return grid_[cell] == kEmpty && !has(row, digit) && !has(column, digit) && !has(box, digit);
  }

  void put(int cell, char digit) {
    grid_[cell] = digit;
    for (const int unit : units_of(cell)) has_[unit][digit - '1'] = true;
  }

 private:
  Grid grid_ = Grid(kCells, kEmpty);
  std::array<std::array<bool, kSide>, kUnits> has_{};
};

// How far cross-hatching gets. It only steers the families: answers come from the reference.
struct Progress {
  int writes = 0;
  bool blocked = false;
};

inline Progress hatch(Board board) {
  int writes = 0;
  for (int step = 0, idle = 0; idle < kCells; ++step, ++idle) {
    const int box = kFirstBox + step % kSide;
    const char digit = kSymbols[1 + step / kSide % kSide];
    if (board.has(box, digit)) continue;
    int places = 0;
    int last = 0;
    for (int place = 0; place < kSide; ++place) {
      if (!board.fits(cell_of(box, place), digit)) continue;
      ++places;
      last = place;
    }
    if (places == 0) return {writes, true};
    if (places > 1) continue;
    board.put(cell_of(box, last), digit);
    ++writes;
    idle = 0;
  }
  return {writes, false};
}

}  // namespace crosshatch
