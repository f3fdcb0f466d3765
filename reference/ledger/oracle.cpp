// Keeps the entries as they were written, and reads through all of them for each query. O(Q^2).

#include <cstdint>
#include <iostream>
#include <vector>

namespace {

struct Entry {
  std::int64_t day;
  std::int64_t amount;
};

}  // namespace

int main() {
  int days = 0;
  int operations = 0;
  std::cin >> days >> operations;

  std::vector<Entry> entries;
  for (int done = 0; done < operations; ++done) {
    int type = 0;
    std::int64_t first = 0;
    std::int64_t second = 0;
    std::cin >> type >> first >> second;
    if (type == 1) {
      entries.push_back({.day = first, .amount = second});
      continue;
    }
    std::int64_t total = 0;
    for (const Entry& entry : entries) {
      if (first <= entry.day && entry.day <= second) total += entry.amount;
    }
    std::cout << total << '\n';
  }
}
