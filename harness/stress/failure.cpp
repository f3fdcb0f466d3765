#include "stress/failure.h"

#include <algorithm>

#include "stress/cases.h"

namespace assay::stress {
namespace {

// How the user can get at an input that shows a fault of the problem.
std::string whereabouts(data::Toolbox& toolbox, const os::File& input,
                        const std::optional<problem::Recipe>& recipe) {
  constexpr Bytes kShown = kib(1);
  if (recipe) return fmt::format("to see the input, run `{}`", toolbox.generate_command(*recipe));
  return fmt::format("the input {}:\n{}", input.size() > kShown ? "begins" : "is",
                     trim(input.read(kShown)));
}

}  // namespace

std::optional<Failure> try_case(judge::Judge& judge, const build::Program& program, data::Case test,
                                std::optional<problem::Recipe> recipe,
                                const os::Cancellation* stop) {
  judge::Attempt attempt = judge.attempt(program, test, judge.limits_for(program), stop);
  if (attempt.result.verdict == Verdict::AC) return std::nullopt;
  if (attempt.result.verdict == Verdict::JE) throw JudgeError("{}", attempt.result.message);
  return Failure{std::move(recipe), std::move(test), std::move(attempt)};
}

bool is_same_kind(const TestResult& one, const TestResult& other) {
  return one.verdict == other.verdict &&
         (one.verdict != Verdict::RTE || one.message == other.message);
}

bool broke_a_limit(const TestResult& result) {
  return result.verdict == Verdict::TLE || result.verdict == Verdict::MLE ||
         result.verdict == Verdict::OLE;
}

bool check_case(judge::Judge& judge, const data::Case& test,
                const std::optional<problem::Recipe>& recipe) {
  data::Toolbox& toolbox = judge.toolbox();
  const problem::Problem& problem = judge.problem();
  const auto where = [&] { return whereabouts(toolbox, test.input, recipe); };
  if (recipe) {
    require_valid(toolbox, *recipe, test.input);
  } else if (const auto why = toolbox.why_invalid(test.input)) {
    throw JudgeError("the input is not valid ({}); {}", *why, where());
  }

  const TestResult again = judge.check(test, toolbox.answer(test.input));
  if (again.verdict != Verdict::AC) {
    throw JudgeError("the reference {} fails against its own answer ({}); {}",
                     problem.reference.string(), again.message, where());
  }
  const std::optional<os::File> second_opinion = toolbox.oracle_answer(test.input);
  if (!second_opinion) return false;
  const TestResult agreement = judge.check(test, *second_opinion);
  if (agreement.verdict != Verdict::AC) {
    throw JudgeError(
        "the oracle {} disagrees with the reference {} ({}), so one of them is wrong; {}",
        problem.oracle.string(), problem.reference.string(), agreement.message, where());
  }
  return true;
}

Repeats repeat(judge::Judge& judge, const build::Program& program, const Failure& failure) {
  constexpr Duration kTimeToSpend = std::chrono::milliseconds(500);
  const TestResult& first = failure.attempt.result;
  const Duration each = first.verdict == Verdict::TLE ? kTimeToSpend : first.usage.time;
  const auto more = std::clamp<std::int64_t>(kTimeToSpend / std::max(each, Duration(1)), 1, 9);
  Repeats repeats;
  for (; repeats.runs <= more; ++repeats.runs) {
    const judge::Attempt again = judge.attempt(program, failure.test, judge.limits_for(program));
    if (again.result.verdict != Verdict::AC) ++repeats.failures;
  }
  return repeats;
}

}  // namespace assay::stress
