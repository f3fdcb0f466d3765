// The solution of the round trips.
#include <cstdio>

int main() {
  for (int number = 0; std::scanf("%d", &number) == 1 && number != 0;) {
    std::printf("%d\n", number);
    std::fflush(stdout);
  }
}
