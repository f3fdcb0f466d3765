#include "box/advice.h"

#include "testing/support.h"

namespace assay::box {
namespace {

std::string advice_on(const Offer& offer, const char* setting = "other", const char* value = "") {
  const Scratch proc;
  proc.write(Path("sys") / setting, value);
  std::string advice = join(advise(offer, {.proc = proc.path()}), "\n");
  for (const std::string_view line : split(advice, '\n')) EXPECT_LE(line.size(), 80) << line;
  return advice;
}

TEST(Advice, AMachineWithEverythingGetsNone) {
  EXPECT_EQ(advice_on({.namespaces = true, .cgroup = true}), "");
  EXPECT_THAT(advice_on({.namespaces = true}), HasSubstr("Delegate=yes"));
}

TEST(Advice, UbuntuGetsAProfileForThisVerySupervisor) {
  EXPECT_THAT(advice_on({.landlock_version = 4, .supervisor = "/home/a b/assay-box"},
                        "kernel/apparmor_restrict_unprivileged_userns", "1\n"),
              AllOf(HasSubstr(R"("/home/a b/assay-box" flags=(unconfined))"), HasSubstr("userns,"),
                    HasSubstr("apparmor_parser -r")));
}

TEST(Advice, ASwitchThatIsOffIsNamed) {
  EXPECT_THAT(advice_on({}, "user/max_user_namespaces", "0\n"),
              HasSubstr("sysctl user.max_user_namespaces="));
  EXPECT_THAT(advice_on({}, "kernel/unprivileged_userns_clone", "0\n"),
              HasSubstr("sysctl kernel.unprivileged_userns_clone=1"));
}

TEST(Advice, WithNoOtherCauseItGivesDockersOptions) {
  EXPECT_THAT(advice_on({}), AllOf(HasSubstr("seccomp=unconfined"), Not(HasSubstr("AppArmor"))));
}

TEST(Advice, OnlyTheGapsOfThisLandlockAreListed) {
  EXPECT_THAT(
      advice_on({.landlock_version = 2}),
      AllOf(Not(HasSubstr("version 2 it")), HasSubstr("version 3 it"), HasSubstr("version 6 it")));
  EXPECT_THAT(advice_on({.landlock_version = 6}), Not(HasSubstr("Before version")));
}

}  // namespace
}  // namespace assay::box
