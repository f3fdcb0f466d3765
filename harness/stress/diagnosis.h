// Reads what a sanitizer or a language's runtime printed as a program died.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text.h"

namespace assay::stress {

// All of its text is printable.
struct Diagnosis {
  std::string cause;   // "signed overflow", "IndexError"
  std::string detail;  // the runtime's own words
  std::string file;    // empty if none of the program's files is named
  std::size_t line = 0;
};

// `files` are the names of the program's own files. The place is the innermost one in those, so a
// fault inside the standard library is shown where the program called it.
std::optional<Diagnosis> diagnose(std::string_view standard_error, const Strings& files);

}  // namespace assay::stress
