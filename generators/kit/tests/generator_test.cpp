#include <assay/generator.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tour.h"

namespace assay::kit {
namespace {

using Draws = std::vector<std::uint64_t>;

// Rows of different lengths in draws: a zero takes one draw, and any other cell two.
void sparse_table(Source& source, Output& out) {
  const Count rows = source.count(1, 6, "rows");
  const Count columns = source.count(1, 9);
  out.lines(
      grid(source, rows, columns, [&] { return source.chance(2, 3) ? source.edgy(1, 9) : 0; }));
}

void bit_table(Source& source, Output& out) {
  const Count rows = source.count(1, 9);
  const Count columns = source.count(1, 9);
  out.lines(grid(source, rows, columns, [&] { return source.chance(1, 2); }));
}

void ordered_pair(Source& source, Output& out) {
  const std::int64_t low = source.between(-9, 9, "low");
  out.line(low, source.edgy(low, 9, "high"));
}

std::vector<Family> families() {
  return {{"table", "a \"sparse\" table\n", sparse_table, {{"rows", "how many", 1, 6}}},
          {"bits", "", bit_table},
          {"pair", "", ordered_pair, {{"low", "", -9, 9}, {"high", "", -9, 9}, {"idle", "", 0, 1}}},
          {"broken", "", [](Source& source, Output& out) {
             out.line("half");
             source.between(1, 0);
           }}};
}

struct Outcome {
  int code = 0;
  std::string out;
  std::string error;
};

Outcome run(std::vector<const char*> arguments) {
  arguments.insert(arguments.begin(), "generator");
  ::testing::internal::CaptureStdout();
  ::testing::internal::CaptureStderr();
  const int code = run_generator(static_cast<int>(arguments.size()), arguments.data(), families());
  return {code, ::testing::internal::GetCapturedStdout(), ::testing::internal::GetCapturedStderr()};
}

// A nameless file, which a generator reaches as a caller would pass it: by its descriptor.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view text = "")
      : stream_(std::tmpfile()), path_("/dev/fd/" + std::to_string(fileno(stream_))) {
    detail::write_all(stream_, text, path_);
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { std::fclose(stream_); }

  const char* path() const { return path_.c_str(); }
  std::string text() const { return detail::File(path_, "rb").read(1); }

 private:
  std::FILE* stream_;
  std::string path_;
};

// The edit that docs/kit.md tells a shrinker to make.
Draws without_element(const Recording& recording, std::size_t count_draw, std::size_t element) {
  std::vector<bool> dropped(recording.draws.size());
  for (const Recording::List& list : recording.lists) {
    if (list.count_draw != count_draw) continue;
    std::fill(dropped.begin() + list.boundaries[element],
              dropped.begin() + list.boundaries[element + 1], true);
  }
  Draws draws;
  for (std::size_t index = 0; index < dropped.size(); ++index) {
    if (!dropped[index]) draws.push_back(recording.draws[index] - (index == count_draw ? 1 : 0));
  }
  return draws;
}

// If this fails, every problem's pinned tests have changed too.
TEST(KitGolden, TheRandomStreamIsPinned) {
  EXPECT_EQ(generate({{"tour", "", testing::tour}}, {.seed = 7, .size = 50}).input,
            R"(between 69 73 44 65 94 44
wide -2162938861038783188 -3147549553463200036
edgy 5000 -998 1971 5000 687 3 2 1948 1908 4527 -1000 5000 -1000 5000 5000 -1000 -998 -1000 3 754
biased 100 91 100 91 98 100
chance 0 0 0 0 0 1
weighted 3 2 3 2 3 3
scaled 1000 -9223372032559841281
count 904 715 687 611 845 978
uniform_count 10 29 40 20 25 13
pick ant ant bee cat bee ant
pick 2 3 2 5 3 5
pick - - - + - +
shuffle 1 2 7 4 8 6 3 5
permutation 6 2 3 4 1 5
distinct 16 -5 3 17 20 8
partition 29 8 3 35 5 20
word abbbab
0 1 0 0 0 0
1 0 1 1 0 1
tree 1 2 1 3 1 4 2 5 1 6
deep tree 1 2 2 3 2 4 4 5 5 6
graph 2 4 4 6 2 3
connected_graph 1 2 1 3 3 4 2 5 4 6 2 4 1 4 1 5
scramble 4 1 6 5 2 1 1 5 4 5 3 5 4 3 6 1
)");
}

TEST(KitRecording, AReplayRepeatsTheInputAndTheRecordingWhateverTheSeed) {
  const std::vector<Family> tour = {{"tour", "", testing::tour}};
  for (int size = 0; size <= 100; ++size) {
    Request request{.seed = static_cast<std::uint64_t>(size), .size = size};
    const std::string unrecorded = generate(tour, request).input;
    request.record = true;
    const std::string text = to_text(generate(tour, request).recording);
    request.seed += 1000;
    request.replay = parse_draws(text);
    const Generated again = generate(tour, request);
    ASSERT_EQ(again.input, unrecorded);
    ASSERT_EQ(to_text(again.recording), text);
  }
}

TEST(KitRecording, DeletingAnElementRemovesJustThatRowOrColumn) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Generated whole = generate(families(), {.seed = seed, .record = true});
    const auto without = [&](std::size_t count_draw, std::size_t element) {
      const Draws draws = without_element(whole.recording, count_draw, element);
      return generate(families(), {.replay = draws}).input;
    };
    constexpr std::size_t kRowBytes = 18;
    ASSERT_EQ(whole.input.size(), 6 * kRowBytes);
    for (std::size_t row = 0; row < 6; ++row) {
      EXPECT_EQ(without(0, row), std::string(whole.input).erase(row * kRowBytes, kRowBytes));
    }
    for (std::size_t column = 0; column < 9; ++column) {
      std::string expected = whole.input;
      const std::size_t start = column == 0 ? 0 : 2 * column - 1;
      for (std::size_t row = 0; row < 6; ++row) expected.erase(row * (kRowBytes - 2) + start, 2);
      EXPECT_EQ(without(1, column), expected);
    }
  }
}

