// A library that is loaded when it is first needed. Linking one that brings many others with it
// would slow every start of assay, for the sake of the few commands that use it.
#pragma once

#include <string>

namespace assay::os {

// It is never unloaded, so its functions stay valid. Both members throw JudgeError.
class SharedLibrary {
 public:
  // `package` is what to tell the user to install.
  SharedLibrary(const char* file_name, const char* package);

  template <typename Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address_of(name));
  }

 private:
  void* address_of(const char* name) const;

  std::string file_name_;
  void* handle_;
};

}  // namespace assay::os
