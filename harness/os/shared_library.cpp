#include "os/shared_library.h"

#include <dlfcn.h>

#include "core/error.h"

namespace assay::os {

SharedLibrary::SharedLibrary(const char* file_name, const char* package)
    : file_name_(file_name), handle_(::dlopen(file_name, RTLD_LAZY | RTLD_LOCAL)) {
  if (handle_ == nullptr) throw JudgeError("{}; install the package {}", ::dlerror(), package);
}

void* SharedLibrary::address_of(const char* name) const {
  void* address = ::dlsym(handle_, name);
  if (address == nullptr) throw JudgeError("{} lacks {}; install a newer one", file_name_, name);
  return address;
}

}  // namespace assay::os
