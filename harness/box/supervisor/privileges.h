#pragma once

#include <string>

namespace assay::box::supervisor {

// Leaves root, if asked to, and gives up every capability for good. With namespaces the supervisor
// keeps the two that it needs to mount and to watch; they hold only inside the box, and a program
// loses them when it is executed.
void drop_privileges(bool drop_root, bool has_namespaces);

// Adds a seccomp filter to this process. Returns what the system call does.
long load_filter(const std::string& program);

}  // namespace assay::box::supervisor
