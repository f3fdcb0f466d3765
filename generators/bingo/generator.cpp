// A game is planned as the order in which the cells are marked, and the numbers are dealt last.
// So the card shrinks to 1..25 without changing the game.
#include <assay/generator.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "bounds.h"

namespace bingo {
namespace {

using namespace assay::kit;

using Cells = std::uint32_t;  // A set, with a bit for each cell in reading order.

constexpr Cells kAllCells = (1U << kCells) - 1;
constexpr int kCentre = kCells / 2;
constexpr int kDiagonal = 2 * kSide;
constexpr int kAntidiagonal = kDiagonal + 1;

constexpr Parameter kLine{"line", "1-5 a row, 6-10 a column, 11 the diagonal, 12 the antidiagonal",
                          1, kLines};
constexpr Parameter kCell{"cell", "the winning cell, in reading order", 1, kCells};
constexpr Parameter kAnswer{"answer", "the winning call", kEarliestWin, kLatestWin};

constexpr Cells only(std::int64_t cell) { return 1U << cell; }

constexpr Cells line_cells(std::int64_t line) {
  Cells cells = 0;
  for (int step = 0; step < kSide; ++step) {
    if (line < kSide) {
      cells |= only(line * kSide + step);
    } else if (line < kDiagonal) {
      cells |= only(step * kSide + line - kSide);
    } else {
      cells |= only(step * kSide + (line == kDiagonal ? step : kSide - 1 - step));
    }
  }
  return cells;
}

int complete_lines(Cells marked) {
  int lines = 0;
  for (int line = 0; line < kLines; ++line) lines += (line_cells(line) & ~marked) == 0;
  return lines;
}

std::vector<int> members(Cells cells) {
  std::vector<int> result;
  for (; cells != 0; cells &= cells - 1) result.push_back(std::countr_zero(cells));
  return result;
}

// Writes a game that marks the stages one after another, each in any order, and then the rest.
void play(Source& source, Output& out, std::vector<Cells> stages) {
  stages.push_back(kAllCells);
  std::vector<std::int64_t> calls;
  Cells marked = 0;
  for (const Cells stage : stages) {
    std::vector<int> cells = members(stage & ~marked);
    shuffle(source, cells);
    calls.insert(calls.end(), cells.begin(), cells.end());
    marked |= stage;
  }
  const std::vector<std::int64_t> card = permutation(source, Count(kCells));
  for (std::int64_t& call : calls) call = card[call];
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

  int lines_before() const { return complete_lines(before); }
  int lines_after() const { return complete_lines(before | only(cell)); }
  bool closes(std::int64_t line) const { return (line_cells(line) & ~before) == only(cell); }
};

// Picks a finish that `fits`, from those whose marks are just three or four whole lines.
template <typename Fits>
Finish pick_finish(Source& source, Fits fits) {
  std::vector<Finish> finishes;
  for (unsigned lines = 0; lines < 1U << kLines; ++lines) {
    if (std::popcount(lines) < kLinesToWin || std::popcount(lines) > kLinesToWin + 1) continue;
    Cells marked = 0;
    for (const int line : members(lines)) marked |= line_cells(line);
    for (const int cell : members(marked)) {
      const Finish finish{marked & ~only(cell), cell};
      if (fits(finish) && finish.lines_before() < kLinesToWin) finishes.push_back(finish);
    }
  }
  return pick(source, finishes);
}

// Plays to a finish that `fits`, with some more marks on the way that complete no line.
template <typename Fits>
void play_to(Source& source, Output& out, Fits fits) {
  Finish finish = pick_finish(source, fits);
  const int lines = finish.lines_after();
  for (const int cell : members(kAllCells & ~finish.before & ~only(finish.cell))) {
    const Finish padded{finish.before | only(cell), finish.cell};
    if (source.chance(1, 3) && padded.lines_after() == lines) finish = padded;
  }
  play(source, out, {finish.before, only(finish.cell)});
}

void shuffled(Source& source, Output& out) { play(source, out, {}); }

void deciding_line(Source& source, Output& out) {
  const std::int64_t line = source.between(kLine.min, kLine.max, kLine.name) - 1;
  play_to(source, out, [&](const Finish& finish) {
    return finish.closes(line) && finish.lines_after() == kLinesToWin;
  });
}

void deciding_cell(Source& source, Output& out) {
  const std::int64_t cell = source.between(kCell.min, kCell.max, kCell.name) - 1;
  play_to(source, out, [&](const Finish& finish) { return finish.cell == cell; });
}

void jump(Source& source, Output& out) {
  play_to(source, out, [](const Finish& finish) { return finish.lines_after() > kLinesToWin; });
}

void centre(Source& source, Output& out) {
  play_to(source, out, [](const Finish& finish) {
    return finish.cell == kCentre && finish.closes(kDiagonal) && finish.closes(kAntidiagonal);
  });
}

}  // namespace
}  // namespace bingo

int main(int argc, char** argv) {
  using namespace bingo;
  return run_generator(argc, argv,
                       {{"random", "a shuffled card and shuffled calls", shuffled},
                        {"line", "one chosen line decides the game", deciding_line, {kLine}},
                        {"cell", "one chosen cell decides the game", deciding_cell, {kCell}},
                        {"jump", "one call takes the count from below three lines to above", jump},
                        {"centre", "the centre wins by closing both diagonals", centre}});
}
