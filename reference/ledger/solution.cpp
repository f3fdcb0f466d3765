// A Fenwick tree over the days: an entry and the total of a prefix each take O(log N), and the
// total of a range is the difference of two prefixes. O(N + Q log N) time, O(N) memory.
// Totals reach 10^5 * 2 * 10^9, so they need 64 bits.

#include <cstdint>
#include <iostream>
#include <vector>

namespace {

// Days count from 1. Node i holds the total of the lowest_bit(i) days that end with day i.
class FenwickTree {
 public:
  explicit FenwickTree(int days) : nodes_(days + 1) {}

  void add(int day, std::int64_t amount) {
    for (int node = day; node < std::ssize(nodes_); node += lowest_bit(node)) {
      nodes_[node] += amount;
    }
  }

  std::int64_t total_through(int day) const {
    std::int64_t total = 0;
    for (int node = day; node > 0; node -= lowest_bit(node)) total += nodes_[node];
    return total;
  }

 private:
  static int lowest_bit(int node) { return node & -node; }

  std::vector<std::int64_t> nodes_;
};

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int days = 0;
  int operations = 0;
  std::cin >> days >> operations;

  FenwickTree ledger(days);
  for (int done = 0; done < operations; ++done) {
    int type = 0;
    std::cin >> type;
    if (type == 1) {
      int day = 0;
      std::int64_t amount = 0;
      std::cin >> day >> amount;
      ledger.add(day, amount);
    } else {
      int first = 0;
      int last = 0;
      std::cin >> first >> last;
      std::cout << ledger.total_through(last) - ledger.total_through(first - 1) << '\n';
    }
  }
}
