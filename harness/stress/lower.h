#pragma once

#include <cstdint>
#include <functional>

namespace assay::stress {

// Offers numbers below `value` to `keep`, each lower than the last that it kept, and so homes in on
// the lowest that it will have. A value that cannot fall costs six offers at most.
void lower_number(std::uint64_t value, const std::function<bool(std::uint64_t)>& keep);

}  // namespace assay::stress
