// A real workbench, for tests of the build module and of those that use it.
#pragma once

#include "build/workbench.h"
#include "testing/locations.h"
#include "testing/support.h"

namespace assay {

inline Workbench::Options test_options() {
  return {.languages = build::Languages::built_in(), .cache = test_cache()};
}

struct TestBench {
  explicit TestBench(Workbench::Options options = test_options())
      : bench(std::move(options), cancellation) {}

  // Throws if it does not compile.
  build::Program program(const std::string& name, std::string text,
                         build::Role role = build::Role::Submission) {
    build::Built built =
        bench.builder().build(build::Source::from_text(name, std::move(text)), role);
    if (!built.program) throw JudgeError("{} does not compile:\n{}", name, built.messages);
    return std::move(*built.program);
  }

  os::Cancellation cancellation;
  Workbench bench;
};

}  // namespace assay
