// Any byte of a file, with one chunk of it in memory at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "check/lanes.h"
#include "os/file.h"

namespace assay::check {

using Offset = std::uint64_t;

struct Span {
  Offset begin = 0;
  Offset end = 0;

  Offset size() const { return end - begin; }
};

// A view that a Reader returns lasts until the next call on that Reader.
class Reader {
 public:
  static constexpr std::size_t kChunk = 32 << 10;
  static constexpr int kEnd = -1;

  explicit Reader(const os::File& file, std::size_t chunk = kChunk);

  Offset size() const { return size_; }
  // No view from from() is longer than this.
  std::size_t capacity() const { return capacity_; }

  // The bytes from `offset` to the end of its chunk. Empty only at the end of the file.
  std::string_view from(Offset offset) {
    if (offset - loaded_.begin >= loaded_.size() && !load(offset)) return {};
    return {buffer_.get() + (offset - loaded_.begin),
            static_cast<std::size_t>(loaded_.end - offset)};
  }

  // The byte, or kEnd.
  int at(Offset offset) {
    const std::string_view bytes = from(offset);
    return bytes.empty() ? kEnd : static_cast<unsigned char>(bytes[0]);
  }

  // The span must be short, since it may have to be copied.
  std::string_view slice(Span span);

  // The end of the run of bytes that starts at `offset` and in which all pass the test.
  template <typename Test>
  Offset skip(Offset offset, Test test) {
    for (std::string_view bytes; !(bytes = from(offset)).empty(); offset += bytes.size()) {
      for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (!test(bytes[i])) return offset + i;
      }
    }
    return offset;
  }

  // The start of such a run that ends at `offset`.
  template <typename Test>
  Offset skip_back(Offset offset, Test test) {
    while (offset > 0 && test(at(offset - 1))) --offset;
    return offset;
  }

  Offset skip_space(Offset offset) {
    return skip(offset, [](int byte) { return is_space(byte); });
  }
  // The token that holds `offset` or ends there.
  Span token_at(Offset offset);
  // The line that holds `offset`, without its line feed.
  Span line_at(Offset offset);
  // Where the last token ends, or 0 if there is none.
  Offset content_end();
  // Counts from 1.
  std::uint64_t line_number(Offset offset);

 private:
  bool load(Offset offset);

  const os::File& file_;
  Offset size_;
  std::size_t capacity_;
  std::unique_ptr<char[]> buffer_;
  Span loaded_;
  std::string joined_;
};

// Whether a result of Reader::at() is part of a token.
constexpr bool in_token(int byte) { return byte != Reader::kEnd && !is_space(byte); }

}  // namespace assay::check
