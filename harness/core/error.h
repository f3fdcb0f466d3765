// The three ways in which a command ends early. A verdict is never one of them.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace assay {

// An error whose message is formatted with fmt and is fit to show to the user.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// Bad usage, or a file or problem that cannot be read: exit code 2.
class InputError : public Error {
 public:
  using Error::Error;
};

// A fault of the judge, the machine or one of the problem's own programs: exit code 3, or JE.
class JudgeError : public Error {
 public:
  using Error::Error;
};

// The work was cancelled, by Ctrl-C or because its result is no longer needed.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

}  // namespace assay
