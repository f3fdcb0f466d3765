#include "core/json.h"

#include <cmath>
#include <random>

#include "core/text.h"
#include "testing/support.h"

namespace assay {
namespace {

TEST(Json, MembersKeepTheirOrderAndWholeNumbersHaveNoPoint) {
  Json json = Json::object({{"z", 100.0}, {"a", 0.5}, {"list", Strings{"x"}}, {"no", false}});
  json.set("z", 7).set("none", Json()).set("nan", std::nan(""));
  EXPECT_EQ(json.dump(), R"({"z":7,"a":0.5,"list":["x"],"no":false,"none":null,"nan":null})");
  EXPECT_EQ(Json(100.0).dump(), "100");
}

TEST(Json, ACopyIsIndependent) {
  const Json original = Json::array();
  Json copy = original;
  EXPECT_EQ(copy.push(1).dump(), "[1]");
  EXPECT_EQ(original.dump(), "[]");
}

TEST(Json, AnyBytesGiveOneLineThatParses) {
  std::mt19937 random(1);
  for (int i = 0; i < 2000; ++i) {
    std::string bytes(random() % 12, '\0');
    for (char& c : bytes) c = static_cast<char>(random() % (i % 2 == 0 ? 256 : 128));
    const std::string line = Json::object({{bytes, bytes}}).dump();
    ASSERT_FALSE(contains(line, "\n"));
    const Json parsed = Json::parse(line, "line");
    ASSERT_EQ(parsed[parsed.keys().at(0)].string() == bytes, is_utf8(bytes));
  }
}

TEST(Json, AMissingMemberIsNullAndEmpty) {
  const Json missing = Json::parse("[1]", "")["a"]["b"];
  EXPECT_TRUE(missing.is_null());
  EXPECT_THAT(missing.items(), IsEmpty());
  EXPECT_THAT(missing.keys(), IsEmpty());
}

TEST(Json, AValueOfAnotherTypeIsAnInputError) {
  EXPECT_EQ(error_of([] { Json(1).string(); }), "expected a string in JSON, found number");
  EXPECT_THROW(Json(1.5).integer(), InputError);
  EXPECT_THROW(Json("1").number(), InputError);
  EXPECT_THROW(Json(1).boolean(), InputError);
  EXPECT_THROW(Json::object().items(), InputError);
  EXPECT_THROW(Json::array().keys(), InputError);
}

TEST(Json, ANumberTooLargeNeverWrapsAround) {
  EXPECT_EQ(Json::parse("9223372036854775807", "").integer(), INT64_MAX);
  EXPECT_THROW(Json::parse("9223372036854775808", "").integer(), InputError);
  EXPECT_THAT(error_of([] { Json::parse("1e999", "a.json"); }), HasSubstr("too large"));
}

TEST(Json, BrokenTextIsRefusedWithItsPlace) {
  EXPECT_EQ(error_of([] { Json::parse("[1,]", "a.json"); }), "a.json: not valid JSON, at byte 4");
  EXPECT_THROW(Json::parse("", ""), InputError);
  EXPECT_THROW(Json::parse({"{}\0x", 4}, ""), InputError);
}

TEST(Json, DepthIsBoundedButBracketsInStringsDoNotCount) {
  const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_EQ(Json::parse(nested(64), "").dump(), nested(64));
  EXPECT_THAT(error_of([&] { Json::parse(nested(65), ""); }), HasSubstr("nested"));
  EXPECT_THAT(error_of([&] { Json::parse(R"(["\\",)" + nested(1'000'000) + "]", ""); }),
              HasSubstr("nested"));
  EXPECT_EQ(Json::parse(R"("\")" + nested(100) + '"', "").string(), '"' + nested(100));
}

}  // namespace
}  // namespace assay
