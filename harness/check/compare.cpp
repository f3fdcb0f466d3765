#include "check/compare.h"

#include "check/explain.h"
#include "check/mismatch.h"

namespace assay::check {

std::optional<Difference> compare(const os::File& expected, const os::File& actual,
                                  const Comparison& how) {
  Reader answer(expected);
  Reader output(actual);
  const std::optional<Mismatch> mismatch = find_mismatch(answer, output, how);
  if (!mismatch) return std::nullopt;
  return explain(answer, output, *mismatch, how);
}

}  // namespace assay::check
