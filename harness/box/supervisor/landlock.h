// The Landlock level: the machine's own file system, with rights to only a part of it.
#pragma once

#include <cstdint>
#include <vector>

#include "box/protocol.h"
#include "os/fd.h"

namespace assay::box::supervisor {

class Landlock {
 public:
  // Opens what the setup names.
  explicit Landlock(const wire::Setup& setup);

  // Confines the calling process. This is done for each run, because the rule for /proc/self holds
  // for one process only. It allocates nothing, and leaves errno set if it returns false.
  bool enter(int work_folder) const;

 private:
  struct Rule {
    os::Fd file;
    std::uint64_t rights;
  };

  int version_;
  std::uint64_t handled_;
  std::uint64_t work_rights_;
  std::vector<Rule> rules_;
};

}  // namespace assay::box::supervisor
