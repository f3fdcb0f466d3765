// The interactor of the round trips: it sends numbers, and expects each one back.
#include <cstdio>

int main() {
  constexpr int kRoundTrips = 100'000;
  for (int number = kRoundTrips; number > 0; --number) {
    std::printf("%d\n", number);
    std::fflush(stdout);
    int reply = 0;
    if (std::scanf("%d", &reply) != 1 || reply != number) return 43;
  }
  std::puts("0");
  return 42;
}
