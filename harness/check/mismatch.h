// Decides whether an output passes, and finds where it first does not.
#pragma once

#include <optional>

#include "check/reader.h"
#include "core/comparison.h"

namespace assay::check {

struct Mismatch {
  // What is best shown to explain it: the two tokens, or the two lines with their white space.
  enum class Unit { Token, Line };

  Unit unit = Unit::Token;
  // The first bytes that disagree. Where a file has run out, nothing but white space follows.
  Offset expected = 0;
  Offset actual = 0;
};

std::optional<Mismatch> find_mismatch(Reader& expected, Reader& actual, const Comparison& how);

}  // namespace assay::check
