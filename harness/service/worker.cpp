#include "service/worker.h"

#include <thread>

#include "batch/grader.h"
#include "os/hash.h"
#include "os/parallel.h"
#include "service/blobs.h"
#include "service/parcel.h"

namespace assay::service {
namespace {

// Tells the broker that the job is still in hand, for as long as this object lives.
class KeepAlive {
 public:
  explicit KeepAlive(const Delivery& delivery)
      : thread_([this, &delivery] {
          while (!done_.wait_for(Delivery::kPatience / 5)) delivery.keep_alive();
        }) {}
  ~KeepAlive() { done_.request(); }

 private:
  os::Cancellation done_;
  std::jthread thread_;
};

class Worker {
 public:
  Worker(Workbench& bench, Broker& broker) : bench_(bench), broker_(broker), grader_(bench) {}

  // Returns the result, unless the job was left for another try or had one already.
  std::optional<Result> handle(const Delivery& delivery) {
    const std::string news =
        "news." + delivery.message.subject.substr(std::string_view("job.").size());
    std::optional<Result> result;
    {
      const KeepAlive keep_alive(delivery);
      if (delivery.count == 1 || !broker_.stored(Stream::Results, news + ".result")) {
        result = try_job(delivery, news);
        // The fault may be this machine's alone.
        if (result->verdict != Verdict::JE || delivery.count >= kMostDeliveries) {
          broker_.store(news + ".result", enclose(broker_, to_json(*result).dump()));
        }
      }
    }
    if (result && result->verdict == Verdict::JE && delivery.count < kMostDeliveries) {
      bench_.listener().warn(result->message + "; the job goes back to the queue");
      delivery.give_back(std::chrono::milliseconds(500));
      return std::nullopt;
    }
    delivery.finish();
    return result;
  }

 private:
  Result try_job(const Delivery& delivery, const std::string& news) {
    try {
      if (delivery.count > kMostDeliveries) {
        throw JudgeError("{} workers took this job and none finished it", kMostDeliveries);
      }
      const Job job = unpack_job(disclose(broker_, delivery.message.data));
      const problem::Problem& problem = problem_named(job.problem);
      batch::GradeRequest request{.all_tests = job.all_tests};
      for (const std::size_t test : job.tests) {
        if (test >= problem.tests.size()) throw JudgeError("a job names a test that is not there");
        request.tests.push_back(&problem.tests[test]);
      }
      request.on_start = [&] { broker_.announce(news + ".start", ""); };
      request.on_test = [&](const TestResult& test) {
        broker_.announce(news + ".test", to_json(test).dump());
      };
      const os::Turns::Turn turn = turns_.take(grader_.capacity(problem));
      return grader_.grade(problem, job.source, request);
    } catch (const Error& error) {
      return {.verdict = Verdict::JE, .message = printable(error.what())};
    }
  }

  const problem::Problem& problem_named(const std::string& blob) {
    os::Cache& cache = bench_.cache();
    const std::string key = os::sha256(blob);
    return problems_.get(blob, [&] {
      std::optional<Path> entry = cache.find("problem", key);
      if (!entry) {
        os::TempFolder draft = cache.draft();
        unpack_problem(get_blob(broker_, blob), draft.path());
        entry = cache.publish(std::move(draft), "problem", key);
      }
      // A copy of its own, since the cache may be trimmed while the worker lives.
      const auto copy = std::make_shared<os::TempFolder>();
      fs::copy(*entry, copy->path(), fs::copy_options::recursive);
      try {
        problem::Problem received = load_unpacked_problem(bench_, copy->path());
        received.unpacked = copy;
        return received;
      } catch (const Error&) {
        cache.erase(*entry);
        throw;
      }
    });
  }

  Workbench& bench_;
  Broker& broker_;
  Memo<std::string, problem::Problem> problems_;
  batch::LocalGrader grader_;
  os::Turns turns_;  // fewer than the threads, where memory is short
};

}  // namespace

void work(Workbench& bench, Broker& broker, const std::function<void(const Result&)>& on_result) {
  Worker worker(bench, broker);
  std::atomic<bool> failed = false;
  os::parallel_for(bench.jobs(), bench.jobs(), [&](std::size_t) {
    const auto next_job = broker.take_jobs();
    std::optional<Delivery> delivery;
    try {
      while (!failed) {
        delivery = next_job(std::chrono::seconds(1));
        if (const auto result = delivery ? worker.handle(*delivery) : std::nullopt)
          on_result(*result);
        delivery.reset();
      }
    } catch (...) {
      failed = true;
      if (delivery) delivery->give_back({});
      throw;
    }
  });
  throw Cancelled();
}

}  // namespace assay::service
