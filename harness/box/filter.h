// The seccomp filters: which system calls a program may make.
#pragma once

#include <string>

#include "box/protocol.h"
#include "core/text.h"

namespace assay::box {

// Each is a BPF program, ready for the kernel.
struct Filters {
  // Loaded once by the supervisor, and so inherited by every run at no cost.
  Strings inherited;
  // Loaded for each run at the Landlock level, where namespaces do not keep programs apart.
  std::string per_run;
};

Filters make_filters(Isolation isolation, bool one_process, int landlock_version);

}  // namespace assay::box
