// Shares this process's cores out among runs that must each stay on one.
#pragma once

#include <map>
#include <mutex>
#include <optional>

namespace assay::os {

// Any thread may use it.
class Cores {
 public:
  // The use of the core that has the fewest other users.
  class Claim {
   public:
    explicit Claim(Cores& cores);
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();

    // Nothing if the machine does not say which cores there are.
    std::optional<int> core() const { return core_; }

   private:
    Cores& cores_;
    std::optional<int> core_;
  };

 private:
  std::mutex mutex_;
  std::map<int, int> users_;
};

}  // namespace assay::os
