#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace assay {

// How far a long piece of work has come. `total` is 0 if it is not known.
struct Progress {
  std::string activity;
  std::size_t done = 0;
  std::size_t total = 0;
};

// The way in which modules that do not print talk to the user. Both are called from any thread.
struct Listener {
  std::function<void(const Progress&)> progress = [](const Progress&) {};
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

}  // namespace assay
