#include "stress/runner.h"

#include "stress/cases.h"

namespace assay::stress {

std::optional<Failure> Runner::run(const problem::Recipe& recipe, Bytes too_large,
                                   const os::Cancellation& stop) {
  os::File input = judge_.toolbox().generate(recipe);
  if (input.size() >= too_large) return std::nullopt;
  stop.check();
  data::Case test = answer_case(judge_.toolbox(), recipe, std::move(input));
  return try_case(judge_, program_, std::move(test), recipe, &stop);
}

}  // namespace assay::stress
