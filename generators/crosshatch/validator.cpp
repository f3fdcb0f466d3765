#include <assay/validator.h>

#include "bounds.h"

namespace crosshatch {
namespace {

// Repeated digits are legal input: their answer is ERROR.
void read_input(assay::kit::Reader& in) {
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) in.letter("cell", kSymbols);
    in.newline();
  }
}

}  // namespace
}  // namespace crosshatch

int main(int argc, char** argv) {
  return assay::kit::run_validator(argc, argv, crosshatch::read_input);
}
