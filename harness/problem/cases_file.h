// cases.yaml: the recipes of a problem's generated tests, and the hashes that pin them.
#pragma once

#include <vector>

#include "problem/problem.h"

namespace assay::problem {

// The tests that the file describes, in its order. None if there is no file.
std::vector<Test> read_cases(const SetFolders& folders);

}  // namespace assay::problem
