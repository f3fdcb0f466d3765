// Carries a plan out, in the box, into a cache entry.
#pragma once

#include <string>

#include "box/pool.h"
#include "build/plan.h"

namespace assay::build {

// What an entry holds.
inline constexpr const char* kEntryProgram = "program";
inline constexpr const char* kEntryMessages = "messages";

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
