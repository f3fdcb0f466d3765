#pragma once

#include <optional>
#include <string_view>

namespace assay {

// JE is a fault of the judge or of the problem. It says nothing about the submission.
enum class Verdict { AC, WA, TLE, MLE, OLE, RTE, CE, JE };

// "WA".
std::string_view to_string(Verdict verdict);
// "wrong answer".
std::string_view describe(Verdict verdict);
std::optional<Verdict> parse_verdict(std::string_view code);

}  // namespace assay
