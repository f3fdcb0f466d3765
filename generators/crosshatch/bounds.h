#pragma once

#include <string_view>

namespace crosshatch {

inline constexpr int kSide = 9;
inline constexpr int kCells = kSide * kSide;
inline constexpr std::string_view kSymbols = ".123456789";
inline constexpr char kEmpty = kSymbols[0];

}  // namespace crosshatch
