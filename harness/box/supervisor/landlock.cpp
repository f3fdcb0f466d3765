#include "box/supervisor/landlock.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>

namespace assay::box::supervisor {
namespace {

// The kernel's interface is spelt out because its headers are often older than the kernel in use.
constexpr std::uint64_t kExecute = 1 << 0;
constexpr std::uint64_t kWriteFile = 1 << 1;
constexpr std::uint64_t kReadFile = 1 << 2;
constexpr std::uint64_t kReadFolder = 1 << 3;
constexpr std::uint64_t kRemoveFile = 1 << 5;
constexpr std::uint64_t kTruncate = 1 << 14;
constexpr std::uint64_t kTcpBindAndConnect = 3;
constexpr std::uint64_t kScopeSocketsAndSignals = 3;
constexpr int kRulePathBeneath = 1;

struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};

struct [[gnu::packed]] PathRule {
  std::uint64_t rights;
  std::int32_t file;
};

// Version 2 adds moving between folders, 3 truncation, and 5 ioctl on devices.
std::uint64_t file_rights_of(int version) {
  const int count = version >= 5 ? 16 : version >= 3 ? 15 : version == 2 ? 14 : 13;
  return (std::uint64_t{1} << count) - 1;
}

}  // namespace

Landlock::Landlock(const wire::Setup& setup)
    : version_(setup.landlock_version),
      handled_(file_rights_of(version_)),
      // A submission could go on using a deleted file where it would not be counted.
      work_rights_(setup.one_process ? handled_ & ~kRemoveFile : handled_) {
  const auto grant = [&](const std::string& path, std::uint64_t rights) {
    os::Fd file(::open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (::fstat(file.get(), &status) != 0) return;
    rules_.push_back({std::move(file), S_ISDIR(status.st_mode) ? rights | kReadFolder : rights});
  };
  for (const std::string& path : setup.visible) grant(path, kReadFile | kExecute);
  grant(setup.program, kReadFile | kExecute);
  grant("/dev/null", kReadFile | kWriteFile | kTruncate);
  for (const char* path : {"/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo"}) {
    grant(path, kReadFile);
  }
}

bool Landlock::enter(int work_folder) const {
  const RulesetAttributes attributes{.files = handled_,
                                     .network = version_ >= 4 ? kTcpBindAndConnect : 0,
                                     .scopes = version_ >= 6 ? kScopeSocketsAndSignals : 0};
  const os::Fd ruleset(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
  const auto add = [&](int file, std::uint64_t rights) {
    const PathRule rule{rights & handled_, file};
    return ::syscall(SYS_landlock_add_rule, ruleset.get(), kRulePathBeneath, &rule, 0) == 0;
  };
  const os::Fd self(::open("/proc/self", O_PATH | O_CLOEXEC));
  return ruleset && add(self.get(), kReadFile | kReadFolder) && add(work_folder, work_rights_) &&
         std::ranges::all_of(rules_,
                             [&](const Rule& rule) { return add(rule.file.get(), rule.rights); }) &&
         ::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace assay::box::supervisor
