#include "judge/timing.h"

#include <sched.h>

#include <random>

#include "testing/bench.h"

namespace assay::judge {
namespace {

// A program under a limit of one second, whose runs go as they are told.
class ScriptedRuns {
 public:
  struct Step {
    int milliseconds = 0;
    box::Ending ending = box::Ending::Exited;
  };

  explicit ScriptedRuns(std::vector<Step> steps) : steps_(std::move(steps)) {}

  std::size_t count() const { return count_; }

  TimedRun judge() {
    const Limits limits{.time = std::chrono::seconds(1)};
    return run_fairly(limits, [&](const Limits& lenient) {
      EXPECT_EQ(lenient.wall(), limits.wall());
      const Step step = steps_.at(count_++);
      box::Outcome outcome{.ending = step.ending,
                           .usage = {.time = std::chrono::milliseconds(step.milliseconds)}};
      outcome.ending = box::final_ending(outcome, {.limits = lenient});
      return outcome;
    });
  }

 private:
  std::vector<Step> steps_;
  std::size_t count_ = 0;
};

constexpr ScriptedRuns::Step kStarvedRun{10, box::Ending::Starved};

void expect_timing(std::vector<ScriptedRuns::Step> steps, Verdict verdict, int milliseconds,
                   bool close) {
  const std::size_t count = steps.size();
  ScriptedRuns runs(std::move(steps));
  const TimedRun run = runs.judge();
  EXPECT_EQ(runs.count(), count);
  EXPECT_EQ(verdict_of(run.outcome), verdict);
  EXPECT_EQ(to_milliseconds(run.outcome.usage.time), milliseconds);
  EXPECT_EQ(run.close, close);
}

TEST(Timing, AClearResultIsNotRepeated) {
  expect_timing({{500}}, Verdict::AC, 500, false);
  expect_timing({{1101, box::Ending::TimeLimit}}, Verdict::TLE, 1101, false);
  expect_timing({{1, box::Ending::WallLimit}}, Verdict::TLE, 1, false);
  expect_timing({{1050, box::Ending::MemoryLimit}}, Verdict::MLE, 1050, false);
}

TEST(Timing, ARunJustWithinTheLimitPassesAndIsFlagged) {
  expect_timing({{900}}, Verdict::AC, 900, false);
  expect_timing({{901}}, Verdict::AC, 901, true);
  expect_timing({{1000}}, Verdict::AC, 1000, true);
}

TEST(Timing, ANearMissIsRepeatedAndTheBestRunCounts) {
  expect_timing({{1001}, {700}}, Verdict::AC, 700, true);
  expect_timing({{1100}, {1200, box::Ending::TimeLimit}, {990}}, Verdict::AC, 990, true);
  expect_timing({{1080}, {1020}, {1050}}, Verdict::TLE, 1020, true);
}

TEST(Timing, AStarvedRunIsRepeatedAndNeverCounts) {
  expect_timing({kStarvedRun, kStarvedRun, {500}}, Verdict::AC, 500, false);
  expect_timing({{1050}, kStarvedRun, {950}}, Verdict::AC, 950, true);
  ScriptedRuns hopeless({kStarvedRun, kStarvedRun, kStarvedRun});
  EXPECT_THAT(error_of<JudgeError>([&] { hopeless.judge(); }), HasSubstr("too busy"));
}

TEST(Timing, AProgramPassesExactlyWhenOneOfItsRunsWasInTime) {
  std::mt19937 random(1);
  const auto draw = [&] { return ScriptedRuns::Step{static_cast<int>(850 + random() % 350)}; };
  for (int i = 0; i < 1000; ++i) {
    const std::vector<ScriptedRuns::Step> steps = {draw(), draw(), draw()};
    ScriptedRuns runs(steps);
    const TimedRun run = runs.judge();
    int best = steps[0].milliseconds;
    for (std::size_t n = 1; n < runs.count(); ++n) best = std::min(best, steps[n].milliseconds);
    ASSERT_EQ(to_milliseconds(run.outcome.usage.time), best);
    ASSERT_EQ(verdict_of(run.outcome), best <= 1000 ? Verdict::AC : Verdict::TLE);
  }
}

TEST(Timing, NoMoreRunAtOnceThanThereAreUsableCores) {
  cpu_set_t all;
  ASSERT_EQ(::sched_getaffinity(0, sizeof all, &all), 0);
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(::sched_getcpu(), &one);
  ASSERT_EQ(::sched_setaffinity(0, sizeof one, &one), 0);
  EXPECT_EQ(TestBench().bench.jobs_within({.memory = mib(1), .output = mib(1)}), 1);
  ::sched_setaffinity(0, sizeof all, &all);
  EXPECT_EQ(TestBench().bench.jobs_within({.memory = mib(1), .output = mib(1)}),
            os::usable_cores());
}

TEST(Timing, NoMoreRunAtOnceThanFitInMemoryUnlessTheUserSaysSo) {
  const Limits greedy{.memory = os::largest_allocation()};
  EXPECT_EQ(TestBench().bench.jobs_within(greedy), 1);
  Workbench::Options options = test_options();
  options.jobs = 100;
  EXPECT_EQ(TestBench(options).bench.jobs_within(greedy), 100);
}

}  // namespace
}  // namespace assay::judge
