#include <assay/validator.h>

#include <cstdint>

#include "bounds.h"

namespace ledger {
namespace {

using assay::kit::varying;

void read_input(assay::kit::Reader& in) {
  const auto days = in.integer("N", 1, kMaxDays);
  in.space();
  const auto operations = in.integer("Q", 1, kMaxOperations);
  in.newline();
  for (std::int64_t done = 0; done < operations; ++done) {
    const bool is_entry = in.integer("type", kEntry, kQuery) == kEntry;
    in.space();
    const auto day = in.integer(is_entry ? "day" : "first day", 1, varying(days));
    in.space();
    if (is_entry) {
      in.integer("amount", -kMaxAmount, kMaxAmount);
    } else {
      in.integer("last day", varying(day), varying(days));
    }
    in.newline();
  }
}

}  // namespace
}  // namespace ledger

int main(int argc, char** argv) {
  return assay::kit::run_validator(argc, argv, ledger::read_input);
}
