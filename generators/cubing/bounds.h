#pragma once

#include <string_view>

namespace cubing {

inline constexpr int kMaxCases = 100;
inline constexpr int kMaxMoves = 1000;
inline constexpr std::string_view kFaces = "UDFBLR";  // Opposite faces are side by side.
inline constexpr std::string_view kDirections = "+-";

}  // namespace cubing
