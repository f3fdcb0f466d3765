#include "os/cancel.h"

#include <sys/eventfd.h>

#include "core/error.h"
#include "os/file.h"

namespace assay::os {

Cancellation::Cancellation() : event_(::eventfd(0, EFD_CLOEXEC)) {
  if (!event_) throw_errno("create an event");
}

void Cancellation::request() {
  if (!requested_.exchange(true)) ::eventfd_write(event_.get(), 1);
}

void Cancellation::check() const {
  if (requested()) throw Cancelled();
}

}  // namespace assay::os
