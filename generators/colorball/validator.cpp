#include <assay/validator.h>

#include <cstdint>

#include "bounds.h"

namespace colorball {
namespace {

void read_input(assay::kit::Reader& in) {
  const auto balls = in.integer("N", 1, kMaxBalls);
  in.newline();
  for (std::int64_t ball = 0; ball < balls; ++ball) {
    in.integer("colour", 1, assay::kit::varying(balls));
    in.space();
    in.integer("size", 1, kMaxSize);
    in.newline();
  }
}

}  // namespace
}  // namespace colorball

int main(int argc, char** argv) {
  return assay::kit::run_validator(argc, argv, colorball::read_input);
}
