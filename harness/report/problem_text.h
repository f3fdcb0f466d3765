// Problems, as text for a terminal and as JSON.
#pragma once

#include <string>
#include <vector>

#include "core/json.h"
#include "data/toolbox.h"
#include "problem/problem.h"
#include "report/style.h"

namespace assay::report {

// What is shown of a problem beyond its description. The text is as it was read.
struct ProblemPage {
  struct Sample {
    std::string name;
    std::string input;
    std::string answer;
  };

  std::string statement;
  std::vector<Sample> samples;
  std::vector<data::Family> families;
};

std::string problem_table(const std::vector<problem::Problem>& problems, const Style& style);
std::string page_text(const problem::Problem& problem, const ProblemPage& page, const Style& style);

Json summary_json(const problem::Problem& problem);
Json page_json(const problem::Problem& problem, const ProblemPage& page);

}  // namespace assay::report
