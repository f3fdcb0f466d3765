// Watches a running program, stops it at a limit, and says what it used.
#pragma once

#include "box/protocol.h"
#include "box/supervisor/error_capture.h"
#include "box/supervisor/spawn.h"

namespace assay::box::supervisor {

struct Run {
  const wire::Setup& setup;
  const wire::Bounds& bounds;
  const Child& child;
  const CgroupFiles& cgroup;
  ErrorCapture& errors;
  int work_folder;
  int output;  // -1 if it is a pipe
};

// Returns when the program, and every process that it started, is dead and reaped.
wire::Reply watch(const Run& run);

}  // namespace assay::box::supervisor
