// Polygon packages: a folder with problem.xml.
#pragma once

#include "problem/problem.h"

namespace assay::problem {

bool is_polygon_package(const Path& folder);
// Throws InputError.
Problem load_polygon_package(const Path& folder);

}  // namespace assay::problem
