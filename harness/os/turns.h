#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>

namespace assay::os {

// Bounds how many threads do something at once.
class Turns {
 public:
  struct End {
    void operator()(Turns* turns) const {
      const std::lock_guard lock(turns->mutex_);
      --turns->taken_;
      turns->freed_.notify_all();
    }
  };
  using Turn = std::unique_ptr<Turns, End>;

  // Waits until fewer than `most` turns are held.
  Turn take(int most) {
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [&] { return taken_ < most; });
    ++taken_;
    return Turn(this);
  }

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  int taken_ = 0;
};

}  // namespace assay::os
