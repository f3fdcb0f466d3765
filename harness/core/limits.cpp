#include "core/limits.h"

#include "core/error.h"
#include "core/text.h"

namespace assay {

Limits Allowance::applied_to(Limits limits) const {
  const double memory = static_cast<double>(limits.memory.count) * memory_factor;
  limits.time = from_seconds(to_seconds(limits.time) * time_factor) + extra_time;
  limits.memory = Bytes{static_cast<std::uint64_t>(memory)} + extra_memory;
  return limits;
}

Duration parse_time_limit(std::string_view text, std::string_view where) {
  const std::optional<Duration> limit = parse_duration(text);
  if (!limit || *limit < std::chrono::milliseconds(1) || *limit > std::chrono::hours(1)) {
    throw InputError("{}: \"{}\" is not a time from 1 ms to 3600 s; write it like 2, 2s or 500ms",
                     where, printable(text, 40));
  }
  return *limit;
}

Bytes parse_size_limit(std::string_view text, std::string_view where) {
  const std::optional<Bytes> limit = parse_bytes(text);
  if (!limit || *limit < mib(1) || *limit > mib(64 << 10)) {
    throw InputError(
        "{}: \"{}\" is not a size from 1 MiB to 64 GiB; write it like 256 (MiB), 256M or 1G", where,
        printable(text, 40));
  }
  return *limit;
}

}  // namespace assay
