#pragma once

namespace sudoku {

inline constexpr int kSide = 9;  // Rows, columns and digits are 1 to kSide.
inline constexpr int kMoves = kSide * kSide;

}  // namespace sudoku
