#include <assay/validator.h>

#include <cstdint>

#include "bounds.h"

namespace shapes {
namespace {

void read_input(assay::kit::Reader& in) {
  const auto rows = in.integer("N", kMinSide, kMaxSide);
  in.space();
  const auto columns = in.integer("M", kMinSide, kMaxSide);
  in.newline();
  std::int64_t ones = 0;
  for (std::int64_t row = 0; row < rows; ++row) {
    for (const auto cell : in.integer_line("cell", columns, 0, 1)) ones += cell;
  }
  in.require(ones > 0, "every cell is 0; the grid needs at least one 1");
  in.require(ones < rows * columns, "every cell is 1; the grid needs at least one 0");
}

}  // namespace
}  // namespace shapes

int main(int argc, char** argv) {
  return assay::kit::run_validator(argc, argv, shapes::read_input);
}
