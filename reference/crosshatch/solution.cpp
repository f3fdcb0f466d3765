// Cross-hatching: fill every cell that is the last place for a digit in its box.
//
// For each digit, keep the set of cells where it may still go. Writing a digit removes one cell
// from every set, and a row, a column and a box from its own. A box that lacks a digit then needs
// only the size of one intersection: 0 is a contradiction and 1 is a deduction. The sets only
// shrink, so the order of deductions does not change the result.
//
// Every pass over the 81 pairs of digit and box but the last writes a digit, so there are at most
// 82 passes.

#include <array>
#include <bitset>
#include <iostream>
#include <string>

namespace {

constexpr int kSide = 9;
constexpr int kCells = kSide * kSide;

using Cells = std::bitset<kCells>;

int box_of(int cell) { return cell / kSide / 3 * 3 + cell % kSide / 3; }

// Requires a set that is not empty.
int first_of(const Cells& cells) {
  int cell = 0;
  while (!cells[cell]) ++cell;
  return cell;
}

// Digits are counted from 0.
class Grid {
 public:
  Grid() {
    for (Cells& cells : places_) cells.set();
    for (int cell = 0; cell < kCells; ++cell) {
      rows_[cell / kSide].set(cell);
      columns_[cell % kSide].set(cell);
      boxes_[box_of(cell)].set(cell);
    }
  }

  bool allows(int cell, int digit) const { return places_[digit][cell]; }
  bool box_has(int box, int digit) const { return box_has_[box][digit]; }
  Cells places_in(int box, int digit) const { return places_[digit] & boxes_[box]; }
  std::string row_text(int row) const { return text_.substr(row * kSide, kSide); }

  // Requires allows(cell, digit).
  void write(int cell, int digit) {
    text_[cell] = static_cast<char>('1' + digit);
    box_has_[box_of(cell)][digit] = true;
    for (Cells& cells : places_) cells.reset(cell);
    places_[digit] &= ~(rows_[cell / kSide] | columns_[cell % kSide] | boxes_[box_of(cell)]);
  }

 private:
  std::array<Cells, kSide> rows_, columns_, boxes_;
  std::array<Cells, kSide> places_;
  std::array<std::bitset<kSide>, kSide> box_has_;
  std::string text_ = std::string(kCells, '.');
};

// False if a given digit repeats.
bool read_givens(Grid& grid) {
  for (int cell = 0; cell < kCells; ++cell) {
    char symbol = '.';
    std::cin >> symbol;
    if (symbol == '.') continue;
    if (!grid.allows(cell, symbol - '1')) return false;
    grid.write(cell, symbol - '1');
  }
  return true;
}

// False if a box runs out of places for a digit.
bool cross_hatch(Grid& grid) {
  for (bool progress = true; progress;) {
    progress = false;
    for (int digit = 0; digit < kSide; ++digit) {
      for (int box = 0; box < kSide; ++box) {
        if (grid.box_has(box, digit)) continue;
        const Cells places = grid.places_in(box, digit);
        if (places.none()) return false;
        if (places.count() > 1) continue;
        grid.write(first_of(places), digit);
        progress = true;
      }
    }
  }
  return true;
}

}  // namespace

int main() {
  Grid grid;
  if (read_givens(grid) && cross_hatch(grid)) {
    for (int row = 0; row < kSide; ++row) std::cout << grid.row_text(row) << '\n';
  } else {
    std::cout << "ERROR\n";
  }
}
