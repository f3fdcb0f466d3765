// A file with everything taken out that a comparison ignores, so that two files which it counts as
// equal give the same bytes. Tolerances are not considered here.
#pragma once

#include <memory>
#include <string_view>

#include "check/reader.h"
#include "core/comparison.h"

namespace assay::check {

class NormalForm {
 public:
  // Of the part of the file from `start` on.
  NormalForm(Reader& reader, Offset start, const Comparison& how);

  // The next bytes. Empty only at the end.
  std::string_view pending();
  void consume(std::size_t count) { pending_.remove_prefix(count); }
  // Where in the file the first pending byte stands, or where the ignored tail starts.
  Offset offset() const;

 private:
  enum class Drop { Nothing, RepeatedSpace, TrailingBlanks };

  static Drop dropped_by(const Comparison& how);
  void read_chunk();
  bool only_blanks_to_line_end(Offset offset);

  Reader& reader_;
  Drop drop_;
  bool ignore_case_;
  Offset end_;
  Span chunk_;
  char previous_;          // the byte before the next chunk
  Offset blanks_end_ = 0;  // of the last run of blanks that was followed beyond its chunk
  bool blanks_end_line_ = false;

  // Three arrays, each with room for a chunk and for lanes that hang over its ends.
  std::size_t stride_;
  std::unique_ptr<char[]> memory_;
  char* raw_;
  char* kept_;  // 1 for each byte of raw_ that counts, or else 0
  char* normal_;
  std::string_view pending_;
};

}  // namespace assay::check
