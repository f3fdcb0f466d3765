#pragma once

#include <string>

#include "os/fd.h"

namespace assay::box::supervisor {

// Takes all that a program writes to standard error, so that it never blocks, and keeps the start
// and the end. The end is where a runtime says why it died.
class ErrorCapture {
 public:
  // Returns the end for the program.
  os::Fd open();
  // -1 unless it is open.
  int fd() const { return read_end_.get(); }
  // Reads once. False if there was nothing.
  bool read();
  std::string text() const;

 private:
  os::Fd read_end_;
  os::Fd write_end_;  // held so that the program's exit does not wake us twice
  std::string head_;
  std::string tail_;
  bool cut_ = false;
};

}  // namespace assay::box::supervisor
