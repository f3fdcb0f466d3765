#pragma once

namespace bingo {

inline constexpr int kSide = 5;
inline constexpr int kCells = kSide * kSide;  // The numbers are 1 to kCells.
inline constexpr int kLines = 2 * kSide + 2;
inline constexpr int kLinesToWin = 3;

// The answers that can occur.
inline constexpr int kEarliestWin = 12;
inline constexpr int kLatestWin = 22;

}  // namespace bingo
