// Moves, and the rules that they can break.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "bounds.h"

namespace sudoku {

struct Move {
  int row = 0;  // All three count from 0.
  int column = 0;
  int digit = 0;
};
using Game = std::vector<Move>;

// The units that two cells can share, as bits.
inline constexpr int kRow = 1, kColumn = 2, kBox = 4;

inline int shared_units(Move a, Move b) {
  return (a.row == b.row ? kRow : 0) | (a.column == b.column ? kColumn : 0) |
         (a.row / 3 == b.row / 3 && a.column / 3 == b.column / 3 ? kBox : 0);
}

inline bool same_cell(Move a, Move b) { return a.row == b.row && a.column == b.column; }

inline bool fits(Move move, std::span<const Move> played) {
  return std::none_of(played.begin(), played.end(), [&](Move other) {
    return same_cell(move, other) || (move.digit == other.digit && shared_units(move, other) != 0);
  });
}

inline Game blank_game() {
  Game game;
  for (int cell = 0; cell < kMoves; ++cell) game.push_back({cell / kSide, cell % kSide});
  return game;
}

// Backtracks to a valid grid. Each cell tries the digits in turn, from the one that it holds.
inline bool settle(Game& game, int cell) {
  if (cell == kMoves) return true;
  for (int tries = 0; tries < kSide; ++tries) {
    if (fits(game[cell], std::span(game).first(cell)) && settle(game, cell + 1)) return true;
    game[cell].digit = (game[cell].digit + 1) % kSide;
  }
  return false;
}

}  // namespace sudoku