TEST(KitRecording, TheManualsExampleHolds) {
  const ScratchFile edited("assay-recording 1\ndraws 1 2 0 1 99 0 0 1 7 7\n");
  const ScratchFile recorded;
  const Outcome outcome =
      run({"--family", "bits", "--replay", edited.path(), "--record", recorded.path()});
  EXPECT_EQ(outcome.out, "0 1 1\n0 0 1\n");
  EXPECT_EQ(recorded.text(),
            "assay-recording 1\ndraws 1 2 0 1 1 0 0 1\n"
            "list 1 2 3 4 5\nlist 1 5 6 7 8\nlist 0 2 5 8\n");
  EXPECT_EQ(generate(families(), {.family = "bits", .replay = Draws{1, 1, 0, 1, 0, 1}}).input,
            "0 1\n0 1\n");
}

TEST(KitRecording, ASetCountHasNoDrawAndNoList) {
  const Generated made =
      generate(families(), {.settings = {{"rows", 2}}, .replay = Draws{}, .record = true});
  EXPECT_EQ(to_text(made.recording), "assay-recording 1\ndraws 0 0 0\nlist 0 1 2\nlist 0 2 3\n");
}

TEST(KitRecording, AnEditorsByteOrderMarkAndLineEndsDoNotMatter) {
  EXPECT_EQ(parse_draws("\xef\xbb\xbf"
                        "assay-recording 1\r\ndraws 4  5 \r\nlist 0 1\r\n"),
            (Draws{4, 5}));
}

TEST(KitRecording, AMalformedOneIsRefusedByName) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "not a recording"},
      {"assay-recording 2\ndraws 1\n", "version \"2\""},
      {"assay-recording 1\n1 2\n", "must start with \"draws\""},
      {"assay-recording 1\ndraws 1 -2\n", "draw 1 is \"-2\""},
      {"assay-recording 1\ndraws 18446744073709551616\n", "draw 0 is"}};
  for (const auto& [text, message] : cases) {
    const ScratchFile file(text);
    const Outcome outcome = run({"--replay", file.path()});
    EXPECT_EQ(outcome.code, 2);
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, message, outcome.error);
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, file.path(), outcome.error);
  }
}

