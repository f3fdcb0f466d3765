// A plain folder of tests: NAME.in, with NAME.ans or NAME.out.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"

namespace assay::problem {

// The tests in and under a folder, in natural order, each named `prefix` + its path. An input with
// no answer is an error, unless the problem's reference can answer it.
std::vector<Test> pair_tests(const Path& folder, const std::string& prefix, bool answers_optional);

Problem load_test_folder(const Path& folder);

}  // namespace assay::problem
