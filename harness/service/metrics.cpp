#include "service/metrics.h"

#include <fmt/core.h>

namespace assay::service {

void Metrics::count_response(int status) {
  const std::lock_guard lock(mutex_);
  ++responses_[status];
}

void Metrics::count_result(Verdict verdict, Duration waited) {
  const std::lock_guard lock(mutex_);
  ++results_[verdict];
  ++waits_;
  waited_ += waited;
  for (std::size_t i = 0; i < kWaitBounds.size(); ++i) {
    if (to_seconds(waited) <= kWaitBounds.at(i)) ++waits_within_.at(i);
  }
}

std::string Metrics::text(std::size_t queued, std::size_t running) const {
  std::string out;
  const auto declare = [&](const char* name, const char* type, const char* help) {
    out += fmt::format("# HELP assay_{0} {2}\n# TYPE assay_{0} {1}\n", name, type, help);
  };
  const std::lock_guard lock(mutex_);
  declare("submissions_queued", "gauge", "Submissions that wait to be graded.");
  out += fmt::format("assay_submissions_queued {}\n", queued);
  declare("submissions_running", "gauge", "Submissions that are being graded.");
  out += fmt::format("assay_submissions_running {}\n", running);
  declare("results_total", "counter", "Results recorded, by verdict.");
  for (const auto& [verdict, count] : results_) {
    out += fmt::format("assay_results_total{{verdict=\"{}\"}} {}\n", to_string(verdict), count);
  }
  declare("responses_total", "counter", "HTTP responses, by status.");
  for (const auto& [status, count] : responses_) {
    out += fmt::format("assay_responses_total{{status=\"{}\"}} {}\n", status, count);
  }
  declare("wait_seconds", "histogram", "Time from being queued to being graded.");
  for (std::size_t i = 0; i < kWaitBounds.size(); ++i) {
    out += fmt::format("assay_wait_seconds_bucket{{le=\"{}\"}} {}\n", kWaitBounds.at(i),
                       waits_within_.at(i));
  }
  return out + fmt::format(
                   "assay_wait_seconds_bucket{{le=\"+Inf\"}} {0}\nassay_wait_seconds_sum {1}\n"
                   "assay_wait_seconds_count {0}\n",
                   waits_, to_seconds(waited_));
}

}  // namespace assay::service
