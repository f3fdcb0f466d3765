// The hot step of a search: generator, reference, program. Nothing else in a search runs them.
#pragma once

#include <optional>

#include "stress/failure.h"

namespace assay::stress {

// One thread's means of trying cases.
class Runner {
 public:
  Runner(judge::Judge& judge, const build::Program& program) : judge_(judge), program_(program) {}

  // However a case is tried, a Failure comes from try_case(), which is an ordinary graded run. An
  // input of `too_large` bytes or more is passed over.
  std::optional<Failure> run(const problem::Recipe& recipe, Bytes too_large,
                             const os::Cancellation& stop);

 private:
  judge::Judge& judge_;
  const build::Program& program_;
};

}  // namespace assay::stress
