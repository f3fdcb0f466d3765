#include "service/remote_grader.h"

#include "build/layout.h"
#include "data/sources.h"
#include "service/blobs.h"
#include "service/parcel.h"

namespace assay::service {
namespace {

using SteadyClock = std::chrono::steady_clock;

// News can be missed, so the streams are looked at this often too.
constexpr std::chrono::seconds kLookPause(3);
constexpr std::chrono::milliseconds kListenPause(250);

}  // namespace

RemoteGrader::RemoteGrader(Workbench& bench, const BrokerOptions& options, int in_flight)
    : bench_(bench),
      broker_(options, bench.cancellation(), bench.listener()),
      in_flight_(in_flight),
      local_(bench) {}

std::string RemoteGrader::publish(const problem::Problem& problem) {
  // Blobs expire, so a service that runs for weeks must look again.
  constexpr std::chrono::hours kTrusted(1);
  const std::lock_guard lock(publishing_);
  Published& known = published_[&problem];
  if (known.blob.empty() || SteadyClock::now() - known.at > kTrusted) {
    known = {put_blob(broker_, pack_problem(problem, local_.judge_for(problem).store())),
             SteadyClock::now()};
  }
  return known.blob;
}

Result RemoteGrader::grade(const problem::Problem& problem, const build::Source& source,
                           const batch::GradeRequest& request) {
  // What no worker could try is refused here.
  build::lay_out(data::with_included_files(problem, source, bench_.languages()),
                 bench_.languages());
  Job job{.source = source, .all_tests = request.all_tests};
  for (const problem::Test* test : request.tests) job.tests.push_back(test - problem.tests.data());
  const std::string key = request.key.empty() ? os::random_hex(16) : request.key;
  const std::string news = "news." + key;
  const auto next_news = broker_.listen(news + ".*");

  std::optional<std::string> answer;
  for (auto next_look = SteadyClock::now(); !answer;) {
    bench_.cancellation().check();
    if (SteadyClock::now() >= next_look) {
      // In this order, since a job goes only after its result has come.
      const bool is_queued = broker_.stored(Stream::Jobs, "job." + key).has_value();
      answer = broker_.stored(Stream::Results, news + ".result");
      if (answer) break;
      if (!is_queued) {
        if (!job.problem.empty()) {  // the broker has lost the job, and so perhaps the problem
          const std::lock_guard lock(publishing_);
          published_.erase(&problem);
        }
        job.problem = publish(problem);
        broker_.store("job." + key, enclose(broker_, pack_job(job)));
      }
      next_look = SteadyClock::now() + kLookPause;
    }
    const std::optional<Message> message = next_news(kListenPause);
    if (!message) continue;
    if (message->subject.ends_with(".result")) answer = message->data;
    if (message->subject.ends_with(".start") && request.on_start) request.on_start();
    if (message->subject.ends_with(".test") && request.on_test) {
      request.on_test(test_result_from_json(Json::parse(message->data, "a worker's news")));
    }
  }
  Result result = result_from_json(Json::parse(disclose(broker_, *answer), "a worker's result"));
  result.problem = printable(problem.slug);
  result.submission = printable(source.name);
  return result;
}

}  // namespace assay::service
