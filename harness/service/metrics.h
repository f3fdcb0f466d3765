// What the service has done since it started, in Prometheus's text format.
#pragma once

#include <array>
#include <map>
#include <mutex>
#include <string>

#include "core/units.h"
#include "core/verdict.h"

namespace assay::service {

// Any thread may use it.
class Metrics {
 public:
  void count_response(int status);
  void count_result(Verdict verdict, Duration waited);
  std::string text(std::size_t queued, std::size_t running) const;

 private:
  static constexpr std::array kWaitBounds = {0.01, 0.1, 0.5, 1.0, 5.0, 10.0, 60.0, 600.0};

  mutable std::mutex mutex_;
  std::map<int, std::size_t> responses_;
  std::map<Verdict, std::size_t> results_;
  std::array<std::size_t, kWaitBounds.size()> waits_within_{};
  std::size_t waits_ = 0;
  Duration waited_{};
};

}  // namespace assay::service
