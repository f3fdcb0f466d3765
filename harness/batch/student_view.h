// What a student may see of a result.
#pragma once

#include <map>
#include <string>

#include "core/result.h"
#include "problem/problem.h"

namespace assay::batch {

// Of a secret test there remain its verdict, score, time and memory, under the name "secret test
// N". Groups are numbered too, and a fault of the judge is not explained. The view is built from
// the fields that are known to be safe, so a field that is added to Result stays hidden.
class StudentView {
 public:
  explicit StudentView(const problem::Problem& problem);

  Result operator()(const Result& result) const;
  TestResult operator()(const TestResult& test) const;

 private:
  std::map<std::string, std::size_t> secret_numbers_;
};

}  // namespace assay::batch
