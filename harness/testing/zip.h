// Zip files written byte by byte, so that a test controls what no archiver would let it.
#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

struct ZipEntry {
  std::string name;
  std::string content;  // of a link: its target
  unsigned mode = S_IFREG | 0644;
  unsigned flags = 0;

  static constexpr unsigned kEncrypted = 1;
  static constexpr unsigned kUtf8 = 1 << 11;
};

inline std::string zip_of(const std::vector<ZipEntry>& entries) {
  const auto number = [](std::uint64_t value, int width) {
    std::string bytes;
    for (int i = 0; i < width; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
  };
  const auto checksum = [](std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : bytes) {
      crc ^= byte;
      for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xedb88320 : 0);
    }
    return ~crc;
  };
  std::string body;
  std::string directory;
  for (const ZipEntry& entry : entries) {
    const std::string header = number(20, 2) + number(entry.flags, 2) + number(0, 6) +
                               number(checksum(entry.content), 4) +
                               number(entry.content.size(), 4) + number(entry.content.size(), 4) +
                               number(entry.name.size(), 2) + number(0, 2);
    directory += "PK\1\2\24\3" + header + number(0, 8) + number(entry.mode, 2) +
                 number(body.size(), 4) + entry.name;
    body += "PK\3\4" + header + entry.name + entry.content;
  }
  return body + directory + "PK\5\6" + number(0, 4) + number(entries.size(), 2) +
         number(entries.size(), 2) + number(directory.size(), 4) + number(body.size(), 4) +
         number(0, 2);
}

}  // namespace assay
