// Keeps the plain sequence and adds up each range in 128 bits, where nothing can overflow. O(N K).

#include <cstdint>
#include <iostream>
#include <vector>

int main() {
  int length = 0;
  int changes = 0;
  int queries = 0;
  std::cin >> length >> changes >> queries;
  std::vector<std::int64_t> elements(length + 1);
  for (int position = 1; position <= length; ++position) std::cin >> elements[position];

  for (int done = 0; done < changes + queries; ++done) {
    int type = 0;
    std::int64_t first = 0;
    std::int64_t second = 0;
    std::cin >> type >> first >> second;
    if (type == 1) {
      elements[first] = second;
      continue;
    }
    __int128 sum = 0;
    for (std::int64_t position = first; position <= second; ++position) sum += elements[position];
    std::cout << static_cast<std::int64_t>(sum) << '\n';
  }
}
