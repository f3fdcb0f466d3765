#include "check/excerpt.h"

#include <algorithm>

#include "core/text.h"

namespace assay::check {
namespace {

constexpr std::uint64_t kContextLines = 2;
constexpr std::size_t kExcerptWidth = 36;  // two fit side by side in 80 columns

// Moves a cut back, so that it does not fall inside a UTF-8 character.
Offset character_start(Reader& reader, Offset offset, Offset least) {
  for (int steps = 0; steps < 3 && offset > least && (reader.at(offset) & 0xc0) == 0x80; ++steps) {
    --offset;
  }
  return offset;
}

}  // namespace

std::string cut_around(Reader& reader, Span span, Offset focus, std::size_t width) {
  Span shown = span;
  if (span.size() > width) {
    const Offset lead = std::clamp(focus, span.begin, span.end) - span.begin;
    if (lead > width / 2) {
      shown.begin = character_start(reader, span.begin + lead - width / 2, span.begin);
    }
    if (shown.size() > width) shown.end = character_start(reader, shown.begin + width, shown.begin);
  }
  return (shown.begin > span.begin ? "…" : "") + printable(reader.slice(shown)) +
         (shown.end < span.end ? "…" : "");
}

Span without_trailing_blanks(Reader& reader, Span line) {
  return {line.begin, reader.skip_back(line.end, [](int byte) { return is_blank(byte); })};
}

Excerpt::Side excerpt_around(Reader& reader, Offset focus, bool show_trailing_blanks) {
  Excerpt::Side side;
  side.first_line = side.differing_line = reader.line_number(focus);
  const auto show = [&](Span line, Offset centre) {
    if (!show_trailing_blanks) line = without_trailing_blanks(reader, line);
    return cut_around(reader, line, centre, kExcerptWidth);
  };

  const Span middle = reader.line_at(focus);
  for (Span line = middle; line.begin > 0 && side.lines.size() < kContextLines; --side.first_line) {
    line = reader.line_at(line.begin - 1);
    side.lines.insert(side.lines.begin(), show(line, line.begin));
  }
  if (middle.begin < reader.size()) side.lines.push_back(show(middle, focus));
  Span line = middle;
  for (std::uint64_t after = 0; after < kContextLines && line.end + 1 < reader.size(); ++after) {
    line = reader.line_at(line.end + 1);
    side.lines.push_back(show(line, line.begin));
  }
  return side;
}

}  // namespace assay::check
