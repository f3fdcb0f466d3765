// Where tests find things. Everything is found from the test program's own place, so the build
// folder can be copied to where another user can run it.
#pragma once

#include "os/machine.h"

namespace assay {

inline Path build_folder() { return os::Installation::locate().supervisor.parent_path(); }

inline Path source_root() { return os::Installation::locate().problem_set; }

// One cache for all tests that are not about the cache, so that nothing is compiled twice.
inline Path test_cache() {
  return os::environment("ASSAY_TEST_CACHE").value_or(build_folder() / "test-cache");
}

}  // namespace assay
