// From the verdicts of tests to the verdict and score of a submission.
#pragma once

#include <optional>
#include <vector>

#include "core/result.h"
#include "problem/problem.h"

namespace assay::judge {

// Whether, once `failed` has failed, nothing that happens on `later` can change the score.
bool failure_settles(const problem::Problem& problem, const problem::Test& failed,
                     const problem::Test& later);

// Fills in the result's verdict, message, score and tests. `results` goes with `tests`, and has
// nothing for a test that was not run.
void summarise(const problem::Problem& problem, const std::vector<const problem::Test*>& tests,
               std::vector<std::optional<TestResult>> results, Result& result);

double max_score(const problem::Problem& problem);

}  // namespace assay::judge
