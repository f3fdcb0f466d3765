#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "core/units.h"

namespace assay::stress {

// Work ends at whichever bound comes first. With no bound on time, its result is repeatable.
struct Budget {
  std::size_t cases = SIZE_MAX;
  std::optional<Duration> time;  // by the wall clock
};

class Stopwatch {
 public:
  Duration elapsed() const {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_);
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace assay::stress
