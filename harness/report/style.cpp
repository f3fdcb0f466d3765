#include "report/style.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "os/machine.h"

namespace assay::report {
namespace {

struct Span {
  char32_t first;
  char32_t last;
  std::size_t columns;
};

// The terminal's locale is unknown, so wcwidth() cannot be asked.
constexpr std::array<Span, 11> kUnusualWidths = {{{0x0300, 0x036f, 0},
                                                  {0x1100, 0x115f, 2},
                                                  {0x1160, 0x11ff, 0},
                                                  {0x2e80, 0xa4cf, 2},
                                                  {0xac00, 0xd7a3, 2},
                                                  {0xf900, 0xfaff, 2},
                                                  {0xfe00, 0xfe0f, 0},
                                                  {0xff00, 0xff60, 2},
                                                  {0xffe0, 0xffe6, 2},
                                                  {0x1f300, 0x1faff, 2},
                                                  {0x20000, 0x3fffd, 2}}};

std::size_t take_columns(std::string_view& text) {
  if (text.starts_with("\x1b[")) {
    text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
    return 0;
  }
  const char32_t c = take_code_point(text).value_or('?');
  for (const Span& span : kUnusualWidths) {
    if (c >= span.first && c <= span.last) return span.columns;
  }
  return 1;
}

}  // namespace

Style Style::of(int fd) {
  Style style;
  if (::isatty(fd) == 0) return style;
  style.colour = !os::environment("NO_COLOR") && os::environment("TERM") != "dumb";
  winsize size{};
  if (::ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    style.width = std::max<std::size_t>(size.ws_col, 40);
  }
  return style;
}

std::string Style::paint(std::string_view code, std::string_view text) const {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string Style::verdict(Verdict verdict) const {
  const std::string_view code = to_string(verdict);
  return verdict == Verdict::AC ? good(code) : verdict == Verdict::JE ? notable(code) : bad(code);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += take_columns(text);
  return width;
}

std::string pad(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string cut(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::string_view rest = text;
  std::size_t kept = 0;
  for (std::size_t used = 0; (used += take_columns(rest)) < width;)
    kept = text.size() - rest.size();
  return std::string(text.substr(0, kept)) + "…";
}

std::string indent(std::string_view text, std::string_view prefix) {
  std::string out;
  for (const std::string_view line : split(text, '\n')) {
    out.append(line.empty() ? "" : prefix).append(line).append("\n");
  }
  return out;
}

std::string wrap(std::string_view text, std::size_t width, std::string_view prefix) {
  std::string out;
  std::string line;
  for (const std::string& word : split_words(text)) {
    if (!line.empty() && display_width(line) + 1 + display_width(word) > width) {
      out += std::exchange(line, "") + "\n";
    }
    line.append(line.empty() ? prefix : " ").append(word);
  }
  return line.empty() ? out : out + line + "\n";
}

std::string table(const std::vector<Strings>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths;
  for (const Strings& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row[i]));
  }
  std::string out;
  for (const Strings& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string space(widths[i] - display_width(row[i]), ' ');
      line +=
          (i < alignment.size() && alignment[i] == 'r' ? space + row[i] : row[i] + space) + "  ";
    }
    out += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return out;
}

std::string definitions(const std::vector<std::pair<std::string, std::string>>& entries,
                        std::size_t width) {
  std::size_t column = 0;
  for (const auto& entry : entries) column = std::max(column, display_width(entry.first) + 4);
  const std::string margin(column, ' ');
  std::string out;
  for (const auto& [term, meaning] : entries) {
    const std::string text = wrap(meaning, width, margin);
    out += text.empty() ? "  " + term + "\n" : pad("  " + term, column) + text.substr(column);
  }
  return out;
}

}  // namespace assay::report