TEST(KitCommandLine, DescribesItsFamiliesAsOneLineOfJson) {
  EXPECT_EQ(detail::describe({families()[0], families()[1]}),
            R"({"kit":1,"families":[{"name":"table","description":"a \"sparse\" table\u000a",)"
            R"("parameters":[{"name":"rows","description":"how many","min":1,"max":6}]},)"
            R"({"name":"bits","description":"","parameters":[]}]})"
            "\n");
  EXPECT_EQ(run({"--describe"}).out, detail::describe(families()));
}

TEST(KitCommandLine, DefaultsToTheFirstFamilySeedOneAndFullSize) {
  const Outcome plain = run({});
  EXPECT_EQ(plain.code, 0);
  EXPECT_EQ(plain.out, run({"--family", "table", "--seed", "1", "--size", "100"}).out);
  EXPECT_NE(plain.out, run({"--seed", "2"}).out);
  EXPECT_EQ(run({"--size", "0"}).out.size(), 2U);
}

TEST(KitCommandLine, SetParametersReplaceDraws) {
  EXPECT_EQ(run({"--family", "pair", "--set", "low=-9", "--set", "high=4"}).out, "-9 4\n");
}

TEST(KitCommandLine, BareSeedsReachEveryFamilyAndSize) {
  std::set<std::string> names;
  std::set<int> sizes;
  for (int seed = 0; seed < 5000; ++seed) {
    const Request request = detail::parse_options(families(), {std::to_string(seed)}).request;
    names.insert(request.family);
    sizes.insert(request.size);
  }
  EXPECT_EQ(names.size(), families().size());
  EXPECT_EQ(sizes.size(), 101U);
}

TEST(KitCommandLine, BadUsageIsExitTwoWithTheCause) {
  const std::vector<std::pair<std::vector<const char*>, std::string>> cases = {
      {{"--family", "tabel"}, "unknown family \"tabel\"; choose from table, bits, pair, broken"},
      {{"--family", "\x1b[2J"}, "\\u001b[2J"},
      {{"--set", "n=1"}, "unknown parameter \"n\"; choose from rows"},
      {{"--family", "bits", "--set", "n=1"}, "this family has none"},
      {{"--set", "rows=7"}, "rows must be in 1..6, not 7"},
      {{"--set", "rows"}, "KEY=INTEGER"},
      {{"--set", "rows=2.5"}, "must be an integer"},
      {{"--set", "rows=2", "--set", "rows=3"}, "set twice"},
      {{"--family", "pair", "--set", "low=5", "--set", "high=4"}, "it must be in 5..9"},
      {{"--family", "pair", "--set", "idle=1"}, "did not use it"},
      {{"--size", "101"}, "--size must be an integer in 0..100"},
      {{"--seed", "-1"}, "--seed must be an integer"},
      {{"--seed"}, "--seed needs a value"},
      {{"--sede", "1"}, "unknown option \"--sede\""},
      {{"seven"}, "the seed must be an integer"},
      {{"--replay", "/dev/null/missing"}, "cannot open \"/dev/null/missing\""},
      {{"--record", "/dev/null/missing"}, "cannot open \"/dev/null/missing\""}};
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.code, 2) << message;
    EXPECT_EQ(outcome.out, "");
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, message, outcome.error);
  }
}

TEST(KitCommandLine, AFaultIsExitThreeAndPrintsNoInput) {
  const Outcome broken = run({"--family", "broken"});
  EXPECT_EQ(broken.code, 3);
  EXPECT_EQ(broken.out, "");
  EXPECT_EQ(broken.error, "internal error: the range 1..0 is empty\n");
  EXPECT_EQ(run({"--record", "/dev/full"}).code, 3);
}

TEST(KitOutput, WritesEveryKindOfValue) {
  Output out;
  out.line(INT64_MIN, UINT64_MAX, std::uint8_t{7}, true, Count(3), 'c', "ab", std::string("de"));
  out.line();
  out.line(std::vector<int>{}, 1, std::vector{true, false}, std::vector<int>{});
  out.lines(std::vector<Edge>{{1, 2}, {3, 4}});
  out.write('U', 1, std::vector{2, 3}, "\n");
  EXPECT_EQ(out.text(),
            "-9223372036854775808 18446744073709551615 7 1 3 c ab de\n\n1 1 0\n1 2\n3 4\nU12 3\n");
}

}  // namespace
}  // namespace assay::kit
