#include <assay/validator.h>

#include <array>
#include <string>
#include <string_view>

#include "bounds.h"

namespace bingo {
namespace {

void read_permutation(assay::kit::Reader& in, std::string_view name) {
  std::array<bool, kCells + 1> seen{};
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      if (column > 0) in.space();
      const auto number = in.integer(name, 1, kCells);
      if (seen[number]) in.fail(std::string(name) + " " + std::to_string(number) + " is repeated");
      seen[number] = true;
    }
    in.newline();
  }
}

void read_input(assay::kit::Reader& in) {
  read_permutation(in, "card number");
  read_permutation(in, "call");
}

}  // namespace
}  // namespace bingo

int main(int argc, char** argv) { return assay::kit::run_validator(argc, argv, bingo::read_input); }
