#include "core/verdict.h"

#include <array>

namespace assay {
namespace {

struct VerdictName {
  std::string_view code;
  std::string_view meaning;
};

// In the order of the enumeration.
constexpr std::array<VerdictName, 8> kVerdictNames = {{
    {"AC", "accepted"},
    {"WA", "wrong answer"},
    {"TLE", "time limit exceeded"},
    {"MLE", "memory limit exceeded"},
    {"OLE", "output limit exceeded"},
    {"RTE", "run-time error"},
    {"CE", "compile error"},
    {"JE", "judge error"},
}};

}  // namespace

std::string_view to_string(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict)).code;
}

std::string_view describe(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict)).meaning;
}

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (kVerdictNames[i].code == code) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace assay
