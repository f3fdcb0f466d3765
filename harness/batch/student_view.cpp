#include "batch/student_view.h"

#include <fmt/core.h>

namespace assay::batch {
namespace {

constexpr const char* kJudgeFault = "the judge failed, which says nothing about your program";

}  // namespace

StudentView::StudentView(const problem::Problem& problem) {
  for (const problem::Test& test : problem.tests) {
    if (!test.sample) secret_numbers_.emplace(printable(test.name), secret_numbers_.size() + 1);
  }
}

TestResult StudentView::operator()(const TestResult& test) const {
  if (test.sample && test.verdict != Verdict::JE) return test;
  TestResult safe{.name = test.sample ? test.name : "secret test",
                  .verdict = test.verdict,
                  .usage = test.usage,
                  .sample = test.sample,
                  .close = test.close,
                  .score = test.score};
  if (const auto number = secret_numbers_.find(test.name); number != secret_numbers_.end()) {
    safe.name = fmt::format("secret test {}", number->second);
  }
  if (test.verdict == Verdict::JE) {
    safe.message = kJudgeFault;
  } else if (test.verdict != Verdict::AC) {
    safe.message = describe(test.verdict);
  }
  return safe;
}

Result StudentView::operator()(const Result& result) const {
  Result safe{.problem = result.problem,
              .submission = result.submission,
              .language = result.language,
              .isolation = result.isolation,
              .verdict = result.verdict,
              .score = result.score,
              .max_score = result.max_score,
              .limits = result.limits,
              .compiler_output = result.compiler_output,
              .test_count = result.test_count};
  for (const TestResult& test : result.tests) safe.tests.push_back((*this)(test));
  std::size_t subtasks = 0;
  for (const GroupResult& group : result.groups) {
    safe.groups.push_back(
        {.name = group.max_score > 0 ? fmt::format("subtask {}", ++subtasks) : "unscored tests",
         .verdict = group.verdict,
         .score = group.score,
         .max_score = group.max_score});
  }
  if (result.verdict == Verdict::CE) {
    safe.message = result.message;
  } else if (result.verdict == Verdict::JE) {
    safe.message = kJudgeFault;
  } else if (const TestResult* failure = safe.first_failure()) {
    safe.message = failure->name + ": " + failure->message;
  }
  return safe;
}

}  // namespace assay::batch
