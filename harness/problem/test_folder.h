// Plain folders of tests.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"

namespace assay::problem {

// Each NAME.in in and under a folder, with NAME.ans or NAME.out, in natural order and named
// `prefix` + its path. An input with no answer is an error, unless the problem's reference can
// answer it.
std::vector<Test> pair_tests(const Path& folder, const std::string& prefix, bool answers_optional);

// A folder in any naming that problem/test_name.h knows. Half of a test is an InputError, and any
// other file that is left over is named in a warning.
Problem load_test_folder(const Path& folder);

}  // namespace assay::problem
