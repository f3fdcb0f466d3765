// Prints what every function of the kit gives, with its recording, for a range of seeds and sizes.
// Builds with different compilers and standard libraries must print the same bytes.
#include <assay/generator.h>

#include <cstdint>
#include <cstdio>
#include <vector>

#include "tour.h"

int main() {
  using namespace assay::kit;
  const std::vector<Family> families = {{"tour", "every function", testing::tour}};
  for (int size = 0; size <= Source::kFullSize; ++size) {
    Request request{.seed = static_cast<std::uint64_t>(size), .size = size, .record = true};
    const Generated fresh = generate(families, request);
    std::fputs((fresh.input + to_text(fresh.recording)).c_str(), stdout);

    request.replay = fresh.recording.draws;
    request.replay->erase(request.replay->begin() + size);
    std::fputs(generate(families, request).input.c_str(), stdout);
  }
  return std::fflush(stdout) == 0 ? 0 : 1;
}
