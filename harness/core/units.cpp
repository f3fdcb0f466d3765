#include "core/units.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <initializer_list>

#include "core/text.h"

namespace assay {
namespace {

struct Unit {
  std::string_view suffix;
  double factor;
};

// A non-negative number followed by one of the units, as a multiple of the smallest unit.
std::optional<double> parse_quantity(std::string_view text, std::initializer_list<Unit> units) {
  text = trim(text);
  const std::size_t number_end = text.find_last_of("0123456789.") + 1;
  const std::optional<double> number = parse_real(text.substr(0, number_end));
  const std::string suffix = to_lower(trim(text.substr(number_end)));
  if (!number || *number < 0) return std::nullopt;
  for (const Unit& unit : units) {
    if (unit.suffix == suffix && *number * unit.factor < 1e18) return *number * unit.factor;
  }
  return std::nullopt;
}

std::string without_trailing_zeros(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last) return std::nullopt;
  return value;
}

}  // namespace

Duration from_seconds(double seconds) { return Duration(std::llround(seconds * 1e6)); }

std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_number<std::int64_t>(text);
}

std::optional<double> parse_real(std::string_view text) {
  const std::optional<double> value = parse_number<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<Duration> parse_duration(std::string_view text) {
  const auto micros = parse_quantity(text, {{"", 1e6}, {"s", 1e6}, {"ms", 1e3}});
  if (!micros) return std::nullopt;
  return Duration(std::llround(*micros));
}

std::optional<Bytes> parse_bytes(std::string_view text) {
  constexpr double kKilo = 1 << 10;
  constexpr double kMega = 1 << 20;
  constexpr double kGiga = 1 << 30;
  const auto count = parse_quantity(text, {{"", kMega},
                                           {"k", kKilo},
                                           {"kb", kKilo},
                                           {"kib", kKilo},
                                           {"m", kMega},
                                           {"mb", kMega},
                                           {"mib", kMega},
                                           {"g", kGiga},
                                           {"gb", kGiga},
                                           {"gib", kGiga}});
  if (!count) return std::nullopt;
  return Bytes{static_cast<std::uint64_t>(*count)};
}

std::string to_string(Duration duration) {
  const double millis = to_milliseconds(duration);
  if (millis >= 999.5) return without_trailing_zeros(millis / 1000, 2) + " s";
  return fmt::format("{:.{}f} ms", millis, millis < 9.95 ? 1 : 0);
}

std::string to_string(Bytes bytes) {
  auto value = static_cast<double>(bytes.count);
  for (const char* unit : {" B", " KiB", " MiB"}) {
    if (value < 1023.5) return without_trailing_zeros(value, value < 100 ? 1 : 0) + unit;
    value /= 1024;
  }
  return without_trailing_zeros(value, 1) + " GiB";
}

}  // namespace assay
