// How text is laid out and coloured for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"
#include "core/verdict.h"

namespace assay::report {

struct Style {
  // Colour only on a terminal, and never if NO_COLOR is set.
  static Style of(int fd);

  bool colour = false;
  std::size_t width = 80;

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string faint(std::string_view text) const { return paint("2", text); }
  std::string good(std::string_view text) const { return paint("1;32", text); }
  std::string bad(std::string_view text) const { return paint("1;31", text); }
  std::string notable(std::string_view text) const { return paint("1;33", text); }
  // The verdict's code, in its colour.
  std::string verdict(Verdict verdict) const;

 private:
  std::string paint(std::string_view code, std::string_view text) const;
};

// The columns that printable text takes: two for Hangul, none for a colour code.
std::size_t display_width(std::string_view text);
std::string pad(std::string_view text, std::size_t width);
// Cut to `width` columns, ending in "…" if anything was lost. The text has no colour codes.
std::string cut(std::string_view text, std::size_t width);
// Each line with `prefix` before it and a line feed after it.
std::string indent(std::string_view text, std::string_view prefix);
// Breaks a paragraph at spaces, into lines that start with `prefix` and fit `width`.
std::string wrap(std::string_view text, std::size_t width, std::string_view prefix = "");

// Lines of aligned cells. `alignment` has an 'r' for each column that goes to the right.
std::string table(const std::vector<Strings>& rows, std::string_view alignment = "");
// Terms on the left, and on the right what they mean, wrapped to `width`.
std::string definitions(const std::vector<std::pair<std::string, std::string>>& entries,
                        std::size_t width);

}  // namespace assay::report
