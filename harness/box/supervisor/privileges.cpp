#include "box/supervisor/privileges.h"

#include <grp.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

#include "box/protocol.h"
#include "box/supervisor/failure.h"

namespace assay::box::supervisor {

void drop_privileges(bool drop_root, bool has_namespaces) {
  if (drop_root) {
    must(::prctl(PR_SET_KEEPCAPS, 1), "prepare to leave root");
    must(::setgroups(0, nullptr), "leave root's groups");
    must(::setresgid(wire::kNobody, wire::kNobody, wire::kNobody), "leave root's group");
    must(::setresuid(wire::kNobody, wire::kNobody, wire::kNobody), "leave root");
  }
  const std::uint32_t kept = has_namespaces ? 1U << CAP_SYS_ADMIN | 1U << CAP_SYS_PTRACE : 0;
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, 2> sets{{{.effective = kept, .permitted = kept}}};
  must(::syscall(SYS_capset, &header, sets.data()), "drop its capabilities");
  must(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
}

long load_filter(const std::string& program) {
  const sock_fprog filter{
      .len = static_cast<unsigned short>(program.size() / sizeof(sock_filter)),
      .filter = reinterpret_cast<sock_filter*>(const_cast<char*>(program.data()))};
  // Without the flag, older kernels slow a filtered program down, which would distort its time.
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
}

}  // namespace assay::box::supervisor
