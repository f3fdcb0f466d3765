// Compares an output with the answer, for problems that have no checker.
#pragma once

#include <optional>
#include <string>

#include "core/comparison.h"
#include "core/result.h"
#include "os/file.h"

namespace assay::check {

// The first place where an output is wrong. All its text is printable.
struct Difference {
  std::string message;  // "line 1: expected 14, got 25", with the line of the output
  Excerpt excerpt;
};

// Nothing if the output passes. Both files are read as bytes, in constant memory.
std::optional<Difference> compare(const os::File& expected, const os::File& actual,
                                  const Comparison& how);

}  // namespace assay::check
