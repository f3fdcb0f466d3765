#include "data/stored_file.h"

#include "core/text.h"
#include "testing/support.h"

namespace assay::data {
namespace {

std::string stored_as(const std::string& bytes) {
  const Scratch scratch;
  return open_stored_file(scratch.write("1.in", bytes)).read();
}

TEST(StoredFile, IsTidiedWhereverItsEndsFall) {
  // The sizes put a character across each edge of the parts that are looked at.
  for (std::size_t size : {0, 32760, 32765, 32766, 32767, 32768, 65533, 70000}) {
    const std::string filler(size, '1');
    const std::string clean = fmt::format("{0}\n빙고\n{0}", filler);
    EXPECT_TRUE(stored_as(clean) == clean) << size;
    EXPECT_TRUE(stored_as(replace_all(clean, "\n", "\r\n")) == clean) << size;
    EXPECT_TRUE(stored_as(clean + "\x1a") == clean) << size;
    EXPECT_TRUE(stored_as(filler + "\n\xba\xf9\xb0\xed") == filler + "\n빙고") << size;
  }
}

TEST(StoredFile, ThatIsNotTextIsLeftAlone) {
  const std::string bytes("\x89PNG\r\n\x1a\n\0\1\2\xff", 12);
  EXPECT_EQ(stored_as(bytes), bytes);
}

}  // namespace
}  // namespace assay::data
