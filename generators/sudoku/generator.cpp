// Most families play a valid grid in a shuffled order and inject one wrong move. That move need not
// be the first mistake: early on, a wrong digit usually leaves some other way to finish.
// Every input has the same length, so the size is not used.
#include <assay/generator.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bounds.h"
#include "game.h"
#include "traps.h"

namespace sudoku {
namespace {

using namespace assay::kit;

constexpr Parameter kMove{"move", "the number of the mistaken move", 2, kMoves};
constexpr Parameter kQuietMove{"move", "when the wrong digit is written", 1, kMoves - 2};
constexpr Parameter kUnit{"unit", "1 a row, 2 a column, 3 a box", 1, 3};
constexpr Parameter kChange{"change", "how far the new digit is from the old one", 0, kSide - 1};
constexpr Parameter kSparseTrap{"trap", "which dead end", 1, kSparseTraps.size()};
constexpr Parameter kDeepTrap{"trap", "which dead end, easiest first", 1, kDeepTraps.size()};

Game perfect_game(Source& source) {
  Game game = blank_game();
  for (Move& move : game) move.digit = source.between(0, kSide - 1);
  settle(game, 0);
  shuffle(source, game);
  return game;
}

void write(Output& out, const Game& game) {
  for (const Move move : game) out.line(move.row + 1, move.column + 1, move.digit + 1);
}

// A move's index, with extra weight on the first and the last.
std::int64_t draw_index(Source& source, const Parameter& move) {
  if (source.chance(1, 3)) return source.edgy(move.min, move.max, move.name) - 1;
  return source.between(move.min, move.max, move.name) - 1;
}

// Puts off every move that breaks a rule with `wrong`, so that no stray clash gives it away.
void hide(Game& game, const Game& wrong) {
  std::stable_partition(game.begin(), game.end(), [&](Move move) { return fits(move, wrong); });
}

// Plays `wrong` at `index` in place of the first move, and the `rival` that it offends before it.
void inject(Source& source, Game& game, std::int64_t index, Move wrong, std::optional<Move> rival) {
  game.erase(game.begin());
  hide(game, {wrong});
  if (rival) {
    std::erase_if(game, [&](Move move) { return same_cell(move, *rival); });
    game.insert(game.begin() + source.between(0, index - 1), *rival);
  }
  game.insert(game.begin() + index, wrong);
}

// A move whose cell shares exactly these units with that of the first move.
Move pick_peer(Source& source, const Game& game, int units) {
  Game peers = game;
  std::erase_if(peers, [&](Move move) { return shared_units(move, game[0]) != units; });
  return pick(source, peers);
}

void perfect(Source& source, Output& out) { write(out, perfect_game(source)); }

// The wrong digit meets its rivals only in the last three moves, and the board is dead by then. For
// move 79 there may be only two rivals, so one of them must share both the row and the box.
void dead_end(Source& source, Output& out) {
  const std::int64_t index = draw_index(source, kQuietMove);
  Game game = perfect_game(source);
  const bool near = source.chance(1, 4) || index + 1 == kQuietMove.max;
  const Move peer = pick_peer(source, game, near ? kRow | kBox : kRow);
  inject(source, game, index, {game[0].row, game[0].column, peer.digit}, std::nullopt);
  write(out, game);
}

void clash(Source& source, Output& out) {
  const std::int64_t index = draw_index(source, kMove);
  const int unit = 1 << (source.between(kUnit.min, kUnit.max, kUnit.name) - 1);
  Game game = perfect_game(source);
  const Move rival = pick_peer(source, game, unit);
  inject(source, game, index, {game[0].row, game[0].column, rival.digit}, rival);
  write(out, game);
}

void rewrite(Source& source, Output& out) {
  const std::int64_t index = draw_index(source, kMove);
  const int change = source.edgy(kChange.min, kChange.max, kChange.name);
  Game game = perfect_game(source);
  const Move rival = game[1];
  inject(source, game, index, {rival.row, rival.column, (rival.digit + change) % kSide}, rival);
  write(out, game);
}

// Two digits can trade places along a chain of cells. The chain is played last, traded.
void detour(Source& source, Output& out) {
  Game game = perfect_game(source);
  Game chain = {game[0]};
  const int one = game[0].digit;
  const int other = pick_peer(source, game, kRow | kBox).digit;
  game.erase(game.begin());
  for (std::size_t next = 0; next < chain.size(); ++next) {
    chain[next].digit = one + other - chain[next].digit;
    hide(game, {chain[next]});
    for (; !fits(game.back(), {&chain[next], 1}); game.pop_back()) chain.push_back(game.back());
  }
  write(out, game);
  write(out, chain);
}

// An order of the rows or the columns that keeps boxes whole.
std::vector<int> shuffled_lines(Source& source) {
  std::vector<int> lines;
  for (const auto band : permutation(source, Count(3), 0)) {
    for (const auto line : permutation(source, Count(3), 0)) lines.push_back(band * 3 + line);
  }
  return lines;
}

// Opens with a trap, in disguise.
void spring(Source& source, Output& out, std::string_view text) {
  const std::vector<int> rows = shuffled_lines(source);
  const std::vector<int> columns = shuffled_lines(source);
  const std::vector<std::int64_t> digits = permutation(source, Count(kSide), 0);
  const bool transposed = source.chance(1, 2);
  Game game = perfect_game(source);
  Game trap;
  for (std::size_t at = 0; at < text.size(); at += 4) {
    Move move{rows[text[at] - '1'], columns[text[at + 1] - '1'],
              static_cast<int>(digits[text[at + 2] - '1'])};
    if (transposed) std::swap(move.row, move.column);
    std::erase_if(game, [&](Move other) { return same_cell(move, other); });
    trap.push_back(move);
  }
  shuffle(source, trap);
  hide(game, trap);
  write(out, trap);
  write(out, game);
}

void sparse_dead_end(Source& source, Output& out) {
  spring(source, out, kSparseTraps[source.between(1, kSparseTrap.max, kSparseTrap.name) - 1]);
}

void deep_dead_end(Source& source, Output& out) {
  spring(source, out, kDeepTraps[source.between(1, kDeepTrap.max, kDeepTrap.name) - 1]);
}

void careless(Source& source, Output& out) {
  Game cells = blank_game();
  shuffle(source, cells);
  Game game;
  for (Move move : cells) {
    Game choices;
    for (move.digit = 0; move.digit < kSide; ++move.digit) {
      if (fits(move, game)) choices.push_back(move);
    }
    if (choices.empty()) choices.push_back({move.row, move.column, 0});
    game.push_back(pick(source, choices));
  }
  write(out, game);
}

void noise(Source& source, Output& out) {
  for (int move = 0; move < kMoves; ++move) {
    out.line(source.list(Count(3), [&] { return source.between(1, kSide); }));
  }
}

}  // namespace
}  // namespace sudoku

int main(int argc, char** argv) {
  using namespace sudoku;
  return run_generator(
      argc, argv,
      {{"dead-end", "the first mistake breaks no rule", dead_end, {kQuietMove}},
       {"perfect", "a valid grid in a shuffled order", perfect},
       {"clash", "a digit repeats in one row, column or box", clash, {kMove, kUnit}},
       {"rewrite", "a cell is written twice", rewrite, {kMove, kChange}},
       {"detour", "no mistake, and two solutions until the last few moves", detour},
       {"sparse-dead-end", "a dead end on an almost empty board", sparse_dead_end, {kSparseTrap}},
       {"deep-dead-end", "a dead end that only search can see", deep_dead_end, {kDeepTrap}},
       {"careless", "any digit that does not clash, with no grid in mind", careless},
       {"noise", "random moves, full of mistakes", noise}});
}
