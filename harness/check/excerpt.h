// Parts of a file, cut short and made printable.
#pragma once

#include <string>

#include "check/reader.h"
#include "core/result.h"

namespace assay::check {

// All of a short span, or about `width` bytes of a long one around `focus`, with "…" at each cut.
std::string cut_around(Reader& reader, Span span, Offset focus, std::size_t width);

// The line that holds `focus`, and a few on either side.
Excerpt::Side excerpt_around(Reader& reader, Offset focus, bool show_trailing_blanks);

// The line less the blanks at its end.
Span without_trailing_blanks(Reader& reader, Span line);

}  // namespace assay::check
