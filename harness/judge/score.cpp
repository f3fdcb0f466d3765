#include "judge/score.h"

#include <algorithm>

namespace assay::judge {
namespace {

bool rests_on(const problem::Problem& problem, std::size_t group, std::size_t other) {
  return group == other ||
         std::ranges::any_of(problem.groups[group].needs,
                             [&](std::size_t needed) { return rests_on(problem, needed, other); });
}

}  // namespace

bool failure_settles(const problem::Problem& problem, const problem::Test& failed,
                     const problem::Test& later) {
  return rests_on(problem, later.group, failed.group);
}

double max_score(const problem::Problem& problem) {
  double sum = 0;
  for (const problem::Group& group : problem.groups) sum += group.points;
  return sum;
}

void summarise(const problem::Problem& problem, const std::vector<const problem::Test*>& tests,
               std::vector<std::optional<TestResult>> results, Result& result) {
  std::vector<GroupResult> groups;
  for (const problem::Group& group : problem.groups) {
    groups.push_back({.name = group.name, .max_score = group.points});
  }
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (!results[i]) continue;
    const TestResult& test = result.tests.emplace_back(std::move(*results[i]));
    if (test.verdict == Verdict::AC) continue;
    if (result.verdict == Verdict::AC) {
      result.verdict = test.verdict;
      result.message = test.name + ": " + test.message;
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
      if (groups[group].verdict == Verdict::AC && rests_on(problem, group, tests[i]->group)) {
        groups[group].verdict = test.verdict;
      }
    }
  }
  for (GroupResult& group : groups) {
    if (group.verdict == Verdict::AC) group.score = group.max_score;
    result.score += group.score;
  }
  if (groups.size() > 1) result.groups = std::move(groups);
}

}  // namespace assay::judge
