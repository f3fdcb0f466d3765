#include "check/normal_form.h"

#include <algorithm>
#include <cstring>

namespace assay::check {
namespace {

// Keeps the first byte of each run of white space, as a plain space.
void mark_repeated_space(const char* raw, std::size_t size, char* kept, char* normal) {
  for (std::size_t i = 0; i < size; i += kLanes) {
    const Lanes bytes = load_lanes(raw + i);
    const Lanes space = space_lanes(bytes);
    store_lanes(kept + i, ~(space & space_lanes(load_lanes(raw + i - 1))) & 1);
    store_lanes(normal + i, (bytes & ~space) | (space & ' '));
  }
}

// Goes backwards, since whether a blank counts depends on what follows it.
void mark_trailing_blanks(const char* raw, std::size_t size, char* kept) {
  for (std::size_t end = (size + kLanes - 1) / kLanes * kLanes; end > 0; end -= kLanes) {
    const std::size_t begin = end - kLanes;
    const Lanes blank = blank_lanes(load_lanes(raw + begin));
    const Lanes next = load_lanes(raw + begin + 1);
    const Lanes before_blank = blank & blank_lanes(next);
    store_lanes(kept + begin, ~(blank & lanes_equal(next, '\n')) & 1);
    if (!any_lane(before_blank)) continue;
    // A blank before a blank shares its fate. Masks, not branches, which would be mispredicted.
    char fate = kept[end];
    for (std::size_t lane = kLanes; lane-- > 0;) {
      fate = static_cast<char>(kept[begin + lane] & (fate | ~before_blank[lane]));
      kept[begin + lane] = fate;
    }
  }
}

// Moves the kept bytes to the front and returns their number.
std::size_t close_gaps(char* bytes, const char* kept, std::size_t size) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < size; i += kLanes) {
    if (!any_lane(load_lanes(kept + i) ^ 1)) {
      store_lanes(bytes + count, load_lanes(bytes + i));
      count += kLanes;
      continue;
    }
    // With no branch on the data, lines of a few bytes cost no more than long ones.
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      bytes[count] = bytes[i + lane];
      count += static_cast<unsigned char>(kept[i + lane]);
    }
  }
  return count;
}

void lower_letters(char* text, std::size_t size) {
  for (std::size_t i = 0; i < size; i += kLanes) {
    const Lanes bytes = load_lanes(text + i);
    store_lanes(text + i, bytes | (lanes_between(bytes, 'A', 'Z') & 0x20));
  }
}

}  // namespace

NormalForm::Drop NormalForm::dropped_by(const Comparison& how) {
  if (how.mode == Comparison::Mode::Lines) return Drop::TrailingBlanks;
  if (how.mode == Comparison::Mode::Exact || how.space_sensitive) return Drop::Nothing;
  return Drop::RepeatedSpace;
}

NormalForm::NormalForm(Reader& reader, Offset start, const Comparison& how)
    : reader_(reader),
      drop_(dropped_by(how)),
      ignore_case_(how.ignore_case),
      end_(drop_ == Drop::Nothing ? reader.size() : std::max(start, reader.content_end())),
      chunk_{start, start},
      previous_(start == 0 ? ' ' : static_cast<char>(reader.at(start - 1))),
      stride_((reader.capacity() / kLanes + 3) * kLanes),
      memory_(std::make_unique_for_overwrite<char[]>(kLanes + 3 * stride_)),
      raw_(memory_.get() + kLanes),
      kept_(raw_ + stride_),
      normal_(kept_ + stride_) {}

std::string_view NormalForm::pending() {
  while (pending_.empty() && chunk_.end < end_) read_chunk();
  return pending_;
}

Offset NormalForm::offset() const {
  if (pending_.empty()) return chunk_.end;
  std::ptrdiff_t consumed = pending_.data() - normal_;
  std::size_t i = 0;
  while ((consumed -= kept_[i]) >= 0) ++i;
  return chunk_.begin + i;
}

void NormalForm::read_chunk() {
  const std::string_view bytes = reader_.from(chunk_.end);
  const std::size_t size = std::min<Offset>(bytes.size(), end_ - chunk_.end);
  chunk_ = {chunk_.end, chunk_.end + size};
  std::memcpy(raw_, bytes.data(), size);
  std::memset(raw_ + size, 0, kLanes + 1);
  raw_[-1] = std::exchange(previous_, raw_[size - 1]);

  if (drop_ == Drop::RepeatedSpace) {
    mark_repeated_space(raw_, size, kept_, normal_);
  } else {
    std::memcpy(normal_, raw_, size + kLanes);
    std::memset(kept_, 1, size + kLanes);
  }
  if (drop_ == Drop::TrailingBlanks) {
    if (is_blank(previous_) && only_blanks_to_line_end(chunk_.end)) raw_[size] = '\n';
    mark_trailing_blanks(raw_, size, kept_);
  }
  if (ignore_case_) lower_letters(normal_, size);
  std::memset(kept_ + size, 0, kLanes);
  pending_ = {normal_, close_gaps(normal_, kept_, size)};
}

// The answer is remembered, or a run of blanks would be read again for each chunk that it spans.
bool NormalForm::only_blanks_to_line_end(Offset offset) {
  if (offset > blanks_end_) {
    blanks_end_ = reader_.skip(offset, [](int byte) { return is_blank(byte); });
    blanks_end_line_ = !in_token(reader_.at(blanks_end_));
  }
  return blanks_end_line_;
}

}  // namespace assay::check
