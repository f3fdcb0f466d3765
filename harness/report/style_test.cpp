#include "report/style.h"

#include "testing/support.h"

namespace assay::report {
namespace {

TEST(Style, WidthCountsColumnsAndNotBytesOrColours) {
  EXPECT_EQ(display_width("빙고 a"), 6);
  EXPECT_EQ(display_width(Style{.colour = true}.bad("WA")), 2);
  EXPECT_EQ(Style{}.bad("WA"), "WA");
}

TEST(Style, CutNeverSplitsACharacterOrPassesTheWidth) {
  EXPECT_EQ(cut("abcd", 4), "abcd");
  EXPECT_EQ(cut("abcde", 4), "abc…");
  EXPECT_EQ(cut("스도쿠", 4), "스…");
}

TEST(Style, TablesAndParagraphsLineUp) {
  EXPECT_EQ(table({{"빙고", "1"}, {"a", "20"}}, "lr"), "빙고   1\na     20\n");
  EXPECT_EQ(wrap("one two three", 9, "> "), "> one two\n> three\n");
  EXPECT_EQ(definitions({{"a", "one two"}, {"bb", ""}}, 10), "  a   one\n      two\n  bb\n");
}

}  // namespace
}  // namespace assay::report
