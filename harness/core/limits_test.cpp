#include "core/limits.h"

#include "testing/support.h"

namespace assay {
namespace {

using namespace std::chrono_literals;

TEST(Limits, AnAllowanceMultipliesAndThenAdds) {
  const Limits limits =
      Allowance{3, 2s, 2, mib(32)}.applied_to({.time = 500ms, .memory = mib(128)});
  EXPECT_EQ(limits.time, 3500ms);
  EXPECT_EQ(limits.memory, mib(288));
  EXPECT_EQ(limits.output, Limits().output);
}

TEST(Limits, TheWallLimitFollowsTheTimeLimitUnlessItIsSet) {
  EXPECT_EQ(Limits{.time = 3s}.wall(), 7s);
  EXPECT_EQ(Limits{.wall_time = 1s}.wall(), 1s);
}

TEST(Limits, TheEndsOfTheRangeAreAllowed) {
  EXPECT_EQ(parse_time_limit("1ms", ""), 1ms);
  EXPECT_EQ(parse_time_limit("3600", ""), 1h);
  EXPECT_EQ(parse_size_limit("1", ""), mib(1));
  EXPECT_EQ(parse_size_limit("64G", ""), mib(65536));
}

TEST(Limits, NonsenseIsRefusedWithItsPlaceAndAnExample) {
  for (const char* text : {"0", "-1", "0.9ms", "3601", "soon", "1023K", "268435456", ""}) {
    EXPECT_THAT(error_of([&] { parse_time_limit(text, "--time-limit"); }),
                AllOf(StartsWith(fmt::format("--time-limit: \"{}\"", text)), HasSubstr("500ms")));
  }
  for (const char* text : {"0", "1023K", "65G", "268435456", "\x1b"}) {
    EXPECT_THAT(error_of([&] { parse_size_limit(text, "a.yaml:3"); }),
                AllOf(StartsWith("a.yaml:3: "), HasSubstr("256M"), Not(HasSubstr("\x1b"))));
  }
}

}  // namespace
}  // namespace assay
