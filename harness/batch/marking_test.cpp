#include "batch/marking.h"

#include "batch/pace.h"
#include "batch/regrade.h"
#include "batch/student_view.h"
#include "testing/support.h"

namespace assay::batch {
namespace {

TEST(Marking, GivesSubtasksTheShareOfTestsOrAllOrNothing) {
  Result result{.verdict = Verdict::WA,
                .score = 40,
                .test_count = 3,
                .tests = {{}, {}, {.verdict = Verdict::WA}}};
  EXPECT_EQ(mark_of(result, Marking::Subtasks), 40);
  EXPECT_EQ(mark_of(result, Marking::Tests), 66.67);
  EXPECT_EQ(mark_of(result, Marking::AllOrNothing), 0);
  result.tests[2] = {};
  EXPECT_EQ(mark_of(result, Marking::AllOrNothing), 100);
}

TEST(Marking, AFaultOfTheJudgeOnAnyTestLeavesTheMarkOpen) {
  const Result result{.verdict = Verdict::WA,
                      .test_count = 2,
                      .tests = {{.verdict = Verdict::WA}, {.verdict = Verdict::JE}}};
  EXPECT_EQ(mark_of(result, Marking::Tests), std::nullopt);
}

TEST(StudentView, HasNothingOfASecretTestButHowItEnded) {
  const problem::Problem problem{.tests = {{"sample/1", true}, {"SECRET-a"}, {"SECRET-b"}}};
  TestResult secret{.name = "SECRET-b", .verdict = Verdict::RTE, .message = "SECRET"};
  secret.feedback = secret.input = secret.standard_error = "SECRET";
  secret.excerpt.expected.lines = secret.excerpt.actual.lines = {"SECRET"};
  const TestResult sample{.name = "sample/1", .message = "shown", .sample = true};
  Result result{.verdict = Verdict::RTE,
                .message = "SECRET",
                .tests = {sample, secret},
                .groups = {{"SECRET", Verdict::RTE, 0, 100}}};

  const Result safe = StudentView(problem)(result);
  EXPECT_THAT(to_json(safe).dump() + safe.tests[1].feedback, Not(HasSubstr("SECRET")));
  EXPECT_EQ(safe.message, fmt::format("secret test 2: {}", describe(Verdict::RTE)));
  EXPECT_EQ(safe.tests[0].message, "shown");
  result.verdict = result.tests[0].verdict = Verdict::JE;
  result.tests[0].message = "SECRET";
  EXPECT_THAT(to_json(StudentView(problem)(result)).dump(), Not(HasSubstr("SECRET")));
}

TEST(ChangeOfLimits, RerunsOnlyTheTestsThatItCouldAffect) {
  using std::chrono::milliseconds;
  const Limits before{.time = milliseconds(1000), .memory = mib(64)};
  const auto outlasts = [&](Verdict verdict, const Limits& now) {
    return outlasts_change(
        {.verdict = verdict, .usage = {milliseconds(300), milliseconds(310), mib(20)}}, before,
        now);
  };
  EXPECT_TRUE(outlasts(Verdict::TLE, before));
  EXPECT_FALSE(outlasts(Verdict::JE, before));
  EXPECT_TRUE(outlasts(Verdict::WA, {milliseconds(2000), mib(128)}));
  EXPECT_FALSE(outlasts(Verdict::TLE, {milliseconds(2000), mib(64)}));
  EXPECT_TRUE(outlasts(Verdict::AC, {milliseconds(600), mib(40)}));
  EXPECT_FALSE(outlasts(Verdict::AC, {milliseconds(400), mib(64)}));
  EXPECT_FALSE(outlasts(Verdict::AC, {milliseconds(1000), mib(24)}));
  EXPECT_FALSE(outlasts(Verdict::RTE, {milliseconds(1000), mib(128)}));
  EXPECT_FALSE(outlasts(Verdict::AC, {milliseconds(1000), mib(64), kib(1)}));
}

TEST(Pace, EstimatesTheTimeLeftOnceThereIsSomethingToGoBy) {
  using std::chrono::seconds;
  EXPECT_EQ(time_left_text(seconds(1), 5, 100), "");
  EXPECT_EQ(time_left_text(seconds(10), 50, 111), ", about 15 s left");
  EXPECT_EQ(time_left_text(seconds(60), 25, 100), ", about 3 min left");
  EXPECT_EQ(time_left_text(seconds(600), 10, 100), ", about 1 h 30 min left");
}

}  // namespace
}  // namespace assay::batch
