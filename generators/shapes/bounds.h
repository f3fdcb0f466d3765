#pragma once

namespace shapes {

// For the number of rows and the number of columns alike.
inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 1000;

}  // namespace shapes
