// Errors in how a generator was called, and the helpers that word them.
//
// Throughout the kit, code that runs once is marked cold because that makes it quicker to compile.
#pragma once

#include <charconv>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace assay::kit {

// The caller asked for something impossible; the generator exits with 2. A family throws this when
// its parameters cannot hold together.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace detail {

[[gnu::cold]] inline std::string hex(unsigned char byte) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  return {kDigits[byte / 16], kDigits[byte % 16]};
}

// A JSON string, which is also safe to show in a terminal.
[[gnu::cold]] inline std::string quote(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x20 || byte == 0x7f) {
      result += "\\u00" + hex(byte);
      continue;
    }
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter;
  }
  return result + '"';
}

// Nothing unless all of `text` is a decimal number that fits.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace detail
}  // namespace assay::kit
