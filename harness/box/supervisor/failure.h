#pragma once

#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <string>

namespace assay::box::supervisor {

// Takes the result of a system call. A failure names the step, and goes to assay as the box's own.
template <typename Result>
Result must(Result result, const char* step, const std::string& detail = {}) {
  if (result >= 0) return result;
  const std::string cause = std::strerror(errno);
  throw std::runtime_error("the box cannot " + (step + detail) + ": " + cause);
}

}  // namespace assay::box::supervisor
