#include "batch/grader.h"

namespace assay::batch {

judge::Judge& LocalGrader::judge_for(const problem::Problem& problem) {
  return *judges_.get(&problem, [&] { return std::make_unique<judge::Judge>(bench_, problem); });
}

Result LocalGrader::grade(const problem::Problem& problem, const build::Source& source,
                          const GradeRequest& request) {
  judge::GradeOptions options{.all_tests = request.all_tests, .tests = request.tests, .jobs = 1};
  if (request.on_test) {
    options.on_test = [&](const problem::Test&, const data::Case&, const judge::Attempt& attempt) {
      request.on_test(attempt.result);
    };
  }
  if (request.on_start) request.on_start();
  return judge_for(problem).grade(source, options);
}

int LocalGrader::capacity(const problem::Problem& problem) {
  return bench_.jobs_within(problem.limits);
}

std::string LocalGrader::build_key(const build::Source& source) {
  return bench_.builder().key_of(source);
}

}  // namespace assay::batch
