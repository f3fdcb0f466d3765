#include "data/stored_file.h"

#include "core/text.h"
#include "os/encoding.h"

namespace assay::data {
namespace {

constexpr Bytes kLookedAt = kib(32);

bool looks_untidy(std::string_view part) {
  if (contains(part, "\r") || part.ends_with('\x1a')) return true;
  // A cut may fall inside a character.
  constexpr std::size_t kLongestCharacter = 4;
  const std::size_t size = part.size();
  while (!part.empty()) {
    const bool at_cut = size == kLookedAt.count &&
                        (part.size() < kLongestCharacter || size - part.size() < kLongestCharacter);
    if ((part[0] & 0x80) == 0) {
      part.remove_prefix(1);
    } else if (!take_code_point(part) && !at_cut) {
      return true;
    }
  }
  return false;
}

// A file of two long lines may have no line end near either of its own.
bool first_line_ends_in_return(const os::File& file) {
  std::string block(kLookedAt.count, '\0');
  // Blocks overlap by a byte, so that CR and LF are seen together.
  for (std::uint64_t at = 0;; at += block.size() - 1) {
    const std::string_view part(block.data(), file.read_at(at, block.data(), block.size()));
    const std::size_t end = part.find('\n');
    if (end != std::string_view::npos) return part.substr(0, end).ends_with('\r');
    if (part.size() < block.size()) return false;
  }
}

}  // namespace

os::File open_stored_file(const Path& path) {
  os::File file = os::File::open(path);
  const std::string head = file.read(kLookedAt);
  if (!os::is_marked_or_wide(head)) {
    std::string tail;
    if (head.size() == kLookedAt.count) {
      tail.resize(kLookedAt.count);
      file.read_at(file.size().count - tail.size(), tail.data(), tail.size());
    }
    const bool untidy = looks_untidy(head) || looks_untidy(tail) ||
                        (!tail.empty() && !contains(head, "\n") && first_line_ends_in_return(file));
    if (!untidy || contains(head, {"\0", 1})) return file;
  }
  return os::File::in_memory(os::clean_text(file.read()));
}

os::File open_decoded(const Path& path) {
  os::File file = os::File::open(path);
  if (!os::is_marked_or_wide(file.read(kLookedAt))) return file;
  return os::File::in_memory(os::to_utf8(file.read()));
}

}  // namespace assay::data
