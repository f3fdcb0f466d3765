// The text that a family writes. It is printed only once the family has succeeded.
#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace assay::kit {

// A value is an integer, a Count, a char, a string, or a pair or container of values.
class Output {
 public:
  // The values with one space between them, then a newline.
  template <typename... Values>
  void line(const Values&... values) {
    [[maybe_unused]] bool first = true;
    (put(values, first), ...);
    text_ += '\n';
  }

  // One line for each item.
  template <typename Items>
  void lines(const Items& items) {
    for (const auto& item : items) line(item);
  }

  // The values with nothing between or after them. A container's items are still spaced.
  template <typename... Values>
  void write(const Values&... values) {
    bool first = true;
    ((first = true, put(values, first)), ...);
  }

  const std::string& text() const& { return text_; }
  std::string text() && { return std::move(text_); }

 private:
  template <typename Value>
  void put(const Value& value, bool& first) {
    static_assert(!std::is_floating_point_v<Value>, "build decimals from integers, to be portable");
    if constexpr (std::is_same_v<Value, char> ||
                  std::is_convertible_v<const Value&, std::string_view>) {
      if (!std::exchange(first, false)) text_ += ' ';
      text_ += value;
    } else if constexpr (std::is_convertible_v<const Value&, std::int64_t>) {
      static_assert(!std::is_scalar_v<Value> || sizeof(Value) <= 8, "an integer has 64 bits");
      if (!std::exchange(first, false)) text_ += ' ';
      using Wide = std::conditional_t<std::is_unsigned_v<Value>, std::uint64_t, std::int64_t>;
      char digits[20];
      const char* end = std::to_chars(digits, digits + sizeof digits, static_cast<Wide>(value)).ptr;
      text_.append(digits, end - digits);
    } else if constexpr (requires { value.second; }) {
      put(value.first, first);
      put(value.second, first);
    } else {
      for (const auto& item : value) put(item, first);
    }
  }

  std::string text_;
};

}  // namespace assay::kit
