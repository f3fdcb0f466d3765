#include "service/dispatcher.h"

#include <algorithm>
#include <climits>

namespace assay::service {

Dispatcher::Dispatcher(Parts parts) : parts_(std::move(parts)) {
  enqueue(Work::Grade, parts_.submissions.unfinished());
  int count = INT_MAX;
  for (const problem::Problem& problem : parts_.problems) {
    count = std::min(count, parts_.grader.capacity(problem));
  }
  while (static_cast<int>(threads_.size()) < count) threads_.emplace_back([this] { serve(); });
}

Dispatcher::~Dispatcher() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  changed_.notify_all();
}

void Dispatcher::enqueue(Work work, const Strings& ids) {
  const std::lock_guard lock(mutex_);
  for (const std::string& id : ids) {
    if (work == Work::Counterexample && !searches_.insert(id).second) continue;
    if (work != Work::Counterexample) ++unfinished_;
    queues_.at(static_cast<std::size_t>(work)).push_back(id);
    changed_.notify_one();
  }
}

std::optional<std::pair<Dispatcher::Work, std::string>> Dispatcher::take() {
  for (std::unique_lock lock(mutex_); !stopping_; changed_.wait(lock)) {
    for (const Work work : {Work::Grade, Work::Counterexample, Work::Rejudge}) {
      std::deque<std::string>& queue = queues_.at(static_cast<std::size_t>(work));
      if (queue.empty() || (work == Work::Counterexample && std::exchange(search_under_way_, true)))
        continue;
      std::pair taken(work, std::move(queue.front()));
      queue.pop_front();
      return taken;
    }
  }
  return std::nullopt;
}

void Dispatcher::serve() {
  constexpr std::chrono::seconds kPauseAfterFailure(5);
  while (const auto taken = take()) {
    const auto& [work, id] = *taken;
    bool failed = false;
    try {
      work == Work::Counterexample ? search(id) : grade(id);
    } catch (const Cancelled&) {
      return;
    } catch (const std::exception& error) {
      // The store could not be read or written. The work must not be lost for that.
      parts_.listener.warn(fmt::format("{}; trying again", error.what()));
      failed = true;
      if (parts_.cancellation.wait_for(kPauseAfterFailure)) return;
    }
    {
      const std::lock_guard lock(mutex_);
      if (work == Work::Counterexample) {
        searches_.erase(id);
        search_under_way_ = false;
        changed_.notify_one();
      } else {
        running_.erase(id);
        --unfinished_;
      }
    }
    if (failed) enqueue(work, {id});
  }
}

const problem::Problem& Dispatcher::problem_of(const Submission& submission) const {
  const auto found =
      std::ranges::find(parts_.problems, submission.problem, &problem::Problem::slug);
  if (found == parts_.problems.end())
    throw InputError("{} is no longer served", submission.problem);
  return *found;
}

Result Dispatcher::result_of(Submission& submission) {
  batch::GradeRequest request{.key = fmt::format("{}-{}", submission.id, submission.round)};
  request.on_start = [&] {
    submission.started_at = now_in_milliseconds();
    const std::lock_guard lock(mutex_);
    running_[submission.id].clear();
  };
  request.on_test = [&](const TestResult& test) {
    const std::lock_guard lock(mutex_);
    running_[submission.id].push_back(test);
  };
  const problem::Problem unknown{.slug = submission.problem};
  const problem::Problem* problem = &unknown;
  try {
    problem = &problem_of(submission);
    return parts_.grader.grade(*problem, submission.to_source(), request);
  } catch (const Error& error) {
    return judge::untested_result(*problem, submission.filename, Verdict::JE, error.what());
  }
}

void Dispatcher::grade(const std::string& id) {
  Submission submission = parts_.submissions.find(id).value();
  const Result result = result_of(submission);
  parts_.cancellation.check();
  if (submission.started_at == 0) submission.started_at = now_in_milliseconds();
  submission.result = to_json(result).dump();
  if (!parts_.submissions.record_result(submission)) return;
  parts_.metrics.count_result(
      result.verdict, std::chrono::milliseconds(submission.started_at - submission.queued_at));
  if (result.verdict == Verdict::JE)
    parts_.listener.warn(fmt::format("{}: JE: {}", id, result.message));
}

void Dispatcher::search(const std::string& id) {
  const Submission submission = parts_.submissions.find(id).value();
  Json found = Json::object({{"found", false}, {"message", "the search could not be made"}});
  try {
    found = parts_.find_counterexample(problem_of(submission), submission.to_source());
  } catch (const Error& error) {
    parts_.listener.warn(fmt::format("{}: no counterexample: {}", id, error.what()));
  }
  parts_.cancellation.check();
  parts_.submissions.record_counterexample(submission, found.dump());
}

std::optional<std::vector<TestResult>> Dispatcher::progress(const std::string& id,
                                                            std::size_t first) const {
  const std::lock_guard lock(mutex_);
  const auto found = running_.find(id);
  if (found == running_.end()) return std::nullopt;
  const std::vector<TestResult>& tests = found->second;
  return std::vector(tests.begin() + static_cast<std::ptrdiff_t>(std::min(first, tests.size())),
                     tests.end());
}

bool Dispatcher::is_searching(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  return searches_.contains(id);
}

std::size_t Dispatcher::searches() const {
  const std::lock_guard lock(mutex_);
  return searches_.size();
}

std::size_t Dispatcher::unfinished() const {
  const std::lock_guard lock(mutex_);
  return unfinished_;
}

std::size_t Dispatcher::running() const {
  const std::lock_guard lock(mutex_);
  return running_.size();
}

}  // namespace assay::service
