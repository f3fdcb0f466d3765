#include <assay/validator.h>

#include "bounds.h"

namespace sudoku {
namespace {

void read_input(assay::kit::Reader& in) {
  for (int move = 0; move < kMoves; ++move) {
    in.integer("row", 1, kSide);
    in.space();
    in.integer("column", 1, kSide);
    in.space();
    in.integer("digit", 1, kSide);
    in.newline();
  }
}

}  // namespace
}  // namespace sudoku

int main(int argc, char** argv) {
  return assay::kit::run_validator(argc, argv, sudoku::read_input);
}
