#pragma once

#include "os/file.h"

namespace assay::data {

// Opens a test's input or answer as if it had been saved on Linux: in UTF-8, with no byte-order
// mark, and with LF for CRLF. Only the file's ends and its first line end are looked at to decide,
// so a clean one of any size costs next to nothing. A file that is not text is left as it is.
os::File open_stored_file(const Path& path);

// Only undoes a byte-order mark and UTF-16, which is all that a comparison needs.
os::File open_decoded(const Path& path);

}  // namespace assay::data
