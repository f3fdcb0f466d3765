// Every input has the same length, so the size is not used. A grid shrinks by losing givens.
#include <assay/generator.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board.h"
#include "bounds.h"

namespace crosshatch {
namespace {

using namespace assay::kit;

constexpr Parameter kGivens{"givens", "how many cells are filled", 0, kCells};
constexpr Parameter kExtra{"extra", "how many more digits to try to scatter", 0, 12};
constexpr Parameter kDigit{"digit", "the digit in question", 1, kSide};
constexpr Parameter kUnit{"unit", "1-9 a row, 10-18 a column, 19-27 a box", 1, kUnits};
constexpr Parameter kLine{"line", "1-9 a row, 10-18 a column", 1, kFirstBox};
constexpr Parameter kBox{"box", "the box, in reading order", 1, kSide};

std::int64_t draw(Source& source, const Parameter& parameter) {
  return source.between(parameter.min, parameter.max, parameter.name);
}

void write(Output& out, std::string_view grid) {
  for (int row = 0; row < kSide; ++row) out.line(grid.substr(row * kSide, kSide));
}

// An irregular complete grid, with its rows, columns and digits renamed.
Grid solved_grid(Source& source) {
  constexpr std::string_view kModel =
      "123456789467839152859127463612574398748293615395618247976345821234981576581762934";
  std::vector<int> lines;  // The rows, then the columns.
  for (int direction = 0; direction < 2; ++direction) {
    for (const auto band : permutation(source, Count(3), 0)) {
      for (const auto line : permutation(source, Count(3), 0)) lines.push_back(band * 3 + line);
    }
  }
  const std::vector<std::int64_t> digits = permutation(source, Count(kSide));
  Grid grid;
  for (int cell = 0; cell < kCells; ++cell) {
    const char digit = kModel[lines[cell / kSide] * kSide + lines[kSide + cell % kSide]];
    grid += kSymbols[digits[digit - '1']];
  }
  return grid;
}

// Empties cells for as long as cross-hatching can still fill them all in again.
Grid thinned_grid(Source& source) {
  Grid grid = solved_grid(source);
  int empty = 0;
  for (const auto cell : permutation(source, Count(kCells), 0)) {
    Grid thinner = grid;
    thinner[cell] = kEmpty;
    if (hatch(Board(thinner)).writes <= empty) continue;
    grid = thinner;
    ++empty;
  }
  return grid;
}

// Adds random digits, leaving out those that would repeat, and writes the result.
void scatter_on(Source& source, Output& out, Board board, const Count& tries) {
  source.repeat(tries, [&] {
    const int cell = source.between(0, kCells - 1);
    const char digit = pick(source, kSymbols.substr(1));
    if (board.fits(cell, digit)) board.put(cell, digit);
  });
  write(out, board.grid());
}

void add_extras(Source& source, Output& out, const Board& board) {
  scatter_on(source, out, board, source.uniform_count(kExtra.min, kExtra.max, kExtra.name));
}

void puzzle(Source& source, Output& out) {
  const Grid solved = solved_grid(source);
  const Count givens = source.uniform_count(kGivens.min, kGivens.max, kGivens.name);
  Grid grid(kCells, kEmpty);
  for (const auto cell : distinct(source, givens, 0, kCells - 1)) grid[cell] = solved[cell];
  write(out, grid);
}

void scatter(Source& source, Output& out) {
  scatter_on(source, out, Board(), source.uniform_count(0, kCells * 2 / 3));
}

void chain(Source& source, Output& out) { write(out, thinned_grid(source)); }

void stuck(Source& source, Output& out) {
  Grid grid = thinned_grid(source);
  std::vector<int> givens;
  for (int cell = 0; cell < kCells; ++cell) {
    if (grid[cell] != kEmpty) givens.push_back(cell);
  }
  grid[pick(source, givens)] = kEmpty;
  write(out, grid);
}

// Changes the given, and to the digit, that puts the contradiction off the longest.
void late_error(Source& source, Output& out) {
  const Grid sound = thinned_grid(source);
  Grid latest = sound;
  int most_writes = -1;
  for (int cell = 0; cell < kCells; ++cell) {
    if (sound[cell] == kEmpty) continue;
    Grid grid = sound;
    grid[cell] = kEmpty;
    const Board rest(grid);
    for (const char digit : kSymbols.substr(1)) {
      if (!rest.fits(cell, digit)) continue;
      grid[cell] = digit;
      const Progress progress = hatch(Board(grid));
      if (!progress.blocked || progress.writes <= most_writes) continue;
      most_writes = progress.writes;
      latest = grid;
    }
  }
  write(out, latest);
}

void duplicate(Source& source, Output& out) {
  const std::int64_t unit = draw(source, kUnit) - 1;
  const char digit = kSymbols[draw(source, kDigit)];
  const int first = cell_of(unit, source.edgy(0, kSide - 1));
  std::vector<int> partners;
  for (int place = 0; place < kSide; ++place) {
    if (shared_units(first, cell_of(unit, place)) == 1) partners.push_back(cell_of(unit, place));
  }
  Board board;
  board.put(first, digit);
  board.put(pick(source, partners), digit);
  add_extras(source, out, board);
}

// Two cells of a row or a column swap within a box, so no box lacks a digit and nothing is left to
// deduce. Or two whole lines swap between bands, which spoils only the boxes.
void swapped(Source& source, Output& out) {
  Grid grid = solved_grid(source);
  const std::int64_t line = draw(source, kLine) - 1;
  if (source.chance(1, 3)) {
    const std::int64_t other = line / kSide * kSide + (line + 3) % kSide;
    for (int place = 0; place < kSide; ++place) {
      std::swap(grid[cell_of(line, place)], grid[cell_of(other, place)]);
    }
  } else {
    const int place = source.between(0, kSide - 1);
    std::swap(grid[cell_of(line, place)], grid[cell_of(line, place / 3 * 3 + (place + 1) % 3)]);
  }
  write(out, grid);
}

// Two boxes each lack only the same digit, and their two gaps are in one line. Each deduction is
// sound until the other has been made. In any valid grid, some second gap avoids a repeat.
void collision(Source& source, Output& out) {
  const std::int64_t line = draw(source, kLine) - 1;
  const int first = source.between(0, kSide - 1);
  const Grid solved = solved_grid(source);
  const int gap = cell_of(line, first);
  std::vector<Board> boards;
  for (int place = 0; place < kSide; ++place) {
    if (place / 3 == first / 3) continue;
    const int other_gap = cell_of(line, place);
    Board board;
    bool sound = true;
    for (int cell = 0; cell < kCells; ++cell) {
      const bool wanted = box_of(cell) == box_of(gap) || box_of(cell) == box_of(other_gap);
      if (!wanted || cell == gap || cell == other_gap) continue;
      const char digit = solved[solved[cell] == solved[gap] ? other_gap : cell];
      sound = sound && board.fits(cell, digit);
      board.put(cell, digit);
    }
    if (sound) boards.push_back(board);
  }
  write(out, pick(source, boards).grid());
}

// Strikes the digit out of part of the unit from outside, and fills the rest with other digits.
void block(Source& source, Output& out, std::int64_t unit) {
  const char digit = kSymbols[draw(source, kDigit)];
  Board board;
  source.repeat(source.uniform_count(1, 3), [&] {
    std::vector<int> strikers;
    for (int cell = 0; cell < kCells; ++cell) {
      int most_shared = 0;
      for (int place = 0; place < kSide; ++place) {
        most_shared = std::max(most_shared, shared_units(cell, cell_of(unit, place)));
      }
      if (most_shared == 1 && board.fits(cell, digit)) strikers.push_back(cell);
    }
    board.put(pick(source, strikers), digit);
  });
  std::string others(kSymbols.substr(1));
  std::erase(others, digit);
  shuffle(source, others);
  for (int place = 0, used = 0; place < kSide; ++place) {
    if (board.fits(cell_of(unit, place), digit)) board.put(cell_of(unit, place), others[used++]);
  }
  add_extras(source, out, board);
}

void blocked_box(Source& source, Output& out) {
  block(source, out, kFirstBox + draw(source, kBox) - 1);
}

void blocked_line(Source& source, Output& out) { block(source, out, draw(source, kLine) - 1); }

}  // namespace
}  // namespace crosshatch

int main(int argc, char** argv) {
  using namespace crosshatch;
  return run_generator(
      argc, argv,
      {{"puzzle", "part of a complete grid", puzzle, {kGivens}},
       {"scatter", "digits that do not repeat, with no grid in mind", scatter},
       {"chain", "solved in full, with no given to spare", chain},
       {"stuck", "one given short, so that other deductions tempt", stuck},
       {"late-error", "a contradiction after many writes", late_error},
       {"duplicate", "a digit repeats in one unit", duplicate, {kUnit, kDigit, kExtra}},
       {"swapped", "a full grid with two cells or two lines swapped", swapped, {kLine}},
       {"collision", "two boxes need a digit in the same line", collision, {kLine}},
       {"blocked-box", "a box has no place for a digit", blocked_box, {kBox, kDigit, kExtra}},
       {"blocked-line", "a line has no place for a digit", blocked_line, {kLine, kDigit, kExtra}}});
}
