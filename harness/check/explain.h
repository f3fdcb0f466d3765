// Puts a mismatch into words.
#pragma once

#include "check/compare.h"
#include "check/mismatch.h"

namespace assay::check {

Difference explain(Reader& expected, Reader& actual, Mismatch at, const Comparison& how);

}  // namespace assay::check
