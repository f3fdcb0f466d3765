#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>

namespace assay {

// Computes the value for each key once, however many threads ask for it. Different keys are
// computed side by side. If the computation throws, the next caller tries again.
template <typename Key, typename Value>
class Memo {
 public:
  template <typename Compute>
  const Value& get(const Key& key, const Compute& compute) {
    Slot& slot = find(key);
    const std::lock_guard lock(slot.mutex);
    if (!slot.value) slot.value.emplace(compute());
    return *slot.value;
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Value> value;
  };

  Slot& find(const Key& key) {
    const std::lock_guard lock(mutex_);
    return slots_[key];
  }

  std::mutex mutex_;
  std::map<Key, Slot> slots_;
};

}  // namespace assay
