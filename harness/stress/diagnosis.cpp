#include "stress/diagnosis.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <span>

namespace assay::stress {
namespace {

using ErrorLines = std::span<const std::string_view>;

struct PlainWords {
  std::string_view sign;
  std::string_view cause;
};

// The first whose sign is in the report's first line counts.
constexpr auto kPlainWords = std::to_array<PlainWords>({
    {"signed integer overflow", "signed overflow"},
    {"negation of", "signed overflow"},
    {"division of", "signed overflow"},
    {"division by zero", "division by zero"},
    {"out of bounds", "index out of range"},
    {"insufficient space", "index out of range"},
    {"__n < ", "index out of range"},
    {"__pos <= ", "index out of range"},
    {"empty()", "use of an empty container"},
    {"shift", "shift out of range"},
    {"null pointer", "null pointer"},
    {"without returning a value", "missing return"},
    {"outside the range of representable", "number too large for its type"},
    {"heap-buffer-overflow", "access outside a heap block"},
    {"stack-buffer-", "access outside a local array"},
    {"global-buffer-overflow", "access outside a global array"},
    {"use-after-", "use of memory that is gone"},
    {"double-free", "memory freed twice"},
    {"stack-overflow", "stack overflow"},
    {"AddressSanitizer: SEGV", "bad memory access"},
    {"AddressSanitizer: ABRT", "call of abort()"},
    {"AddressSanitizer", "memory error"},
    {"terminate called", "uncaught exception"},
    {"runtime error: ", "undefined behaviour"},
    {"Assertion", "failed assertion"},
});

std::string_view text_after(std::string_view line, std::string_view mark) {
  const std::size_t at = line.find(mark);
  return at == std::string_view::npos ? line : line.substr(at + mark.size());
}

// Looks for "main.cpp:14" or `"main.py", line 14`.
bool read_place(std::string_view line, const Strings& files, Diagnosis& diagnosis) {
  for (const std::string& file : files) {
    for (const std::string_view between : {":", "\", line "}) {
      const std::size_t at = line.find(file + std::string(between));
      if (at == std::string_view::npos) continue;
      if (at > 0 && std::isalnum(static_cast<unsigned char>(line[at - 1])) != 0) continue;
      const std::string_view digits = line.substr(at + file.size() + between.size());
      const char* const end = digits.data() + digits.size();
      if (std::from_chars(digits.data(), end, diagnosis.line).ec != std::errc()) continue;
      diagnosis.file = file;
      return true;
    }
  }
  return false;
}

void read_first_place(ErrorLines report, const Strings& files, Diagnosis& diagnosis) {
  for (const std::string_view line : report) {
    if (read_place(line, files, diagnosis)) return;
  }
}

// "java.lang.ArithmeticException: / by zero", "IndexError: list index out of range".
Diagnosis name_exception(std::string_view line) {
  const std::string_view name = line.substr(0, line.find(':'));
  return {.cause = std::string(name.substr(name.rfind('.') + 1)),
          .detail = std::string(trim(line.substr(std::min(line.size(), name.size() + 1))))};
}

// The innermost call comes last, and then the exception.
Diagnosis read_traceback(ErrorLines report, const Strings& files) {
  const auto is_indented = [](std::string_view line) { return line.starts_with(' '); };
  const auto last = std::find_if_not(report.begin() + 1, report.end(), is_indented);
  Diagnosis diagnosis = name_exception(last == report.end() ? "exception" : *last);
  for (auto line = report.begin(); line != last; ++line) read_place(*line, files, diagnosis);
  return diagnosis;
}

Diagnosis read_java_exception(ErrorLines report, const Strings& files) {
  for (std::size_t i = report.size(); i-- > 0;) {
    if (!report[i].starts_with("Caused by: ")) continue;
    report = report.subspan(i);
    break;
  }
  const std::string_view mark = report[0].starts_with("Caused by: ") ? ": " : "\" ";
  Diagnosis diagnosis = name_exception(text_after(report[0], mark));
  read_first_place(report, files, diagnosis);
  return diagnosis;
}

Diagnosis read_native_report(ErrorLines report, const Strings& files) {
  const std::string_view first = report[0];
  const auto words = std::ranges::find_if(
      kPlainWords, [&](const PlainWords& each) { return contains(first, each.sign); });
  Diagnosis diagnosis{.cause = std::string(words->cause)};
  if (contains(first, "runtime error: ")) {
    diagnosis.detail = text_after(first, "runtime error: ");
  } else if (contains(first, "AddressSanitizer: ")) {
    // Addresses differ from run to run, and mean nothing to the reader.
    const std::string_view kind = text_after(first, "AddressSanitizer: ");
    diagnosis.detail = kind.substr(0, kind.find(" on "));
  } else if (contains(first, "terminate called")) {
    diagnosis.detail = text_after(first, "an instance of ");
    if (report.size() > 1 && contains(report[1], "what():")) {
      diagnosis.detail.append(": ").append(trim(text_after(report[1], "what():")));
    }
  } else {
    diagnosis.detail = first.substr(first.rfind("Assertion"));
  }
  read_first_place(report, files, diagnosis);
  return diagnosis;
}

bool starts_native_report(std::string_view line) {
  return contains(line, ": runtime error: ") || contains(line, "ERROR: AddressSanitizer: ") ||
         contains(line, "terminate called") ||
         (contains(line, ": Assertion ") && contains(line, " failed"));
}

std::optional<Diagnosis> read_any_report(ErrorLines lines, const Strings& files) {
  // Of several exceptions, the last is the one that ended the program.
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (contains(lines[i], "Traceback (most recent call last):")) {
      return read_traceback(lines.subspan(i), files);
    }
    if (contains(lines[i], "Exception in thread \"")) {
      return read_java_exception(lines.subspan(i), files);
    }
  }
  const auto start = std::ranges::find_if(lines, starts_native_report);
  if (start == lines.end()) return std::nullopt;
  return read_native_report({start, lines.end()}, files);
}

}  // namespace

std::optional<Diagnosis> diagnose(std::string_view standard_error, const Strings& files) {
  std::optional<Diagnosis> diagnosis = read_any_report(split(standard_error, '\n'), files);
  if (diagnosis) {
    diagnosis->cause = printable(diagnosis->cause, 80);
    diagnosis->detail = printable(diagnosis->detail, 300);
    diagnosis->file = printable(diagnosis->file);
  }
  return diagnosis;
}

}  // namespace assay::stress
