#include "check/reader.h"

#include <algorithm>

#include "core/error.h"

namespace assay::check {
namespace {

std::uint64_t count_line_feeds(std::string_view bytes) {
  std::uint64_t count = 0;
  while (bytes.size() >= kLanes) {
    Lanes counts{};
    for (int room = UINT8_MAX; room > 0 && bytes.size() >= kLanes; --room) {
      counts -= lanes_equal(load_lanes(bytes.data()), '\n');
      bytes.remove_prefix(kLanes);
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) count += counts[lane];
  }
  return count + std::ranges::count(bytes, '\n');
}

}  // namespace

Reader::Reader(const os::File& file, std::size_t chunk)
    : file_(file),
      size_(file.size().count),
      capacity_(std::min<Offset>(size_, chunk)),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity_)) {}

bool Reader::load(Offset offset) {
  if (offset >= size_) return false;
  const Offset begin = offset - offset % capacity_;
  loaded_ = {begin, std::min(begin + capacity_, size_)};
  if (file_.read_at(begin, buffer_.get(), loaded_.size()) != loaded_.size()) {
    throw JudgeError("a file became shorter while it was being compared; try again");
  }
  return true;
}

std::string_view Reader::slice(Span span) {
  const std::string_view first = from(span.begin);
  if (first.size() >= span.size()) return first.substr(0, span.size());
  joined_.clear();
  while (joined_.size() < span.size()) {
    joined_ += from(span.begin + joined_.size()).substr(0, span.size() - joined_.size());
  }
  return joined_;
}

Span Reader::token_at(Offset offset) {
  const auto inside = [](int byte) { return !is_space(byte); };
  return {skip_back(offset, inside), skip(offset, inside)};
}

Span Reader::line_at(Offset offset) {
  const auto inside = [](int byte) { return byte != '\n'; };
  return {skip_back(offset, inside), skip(offset, inside)};
}

Offset Reader::content_end() {
  return skip_back(size_, [](int byte) { return is_space(byte); });
}

std::uint64_t Reader::line_number(Offset offset) {
  std::uint64_t line = 1;
  for (Offset done = 0; done < offset;) {
    const std::string_view bytes = from(done).substr(0, std::min<Offset>(offset - done, capacity_));
    line += count_line_feeds(bytes);
    done += bytes.size();
  }
  return line;
}

}  // namespace assay::check
