// Helpers for tests of any module.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "core/error.h"
#include "os/files.h"

namespace assay {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

// A temporary folder that a test fills.
class Scratch {
 public:
  const Path& path() const { return folder_.path(); }
  Path operator/(const Path& name) const { return path() / name; }

  Path write(const Path& name, std::string_view content) const {
    os::write_file(path() / name, content);
    return path() / name;
  }

 private:
  os::TempFolder folder_;
};

// The message of the exception that `action` must throw.
template <typename Exception = InputError, typename Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const Exception& error) {
    return error.what();
  }
  ADD_FAILURE() << "nothing was thrown";
  return "";
}

}  // namespace assay
