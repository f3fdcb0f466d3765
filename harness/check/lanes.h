// Classes of bytes, one at a time and sixteen at a time. The compiler turns the vector type into
// SSE2, NEON or plain words, whichever the machine has.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace assay::check {

// The six white-space characters of the ICPC package format.
constexpr bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
// White space within a line.
constexpr bool is_blank(int byte) { return is_space(byte) && byte != '\n'; }
constexpr int fold_case(int byte) { return byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte; }

constexpr std::size_t kLanes = 16;
using Lanes [[gnu::vector_size(kLanes)]] = std::uint8_t;
using Halves [[gnu::vector_size(kLanes)]] = std::uint64_t;

inline Lanes load_lanes(const char* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, kLanes);
  return lanes;
}

inline void store_lanes(char* to, Lanes lanes) { std::memcpy(to, &lanes, kLanes); }

inline bool any_lane(Lanes lanes) { return (Halves(lanes)[0] | Halves(lanes)[1]) != 0; }

// Moves each byte `Steps` lanes on within its half, or back if that is negative. Zeros come in.
template <int Steps>
Lanes shift_halves(Lanes lanes) {
  constexpr int kBits = 8 * (Steps < 0 ? -Steps : Steps);
  constexpr bool kUp = (Steps > 0) == (std::endian::native == std::endian::little);
  return Lanes(kUp ? Halves(lanes) << kBits : Halves(lanes) >> kBits);
}

// Each of these has 0xff in the lanes that match, and 0 in the rest.
inline Lanes lanes_equal(Lanes bytes, std::uint8_t byte) { return Lanes(bytes == byte); }
inline Lanes lanes_between(Lanes bytes, std::uint8_t first, std::uint8_t last) {
  return Lanes(Lanes(bytes - first) <= static_cast<std::uint8_t>(last - first));
}
inline Lanes space_lanes(Lanes bytes) {
  return lanes_equal(bytes, ' ') | lanes_between(bytes, '\t', '\r');
}
inline Lanes blank_lanes(Lanes bytes) { return space_lanes(bytes) & ~lanes_equal(bytes, '\n'); }

}  // namespace assay::check
