// A game is planned as the order in which the cells are marked, whatever numbers they hold. So the
// card shrinks to 1..25 without changing the game. The input has one size, so --size does nothing.
#include <assay/generator.h>

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "bounds.h"
#include "card.h"

namespace bingo {
namespace {

using namespace assay::kit;

constexpr Parameter kLine{"line", "1-5 a row, 6-10 a column, 11 the diagonal, 12 the antidiagonal",
                          1, kLines};
constexpr Parameter kCell{"cell", "the winning cell, in reading order", 1, kCells};
constexpr Parameter kAnswer{"answer", "the winning call", kEarliestWin, kEarliestWin + 1};
// Two lines may stand before the winning call, and the centre closes four.
constexpr Parameter kLinesAfter{"lines", "complete lines after the winning call", kLinesToWin + 1,
                                6};

// Writes a game that marks the stages one after another, each in any order, until it is won. The
// calls after that are shuffled anew, so that they shrink to ascending order.
void play(Source& source, Output& out, const std::vector<Cells>& stages) {
  const std::vector<std::int64_t> card = permutation(source, Count(kCells));
  std::vector<std::int64_t> calls;
  Cells marked = 0;
  const auto mark = [&](Cells stage, bool stop_at_win) {
    std::vector<int> cells = members(stage & ~marked);
    shuffle(source, cells);
    for (const int cell : cells) {
      if (stop_at_win && complete_lines(marked) >= kLinesToWin) return;
      calls.push_back(card[cell]);
      marked |= only(cell);
    }
  };
  for (const Cells stage : stages) mark(stage, true);
  mark(kAllCells, false);
  for (const auto& numbers : {card, calls}) {
    for (int first = 0; first < kCells; first += kSide) {
      out.line(std::span(numbers).subspan(first, kSide));
    }
  }
}

// The marks just before the winning call, and that call's cell.
struct Finish {
  Cells before = 0;
  int cell = 0;

  bool closes(std::int64_t line) const { return (kLineCells[line] & ~before) == only(cell); }
};

// Picks a finish that `fits`, from those that mark `lines` whole lines and nothing else.
template <typename Fits>
Finish pick_finish(Source& source, std::int64_t lines, Fits fits) {
  std::vector<Finish> finishes;
  for (unsigned chosen = 0; chosen < 1U << kLines; ++chosen) {
    if (std::popcount(chosen) != lines) continue;
    Cells after = 0;
    for (const int line : members(chosen)) after |= kLineCells[line];
    if (complete_lines(after) != lines) continue;
    for (const int cell : members(after)) {
      const Finish finish{after & ~only(cell), cell};
      if (fits(finish) && complete_lines(finish.before) < kLinesToWin) finishes.push_back(finish);
    }
  }
  return pick(source, finishes);
}

// Plays to such a finish, with some more marks on the way that complete no line.
template <typename Fits>
void play_to(Source& source, Output& out, std::int64_t lines, Fits fits) {
  const Finish finish = pick_finish(source, lines, fits);
  Cells after = finish.before | only(finish.cell);
  for (int cell = 0; cell < kCells; ++cell) {
    if (source.chance(1, 3) && complete_lines(after | only(cell)) == lines) after |= only(cell);
  }
  play(source, out, {after & ~only(finish.cell), after});
}

void shuffled(Source& source, Output& out) { play(source, out, {kAllCells}); }

void earliest(Source& source, Output& out) {
  const std::int64_t answer = source.parameter(kAnswer.name).value_or(kEarliestWin);
  const Finish finish = pick_finish(source, kLinesToWin, [&](const Finish& candidate) {
    return std::popcount(candidate.before) == answer - 1;
  });
  play(source, out, {finish.before, only(finish.cell)});
}

void latest(Source& source, Output& out) {
  std::vector<Cells> unfinished;
  for (Cells holes = only(kCells - kLatestWin + 1) - 1; holes <= kAllCells;
       holes = next_of_same_size(holes)) {
    if (complete_lines(~holes) < kLinesToWin) unfinished.push_back(kAllCells & ~holes);
  }
  play(source, out, {pick(source, unfinished), kAllCells});
}

void deciding_line(Source& source, Output& out) {
  const std::int64_t line = source.between(kLine.min, kLine.max, kLine.name) - 1;
  play_to(source, out, kLinesToWin, [&](const Finish& finish) { return finish.closes(line); });
}

void deciding_cell(Source& source, Output& out) {
  const std::int64_t cell = source.between(kCell.min, kCell.max, kCell.name) - 1;
  play_to(source, out, kLinesToWin, [&](const Finish& finish) { return finish.cell == cell; });
}

void jump(Source& source, Output& out) {
  const std::int64_t lines = source.between(kLinesAfter.min, kLinesAfter.max, kLinesAfter.name);
  play_to(source, out, lines, [](const Finish&) { return true; });
}

void centre(Source& source, Output& out) {
  const std::int64_t lines = source.between(kLinesToWin, kLinesToWin + 1);
  play_to(source, out, lines, [](const Finish& finish) {
    return finish.closes(kDiagonal) && finish.closes(kAntidiagonal);
  });
}

}  // namespace
}  // namespace bingo

int main(int argc, char** argv) {
  using namespace bingo;
  return run_generator(
      argc, argv,
      {{"random", "a shuffled card and shuffled calls", shuffled},
       {"earliest", "three lines with no wasted call: 12 calls, unless set", earliest, {kAnswer}},
       {"latest", "21 calls that do not win, leaving many lines one cell short", latest},
       {"line", "one chosen line decides the game", deciding_line, {kLine}},
       {"cell", "one chosen cell decides the game", deciding_cell, {kCell}},
       {"jump", "one call takes the count from below three lines to above", jump, {kLinesAfter}},
       {"centre", "the centre wins by closing both diagonals", centre}});
}
