// Looking at processes through /proc, and ending them.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

namespace assay::box::supervisor {

// Times are in microseconds and sizes in bytes. A process that has gone counts as zero.
std::int64_t monotonic_now();

// The start of a file under /proc, or "".
std::string read_proc(const std::string& path);

// The number after a label that starts a line, other than the first, of such a file.
std::uint64_t labelled_value(const std::string& text, const std::string& label);

struct Footprint {
  std::uint64_t resident = 0;
  std::uint64_t page_tables = 0;
  int threads = 0;
};

std::vector<pid_t> all_processes();
std::vector<pid_t> threads_of(pid_t process);
Footprint footprint_of(pid_t process);
// Of all its threads.
std::int64_t cpu_time_of(pid_t process);
// Of the children that it has waited for.
std::int64_t children_cpu_time_of(pid_t process);
// How long the thread has been ready to run but without a core.
std::int64_t waiting_time_of(pid_t process, pid_t thread);
// Whether the thread is on a core, or waiting for one.
bool is_ready(pid_t process, pid_t thread);

// Kills and reaps everything below this process, which must be a reaper. Returns the CPU time of
// what it reaped.
std::int64_t kill_descendants();

}  // namespace assay::box::supervisor
