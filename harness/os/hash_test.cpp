#include "os/hash.h"

#include "testing/support.h"

namespace assay::os {
namespace {

TEST(Hash, MatchesTheStandardsExamples) {
  EXPECT_EQ(sha256(""), "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Hash, AFileHashesLikeItsBytes) {
  std::string bytes;
  for (int i = 0; i < 50'000; ++i) bytes += std::to_string(i);
  for (const std::size_t size : {0, 1, 65535, 65536, 65537, 200'000}) {
    EXPECT_EQ(sha256(File::in_memory(bytes.substr(0, size))), sha256(bytes.substr(0, size)));
  }
}

TEST(Hash, PartsAreKeptApart) {
  EXPECT_EQ(hash_parts({"ab", "c"}), hash_parts({"ab", "c"}));
  EXPECT_NE(hash_parts({"ab", "c"}), hash_parts({"a", "bc"}));
  EXPECT_NE(hash_parts({"a1:b"}), hash_parts({"a", "b"}));
  EXPECT_NE(hash_parts({""}), hash_parts({}));
}

}  // namespace
}  // namespace assay::os
