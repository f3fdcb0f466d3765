#pragma once

#include "box/protocol.h"

namespace assay::box::supervisor {

// Enters the box, then answers assay's requests until it hangs up or the box fails.
void serve(const wire::Setup& setup);

}  // namespace assay::box::supervisor
