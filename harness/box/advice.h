// What to tell a user whose machine offers less isolation than it could.
#pragma once

#include "core/text.h"
#include "os/machine.h"

namespace assay::box {

struct Offer {
  bool namespaces = false;
  int landlock_version = 0;  // 0 if that level does not work
  bool cgroup = false;
  Path supervisor;
};

// Paragraphs of lines that fit a terminal, the most pressing first.
Strings advise(const Offer& offer, const os::SystemFiles& system = {});

}  // namespace assay::box
