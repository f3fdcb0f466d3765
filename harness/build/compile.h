// Carries a plan out, in the box, into a cache entry.
#pragma once

#include <string>

#include "box/pool.h"
#include "build/plan.h"

namespace assay::build {

inline constexpr const char* kEntryMessages = "messages";

// The entry's folder of files to run, or an empty path. No two builds give it the same name, so a
// pooled box that still shows a deleted build is never taken for one that shows its replacement.
Path program_in(const Path& entry);

struct Compilation {
  bool succeeded = false;
  std::string messages;
  bool exited = true;  // the compiler ended by itself
};

// Fills `entry` if it succeeds. A fault of the machine is a JudgeError, never a failed compilation.
Compilation compile(const Plan& plan, box::Pool& pool, const Path& entry);

// Makes `entry` a whole entry that holds no program.
void leave_empty(const Path& entry);

// Whether the entry is whole, and the system's headers that went into it are unchanged.
bool is_current(const Path& entry);

}  // namespace assay::build
