#pragma once

#include <cstdint>

namespace ledger {

inline constexpr int kMaxDays = 1'000'000;
inline constexpr int kMaxOperations = 100'000;
inline constexpr std::int64_t kMaxAmount = 2'000'000'000;  // Of either sign.

// The first number of an operation.
inline constexpr int kEntry = 1;
inline constexpr int kQuery = 2;

}  // namespace ledger
