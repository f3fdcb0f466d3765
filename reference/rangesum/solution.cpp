// A bottom-up segment tree: a change and a range sum each take O(log N), and building takes O(N).
//
// A sum on the way may not fit 64 bits, and signed overflow is undefined. Unsigned arithmetic
// wraps modulo 2^64 instead, and an answer that fits is recovered exactly from its remainder.

#include <cstdint>
#include <iostream>
#include <vector>

namespace {

using Wrapping = std::uint64_t;

// Element i, counted from 0, is node length + i. Node i below that sums nodes 2i and 2i + 1.
class SegmentTree {
 public:
  explicit SegmentTree(const std::vector<Wrapping>& elements)
      : length_(static_cast<int>(elements.size())), nodes_(2 * elements.size()) {
    for (int index = 0; index < length_; ++index) nodes_[length_ + index] = elements[index];
    for (int node = length_ - 1; node > 0; --node) refresh(node);
  }

  void set(int index, Wrapping value) {
    nodes_[length_ + index] = value;
    for (int node = (length_ + index) / 2; node > 0; node /= 2) refresh(node);
  }

  // The sum of the elements from begin up to, but not including, end.
  Wrapping sum(int begin, int end) const {
    Wrapping total = 0;
    for (begin += length_, end += length_; begin < end; begin /= 2, end /= 2) {
      if (begin % 2 == 1) total += nodes_[begin++];
      if (end % 2 == 1) total += nodes_[--end];
    }
    return total;
  }

 private:
  void refresh(int node) { nodes_[node] = nodes_[2 * node] + nodes_[2 * node + 1]; }

  int length_;
  std::vector<Wrapping> nodes_;
};

// The input runs to 20 MB, where operator>> would take most of the running time.
Wrapping read_number() {
  std::streambuf& input = *std::cin.rdbuf();
  int next = input.sbumpc();
  while (next == ' ' || next == '\n' || next == '\r') next = input.sbumpc();
  const bool negative = next == '-';
  if (negative) next = input.sbumpc();
  Wrapping magnitude = 0;
  for (; '0' <= next && next <= '9'; next = input.sbumpc()) magnitude = magnitude * 10 + next - '0';
  return negative ? -magnitude : magnitude;
}

int read_int() { return static_cast<int>(read_number()); }

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  const int length = read_int();
  const int changes = read_int();
  const int queries = read_int();
  std::vector<Wrapping> elements(length);
  for (Wrapping& element : elements) element = read_number();

  SegmentTree tree(elements);
  for (int done = 0; done < changes + queries; ++done) {
    const int type = read_int();
    const int index = read_int() - 1;
    if (type == 1) {
      tree.set(index, read_number());
    } else {
      std::cout << static_cast<std::int64_t>(tree.sum(index, read_int())) << '\n';
    }
  }
}
