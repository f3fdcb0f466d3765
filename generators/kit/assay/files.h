// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <assay/usage.h>

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>

namespace assay::kit::detail {

inline constexpr int kExitUsage = 2;
inline constexpr int kExitFault = 3;

[[gnu::cold]] inline void write_all(std::FILE* stream, std::string_view text,
                                    const std::string& name) {
  if (std::fwrite(text.data(), 1, text.size(), stream) != text.size() || std::fflush(stream) != 0) {
    throw std::runtime_error("cannot write " + name + ": " + std::strerror(errno));
  }
}

class File {
 public:
  File(const std::string& path, const char* mode)
      : name_(quote(path)),
        // Standard input is used as it is, since not every kind of it can be opened again.
        stream_(path == "/dev/stdin" ? stdin : std::fopen(path.c_str(), mode)) {
    if (stream_ == nullptr) throw UsageError("cannot open " + name_ + ": " + std::strerror(errno));
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (stream_ != stdin) std::fclose(stream_);
  }

  std::string read(std::size_t most_mib) {
    std::string text;
    char block[1 << 14];
    while (const std::size_t got = std::fread(block, 1, sizeof block, stream_)) {
      if (text.size() + got > most_mib << 20) {
        throw UsageError(name_ + " is larger than " + std::to_string(most_mib) + " MiB");
      }
      text.append(block, got);
    }
    if (std::ferror(stream_) != 0) {
      throw UsageError("cannot read " + name_ + ": " + std::strerror(errno));
    }
    return text;
  }

  void write(std::string_view text) { write_all(stream_, text, name_); }

 private:
  std::string name_;
  std::FILE* stream_;
};

// Runs a program's body. This is the one place where an exception becomes a message and a code.
template <typename Body>
int exit_code_of(Body body) {
  try {
    return body();
  } catch (const UsageError& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return kExitUsage;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "internal error: %s\n", error.what());
    return kExitFault;
  }
}

}  // namespace assay::kit::detail
