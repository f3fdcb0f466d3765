#include <assay/validator.h>

#include "bounds.h"

namespace cubing {
namespace {

void read_input(assay::kit::Reader& in) {
  const auto cases = in.integer("cases", 1, kMaxCases);
  in.newline();
  for (int done = 0; done < cases; ++done) {
    const auto moves = in.integer("moves", 1, kMaxMoves);
    in.newline();
    for (int move = 0; move < moves; ++move) {
      if (move > 0) in.space();
      in.letter("face", kFaces);
      in.letter("direction", kDirections);
    }
    in.newline();
  }
}

}  // namespace
}  // namespace cubing

int main(int argc, char** argv) {
  return assay::kit::run_validator(argc, argv, cubing::read_input);
}
