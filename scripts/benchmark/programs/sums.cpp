// The solution of the large tests: the sum of each pair, to the end of the input.
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (long long a = 0, b = 0; std::cin >> a >> b;) std::cout << a + b << '\n';
}
