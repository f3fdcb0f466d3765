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
    const Lanes second = load_lanes(raw + begin + 2);
    const Lanes pair = blank & blank_lanes(next);
    const Lanes trailing = (blank & lanes_equal(next, '\n')) | (pair & lanes_equal(second, '\n'));
    store_lanes(kept + begin, ~trailing & 1);
    const Lanes in_long_run = pair & blank_lanes(second);
    if (!any_lane(in_long_run)) continue;
    // Each of these shares the fate of the blank after it.
    char fate = kept[end];
    for (std::size_t lane = kLanes; lane-- > 0;) {
      fate = static_cast<char>(kept[begin + lane] & (fate | ~in_long_run[lane]));
      kept[begin + lane] = fate;
    }
  }
}

// Moves each byte towards the front of its half if `distances` has this bit set for it.
template <int Step>
void move_lanes(Lanes& bytes, Lanes& distances) {
  const Lanes moving = lanes_equal(distances & std::uint8_t{Step}, Step);
  bytes = (bytes & ~moving) | shift_halves<-Step>(bytes & moving);
  distances = (distances & ~moving) | shift_halves<-Step>(distances & moving);
}

// Moves the kept bytes to the front and returns their number. A byte must move by the number of
// gaps before it, which is done one bit of that number at a time. Since nothing branches on where
// the gaps are, lines of a few bytes cost no more than long ones.
std::size_t close_gaps(char* text, const char* kept, std::size_t size) {
  constexpr std::size_t kHalf = kLanes / 2;
  std::size_t count = 0;
  for (std::size_t i = 0; i < size; i += kLanes) {
    Lanes bytes = load_lanes(text + i);
    Lanes gaps = load_lanes(kept + i) ^ 1;
    if (!any_lane(gaps)) {
      store_lanes(text + count, bytes);
      count += kLanes;
      continue;
    }
    const Lanes keep = lanes_equal(gaps, 0);
    gaps += shift_halves<1>(gaps);
    gaps += shift_halves<2>(gaps);
    gaps += shift_halves<4>(gaps);
    Lanes distances = gaps & keep;
    bytes &= keep;
    move_lanes<1>(bytes, distances);
    move_lanes<2>(bytes, distances);
    move_lanes<4>(bytes, distances);
    const std::uint64_t front = Halves(bytes)[0];
    const std::uint64_t back = Halves(bytes)[1];
    std::memcpy(text + count, &front, kHalf);
    count += kHalf - gaps[kHalf - 1];
    std::memcpy(text + count, &back, kHalf);
    count += kHalf - gaps[kLanes - 1];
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
  std::memset(raw_ + size, 0, kLanes + 2);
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
