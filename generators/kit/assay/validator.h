// Everything that a validator needs. docs/kit.md is the reference.
#pragma once

#include <assay/coverage.h>
#include <assay/files.h>
#include <assay/reader.h>
#include <assay/usage.h>

#include <cstdio>
#include <string>
#include <string_view>

namespace assay::kit {

inline constexpr int kExitValid = 42;
inline constexpr int kExitInvalid = 43;

struct Validation {
  bool valid = false;
  std::string error;   // "line L, column C: cause", if it is not valid.
  std::string bounds;  // What `--bounds` prints, if it is valid.
};

// Runs `read(Reader&)`, which must consume the whole input: a string or a std::FILE*.
template <typename Input, typename Read>
Validation validate(const Input& input, Read read) {
  Reader reader(input);
  try {
    read(reader);
    reader.end();
  } catch (const InvalidInput& error) {
    return {false, error.what(), ""};
  }
  return {true, "", reader.bounds()};
}

// A validator's main function. Returns the exit code: 42 if standard input is valid, 43 if it is
// not, 2 for bad usage, 3 for its own fault.
template <typename Read>
int run_validator(int argc, const char* const* argv, Read read) {
  return detail::exit_code_of([&] {
    for (int index = 1; index < argc; ++index) {
      if (std::string_view(argv[index]) != "--bounds") {
        throw UsageError("unknown option " + detail::quote(argv[index]) +
                         "; usage: validator [--bounds] < INPUT");
      }
    }
    const Validation result = validate(stdin, read);
    if (!result.valid) {
      std::fprintf(stderr, "%s\n", result.error.c_str());
      return kExitInvalid;
    }
    if (argc > 1) detail::write_all(stdout, result.bounds, "standard output");
    return kExitValid;
  });
}

}  // namespace assay::kit
