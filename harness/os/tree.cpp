#include "os/tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <string_view>

#include "os/fd.h"

namespace assay::os {
namespace {

constexpr int kOpenFolder = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

// Moves the folder's subfolders up into `top` and deletes the rest, so that no depth of nesting
// needs recursion or more than two descriptors.
bool dissolve(int top, const std::string& name, unsigned long& moved) {
  ::fchmodat(top, name.c_str(), 0700, 0);
  const Fd folder(::openat(top, name.c_str(), kOpenFolder));
  for (const std::string& child : names_in(folder.get())) {
    if (::unlinkat(folder.get(), child.c_str(), 0) == 0) continue;
    if (errno != EISDIR) return false;
    ::fchmodat(folder.get(), child.c_str(), 0700, 0);
    while (::renameat(folder.get(), child.c_str(), top, std::to_string(moved++).c_str()) != 0) {
      if (errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR) return false;
    }
  }
  return ::unlinkat(top, name.c_str(), AT_REMOVEDIR) == 0;
}

}  // namespace

std::vector<std::string> names_in(int folder) {
  std::vector<std::string> names;
  const int own = ::openat(folder, ".", kOpenFolder);
  DIR* const stream = own < 0 ? nullptr : ::fdopendir(own);
  if (stream == nullptr) return names;
  while (const dirent* entry = ::readdir(stream)) {
    const std::string_view name = static_cast<const char*>(entry->d_name);
    if (name != "." && name != "..") names.emplace_back(name);
  }
  ::closedir(stream);
  return names;
}

bool empty_tree(int folder) {
  unsigned long moved = 0;
  for (auto names = names_in(folder); !names.empty(); names = names_in(folder)) {
    for (const std::string& name : names) {
      if (::unlinkat(folder, name.c_str(), 0) == 0 || errno == ENOENT) continue;
      if (errno != EISDIR || !dissolve(folder, name, moved)) return false;
    }
  }
  return true;
}

bool remove_tree(const char* path) {
  const Fd folder(::open(path, kOpenFolder));
  if (!folder) return errno == ENOENT || ::unlink(path) == 0;
  ::fchmod(folder.get(), 0700);
  return empty_tree(folder.get()) && ::rmdir(path) == 0;
}

}  // namespace assay::os
