// What earlier commands found out about one program, kept in the cache.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "os/cache.h"

namespace assay::strength {

// A note's name must hash everything that the note depends on, apart from what `key` does. Any
// thread may use the notes. Those that are missing or damaged are simply found out again.
class Notes {
 public:
  Notes(os::Cache& cache, std::string key);
  Notes(const Notes&) = delete;
  Notes& operator=(const Notes&) = delete;
  // Saves them, so that even an interrupted command leaves its work behind.
  ~Notes();

  std::optional<std::string> find(const std::string& name) const;
  // The value must be UTF-8.
  void set(const std::string& name, std::string value);

  template <typename Compute>
  std::string get(const std::string& name, const Compute& compute) {
    if (std::optional<std::string> known = find(name)) return std::move(*known);
    std::string value = compute();
    set(name, value);
    return value;
  }

 private:
  void save() const;

  os::Cache& cache_;
  std::string key_;
  mutable std::mutex mutex_;
  std::map<std::string, std::string> notes_;
  bool changed_ = false;
};

}  // namespace assay::strength
