// The random stream and the arithmetic of ranges. Integers only, so that every compiler and
// standard library gives the same results.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace assay::kit {
namespace detail {

constexpr int bit_width(std::uint64_t value) {
  int bits = 0;
  for (; value != 0; value >>= 1) ++bits;
  return bits;
}

[[noreturn, gnu::cold]] inline void refuse_empty_range(std::int64_t low, std::int64_t high) {
  throw std::invalid_argument("the range " + std::to_string(low) + ".." + std::to_string(high) +
                              " is empty");
}

// `high - low`, which may not fit a signed integer. Throws if the range is empty.
inline std::uint64_t width(std::int64_t low, std::int64_t high) {
  if (low > high) refuse_empty_range(low, high);
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

constexpr std::int64_t add(std::int64_t value, std::uint64_t steps) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) + steps);
}

constexpr std::int64_t subtract(std::int64_t value, std::uint64_t steps) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) - steps);
}

// How far low..high, which has zero strictly inside, reaches on both sides of zero.
constexpr std::uint64_t common_reach(std::int64_t low, std::int64_t high) {
  const std::uint64_t below = 0 - static_cast<std::uint64_t>(low);
  const auto above = static_cast<std::uint64_t>(high);
  return below < above ? below : above;
}

// The value at `offset` when low..high is ordered by distance from zero: 0, 1, -1, 2, -2, ...
constexpr std::int64_t value_at(std::uint64_t offset, std::int64_t low, std::int64_t high) {
  if (low >= 0) return add(low, offset);
  if (high <= 0) return subtract(high, offset);
  const std::uint64_t reach = common_reach(low, high);
  if (offset <= 2 * reach) {
    return offset % 2 == 1 ? add(1, offset / 2) : subtract(0, offset / 2);
  }
  const bool positives_remain = static_cast<std::uint64_t>(high) > reach;
  return positives_remain ? add(0, offset - reach) : subtract(0, offset - reach);
}

// The inverse of value_at.
constexpr std::uint64_t offset_of(std::int64_t value, std::int64_t low, std::int64_t high) {
  const auto bits = static_cast<std::uint64_t>(value);
  if (low >= 0) return bits - static_cast<std::uint64_t>(low);
  if (high <= 0) return static_cast<std::uint64_t>(high) - bits;
  const std::uint64_t reach = common_reach(low, high);
  const std::uint64_t distance = value < 0 ? 0 - bits : bits;
  if (distance > reach) return distance + reach;
  return value > 0 ? 2 * distance - 1 : 2 * distance;
}

// About (whole + 1) to the power (percent / 100), less one: 0 at 0 and `whole` at 100. The
// logarithm is in fixed point, and linear between powers of two.
constexpr std::uint64_t geometric_share(std::uint64_t whole, int percent) {
  if (percent >= 100) return whole;
  constexpr int kPoint = 16;
  constexpr std::uint64_t kOne = std::uint64_t{1} << kPoint;
  const auto shift = [](std::uint64_t value, int by) {
    return by < 0 ? value >> -by : value << by;
  };
  const std::uint64_t values = whole == UINT64_MAX ? whole : whole + 1;
  const int top = bit_width(values) - 1;
  const std::uint64_t log = top * kOne + shift(values, kPoint - top) - kOne;
  const std::uint64_t share = log * percent / 100;
  return shift(kOne + share % kOne, static_cast<int>(share / kOne) - kPoint) - 1;
}

}  // namespace detail

// Fresh randomness (SplitMix64), which is never recorded. A generator meets it only inside
// Source::biased.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  // Uniform over 0..most.
  std::uint64_t up_to(std::uint64_t most) {
    std::uint64_t mask = most;
    for (int by = 1; by < 64; by *= 2) mask |= mask >> by;
    while (true) {
      state_ += 0x9e3779b97f4a7c15;
      const std::uint64_t value = mix(state_) & mask;
      if (value <= most) return value;
    }
  }

  // Uniform over low..high.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return detail::add(low, up_to(detail::width(low, high)));
  }

  // Seeks the places where programs break: the ends, zero, and the powers of two.
  std::int64_t edgy(std::int64_t low, std::int64_t high) {
    const std::uint64_t width = detail::width(low, high);
    const std::uint64_t near = width < 3 ? width : 3;
    switch (up_to(9)) {
      case 0:
      case 1:
        return low;
      case 2:
      case 3:
        return high;
      case 4:
        return detail::add(low, up_to(near));
      case 5:
        return detail::subtract(high, up_to(near));
      case 6:
        return detail::value_at(up_to(near), low, high);
      case 7:
        return near_power_of_two(low, high);
      default:
        return between(low, high);
    }
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::int64_t near_power_of_two(std::int64_t low, std::int64_t high) {
    const std::int64_t farthest = detail::value_at(detail::width(low, high), low, high);
    const auto bits = static_cast<std::uint64_t>(farthest);
    const int top = detail::bit_width((farthest < 0 ? 0 - bits : bits) | 1) - 1;
    const std::uint64_t power = std::uint64_t{1} << up_to(top);
    const std::uint64_t distance = power + up_to(2) - 1;
    const bool negative = low < 0 && (high <= 0 || up_to(1) == 1);
    const std::int64_t value = negative ? detail::subtract(0, distance) : detail::add(0, distance);
    return low <= value && value <= high ? value : between(low, high);
  }

  std::uint64_t state_;
};

}  // namespace assay::kit
