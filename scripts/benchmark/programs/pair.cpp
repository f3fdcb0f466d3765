// A trivial generator: two numbers that depend on the seed.
#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
  const long long seed = argc > 1 ? std::atoll(argv[1]) : 0;
  std::cout << seed % 1000 << ' ' << seed * 7919 % 1000 << '\n';
}
