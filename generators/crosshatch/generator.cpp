// Every input has the same length, so the size is not used. A grid shrinks by losing givens.
#include <assay/generator.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bounds.h"

namespace crosshatch {
namespace {

using namespace assay::kit;

using Grid = std::string;  // The cells in reading order.

// Units 0 to 8 are the rows, 9 to 17 the columns and 18 to 26 the boxes.
constexpr int kFirstBox = 2 * kSide;
constexpr int kUnits = 3 * kSide;

constexpr Parameter kGivens{"givens", "how many cells are filled", 0, kCells};
constexpr Parameter kExtra{"extra", "how many more digits to try to scatter", 0, 12};
constexpr Parameter kDigit{"digit", "the digit in question", 1, kSide};
constexpr Parameter kUnit{"unit", "1-9 a row, 10-18 a column, 19-27 a box", 1, kUnits};
constexpr Parameter kLine{"line", "1-9 a row, 10-18 a column", 1, kFirstBox};
constexpr Parameter kBox{"box", "the box, in reading order", 1, kSide};

std::int64_t draw(Source& source, const Parameter& parameter) {
  return source.between(parameter.min, parameter.max, parameter.name);
}

std::array<int, 3> units_of(int cell) {
  const int row = cell / kSide;
  const int column = cell % kSide;
  return {row, kSide + column, kFirstBox + row / 3 * 3 + column / 3};
}

int cell_of(std::int64_t unit, int place) {
  const int index = unit % kSide;
  if (unit < kSide) return index * kSide + place;
  if (unit < kFirstBox) return place * kSide + index;
  return (index / 3 * 3 + place / 3) * kSide + index % 3 * 3 + place % 3;
}

int shared_units(int a, int b) {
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

Progress hatch(Board board) {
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
       {"blocked-box", "a box has no place for a digit", blocked_box, {kBox, kDigit, kExtra}},
       {"blocked-line", "a line has no place for a digit", blocked_line, {kLine, kDigit, kExtra}}});
}
