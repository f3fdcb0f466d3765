#include "os/machine.h"

#include "os/cache.h"
#include "testing/support.h"

namespace assay::os {
namespace {

// Sets a variable of the environment, or unsets it, until the end of the scope.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::optional<std::string>& value)
      : name_(name), before_(environment(name)) {
    assign(value);
  }
  ~ScopedVariable() { assign(before_); }

 private:
  void assign(const std::optional<std::string>& value) const {
    value ? ::setenv(name_, value->c_str(), 1) : ::unsetenv(name_);
  }

  const char* name_;
  std::optional<std::string> before_;
};

class Machine : public ::testing::Test {
 protected:
  Machine() { scratch_.write("proc/meminfo", "MemTotal: 9 kB\nMemAvailable:  1048576 kB\n"); }

  Scratch scratch_;
  SystemFiles system_{scratch_ / "proc", scratch_ / "cgroup"};
};

TEST_F(Machine, AQuotaOnAnyParentLimitsTheCores) {
  const int all = usable_cores(system_);
  if (all < 2) GTEST_SKIP() << "one core cannot be limited further";
  scratch_.write("proc/self/cgroup", "0::/a/b\n");
  scratch_.write("cgroup/a/b/cpu.max", "max 100000\n");
  EXPECT_EQ(usable_cores(system_), all);
  for (const char* quota : {"150000 100000\n", "1000 100000\n"}) {
    scratch_.write("cgroup/a/cpu.max", quota);
    EXPECT_EQ(usable_cores(system_), 1);
  }
}

TEST_F(Machine, AVersionOneQuotaLimitsTheCores) {
  const int all = usable_cores(system_);
  if (all < 2) GTEST_SKIP() << "one core cannot be limited further";
  scratch_.write("proc/self/cgroup", "5:cpuset:/x\n4:cpu,cpuacct:/a\n");
  scratch_.write("cgroup/cpu/a/cpu.cfs_period_us", "100000\n");
  scratch_.write("cgroup/cpu/a/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(usable_cores(system_), all);
  scratch_.write("cgroup/cpu/a/cpu.cfs_quota_us", "100000\n");
  EXPECT_EQ(usable_cores(system_), 1);
}

TEST_F(Machine, MemoryIsTheLeastThatTheKernelAndTheCgroupsOffer) {
  scratch_.write("proc/self/cgroup", "0::/pod.slice:runtime:id\n");
  scratch_.write("cgroup/memory.max", "max\n");
  EXPECT_EQ(available_memory(system_), mib(1024));
  scratch_.write("cgroup/pod.slice:runtime:id/memory.max", "536870912\n");
  EXPECT_EQ(available_memory(system_), mib(512));
}

TEST_F(Machine, WhatACgroupHoldsIsNotAvailableButItsPageCacheIs) {
  scratch_.write("proc/self/cgroup", "0::/\n");
  scratch_.write("cgroup/memory.max", "1000\n");
  scratch_.write("cgroup/memory.stat", "anon 100\nfile 800\nshmem 20\n");
  EXPECT_EQ(available_memory(system_), Bytes{880});
  scratch_.write("cgroup/memory.stat", "anon 1001\n");
  EXPECT_EQ(available_memory(system_), Bytes{0});

  scratch_.write("proc/self/cgroup", "3:memory:/\n");
  scratch_.write("cgroup/memory/memory.limit_in_bytes", "1000\n");
  scratch_.write("cgroup/memory/memory.stat", "rss 1\nshmem 2\ntotal_rss 300\ntotal_shmem 40\n");
  EXPECT_EQ(available_memory(system_), Bytes{660});
}

TEST_F(Machine, MissingKernelFilesAreNoObstacle) {
  EXPECT_EQ(available_memory({scratch_ / "none", scratch_ / "none"}), largest_allocation());
}

TEST_F(Machine, OnlyExecutableFilesInAbsoluteFoldersAreOnThePath) {
  write_file(scratch_ / "a/tool", "", 0700);
  write_file(scratch_ / "b/tool", "", 0600);
  make_folders(scratch_ / "c/tool");
  write_file(scratch_ / "d/tool", "", 0700);
  const ScopedVariable path(
      "PATH", fmt::format("{0}/d::{0}/b:{0}/c:{1}:{0}/a:{0}/d", scratch_.path().string(),
                          fs::relative(scratch_ / "a").string()));
  EXPECT_THAT(find_on_path("tool"), ElementsAre(scratch_ / "d/tool", scratch_ / "a/tool"));
}

TEST_F(Machine, AnEmptyOrRelativeXdgFolderIsIgnored) {
  const ScopedVariable home("HOME", "/home/user");
  for (const char* value : {"", "cache"}) {
    const ScopedVariable folder("XDG_CACHE_HOME", value);
    EXPECT_EQ(user_folder("XDG_CACHE_HOME", ".cache"), "/home/user/.cache");
  }
}

TEST_F(Machine, TheEnvironmentPlacesAndBoundsTheCache) {
  const Path base = fs::canonical(scratch_.path());
  const ScopedVariable no_home("HOME", std::nullopt);
  const ScopedVariable no_folder("XDG_CACHE_HOME", std::nullopt);
  const ScopedVariable no_cache("ASSAY_CACHE", std::nullopt);
  const ScopedVariable size("ASSAY_CACHE_SIZE", "1G");
  EXPECT_THAT(error_of([] { Cache::from_environment(); }), HasSubstr("set ASSAY_CACHE"));
  const ScopedVariable folder("XDG_CACHE_HOME", base);
  EXPECT_EQ(Cache::from_environment().root(), base / "assay");
  const ScopedVariable cache("ASSAY_CACHE", base / "own");
  EXPECT_EQ(Cache::from_environment().root(), base / "own");
  EXPECT_EQ(Cache::from_environment().bound(), mib(1024));
}

}  // namespace
}  // namespace assay::os
