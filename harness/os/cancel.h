#pragma once

#include <atomic>

#include "os/fd.h"

namespace assay::os {

// A request to stop, which any thread can make, test, or wait for with poll().
class Cancellation {
 public:
  Cancellation();

  void request();
  bool requested() const { return requested_; }
  // Throws Cancelled once it has been requested.
  void check() const;
  // Readable from the moment of the request.
  int fd() const { return event_.get(); }

 private:
  Fd event_;
  std::atomic<bool> requested_ = false;
};

}  // namespace assay::os
