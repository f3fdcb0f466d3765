#pragma once

#include "box/pool.h"

namespace assay::box {

// Runs a job connected to this process's own standard streams. The program gets pipes, never the
// streams themselves: it could reopen a file for writing, or type into a terminal. What it sends to
// a terminal is made printable. SIGPIPE must be ignored.
Outcome run_passing_through(Pool& pool, Job job);

}  // namespace assay::box
