#include "box/advice.h"

#include <fmt/core.h>

#include <array>

#include "os/files.h"

namespace assay::embedded {
std::string_view apparmor_profile();
}

namespace assay::box {
namespace {

constexpr std::string_view kPackagedSupervisor = "/usr/libexec/assay/assay-box";

struct KernelSwitch {
  std::string_view name;
  std::string_view open_value;
};

// Each refuses user namespaces when it is 0.
constexpr std::array<KernelSwitch, 2> kKernelSwitches = {
    {{"kernel.unprivileged_userns_clone", "1"}, {"user.max_user_namespaces", "15000"}}};

struct LandlockGap {
  int closed_in;
  std::string_view text;
};

constexpr std::array<LandlockGap, 3> kLandlockGaps = {{
    {2, "let a program move a file between its own folders"},
    {3, "stop the emptying of files, so seccomp does"},
    {6, "confine signals, so seccomp lets none out"},
}};

std::string kernel_setting(const os::SystemFiles& system, std::string_view name) {
  const Path file = system.proc / "sys" / replace_all(std::string(name), ".", "/");
  return std::string(trim(os::read_system_file(file).value_or("")));
}

std::string way_to_namespaces(const Path& supervisor, const os::SystemFiles& system) {
  for (const KernelSwitch& setting : kKernelSwitches) {
    if (kernel_setting(system, setting.name) != "0") continue;
    return fmt::format("User namespaces are switched off. To allow them:\n  sudo sysctl {}={}\n",
                       setting.name, setting.open_value);
  }
  std::string text =
      "In Docker, the namespaces level needs these options of `docker run`:\n"
      "  --security-opt seccomp=unconfined --security-opt apparmor=unconfined\n"
      "  --security-opt systempaths=unconfined\n"
      "They weaken the container's own wall; the Landlock level needs none of them.\n";
  if (kernel_setting(system, "kernel.apparmor_restrict_unprivileged_userns") != "1") return text;
  return fmt::format(
      "AppArmor keeps user namespaces from programs that have no profile. Save this as\n"
      "/etc/apparmor.d/assay, then run `sudo apparmor_parser -r /etc/apparmor.d/assay`:\n\n{}\n{}",
      replace_all(std::string(embedded::apparmor_profile()), kPackagedSupervisor,
                  supervisor.native()),
      text);
}

std::string limits_of_landlock(int version) {
  std::string text =
      "Landlock cannot hide which files exist or how large they are, and threads and\n"
      "files are counted a moment after they are made.\n";
  for (const LandlockGap& gap : kLandlockGaps) {
    if (version >= gap.closed_in) continue;
    text += fmt::format("Before version {} it cannot {}.\n", gap.closed_in, gap.text);
  }
  return text;
}

}  // namespace

Strings advise(const Offer& offer, const os::SystemFiles& system) {
  Strings advice;
  if (!offer.namespaces) {
    advice.push_back(way_to_namespaces(offer.supervisor, system));
    advice.push_back(
        offer.landlock_version > 0
            ? limits_of_landlock(offer.landlock_version)
            : "The Landlock level needs Linux 5.13, with `landlock` among the modules in\n"
              "/sys/kernel/security/lsm (the boot option lsm=), and in Docker version 23.\n");
  }
  if (!offer.cgroup) {
    advice.emplace_back(
        "A cgroup makes time and memory exact for programs of several processes too:\n"
        "  systemd-run --user --scope -p Delegate=yes assay grade ...\n");
  }
  return advice;
}

}  // namespace assay::box
