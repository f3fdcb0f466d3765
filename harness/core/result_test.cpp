#include "core/result.h"

#include "testing/support.h"

namespace assay {
namespace {

using namespace std::chrono_literals;

Result failed_result() {
  return {.problem = "sum",
          .submission = "mine.cpp",
          .language = "cpp",
          .isolation = "namespaces",
          .verdict = Verdict::WA,
          .message = "2: wrong",
          .test_count = 4,
          .tests = {{.name = "1", .usage = {600us, 900us, kib(1840)}},
                    {.name = "2", .verdict = Verdict::WA, .usage = {1500us, 800us, kib(100)}},
                    {.name = "3", .verdict = Verdict::WA}}};
}

TEST(Result, EachPeakMayComeFromAnotherTest) {
  const Usage peak = failed_result().peak();
  EXPECT_EQ(peak.time, 1500us);
  EXPECT_EQ(peak.wall, 900us);
  EXPECT_EQ(peak.memory, kib(1840));
}

TEST(Result, OnlyAFailedTestDecidesAVerdict) {
  const Result result = failed_result();
  EXPECT_EQ(result.first_failure(), &result.tests[1]);
  EXPECT_EQ(Result{.verdict = Verdict::CE}.first_failure(), nullptr);
  EXPECT_EQ(Result{.tests = {TestResult()}}.first_failure(), nullptr);
}

TEST(Result, JsonHasTheDocumentedMembers) {
  const Json json = to_json(failed_result());
  EXPECT_THAT(json.dump(),
              StartsWith(R"({"schema":1,"problem":"sum","submission":"mine.cpp","language":"cpp",)"
                         R"("verdict":"WA","score":0,"max_score":100,"time_ms":1.5,)"
                         R"("memory_kib":1840,"isolation":"namespaces","message":"2: wrong",)"));
  EXPECT_EQ(json["tests"].items().at(0).dump(),
            R"({"name":"1","verdict":"AC","time_ms":0.6,"wall_ms":0.9,"memory_kib":1840,)"
            R"("message":""})");
}

TEST(Result, DetailsAppearInJsonOnlyWhereThereAreSome) {
  Result result = failed_result();
  EXPECT_TRUE(to_json(result)["groups"].is_null());
  result.groups = {{"small", Verdict::AC, 12.5, 40}};
  result.tests[0].excerpt.actual = {3, 4, {"a", "b"}};
  result.tests[0].standard_error = "oops";
  const Json json = to_json(result);
  EXPECT_EQ(json["groups"].dump(),
            R"([{"name":"small","verdict":"AC","score":12.5,"max_score":40}])");
  const Json test = json["tests"].items().at(0);
  EXPECT_EQ(test["excerpt"]["actual"].dump(),
            R"({"first_line":3,"differing_line":4,"lines":["a","b"]})");
  EXPECT_EQ(test["stderr"].string(), "oops");
}

TEST(Verdict, EachCodeNamesItsVerdict) {
  using enum Verdict;
  Strings codes;
  for (const Verdict verdict : {AC, WA, TLE, MLE, OLE, RTE, CE, JE}) {
    codes.emplace_back(to_string(verdict));
    EXPECT_EQ(parse_verdict(codes.back()), verdict);
  }
  EXPECT_EQ(join(codes, " "), "AC WA TLE MLE OLE RTE CE JE");
  EXPECT_EQ(describe(RTE), "run-time error");
  EXPECT_EQ(parse_verdict("PE"), std::nullopt);
}

}  // namespace
}  // namespace assay
