#pragma once

namespace colorball {

inline constexpr int kMaxBalls = 200'000;  // Colours run from 1 to the number of balls.
inline constexpr int kMaxSize = 2000;

}  // namespace colorball
