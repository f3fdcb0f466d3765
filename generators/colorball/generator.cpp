// Every ball is two draws over the whole of their ranges, and a family only biases them. So any
// ball can be deleted, or get a lower colour or size, while the others stay as they were.
#include <assay/generator.h>

#include <algorithm>
#include <cstdint>

#include "bounds.h"

namespace colorball {
namespace {

using namespace assay::kit;
using std::int64_t;

constexpr Parameter kBalls{"n", "how many balls", 1, kMaxBalls};
constexpr Parameter kColours{"colours", "how many colours to choose from, at most n", 1, kMaxBalls};
constexpr Parameter kSizes{"sizes", "how many sizes to choose from", 1, kMaxSize};
constexpr Parameter kOthers{"others", "the percentage of balls of other colours", 0, 100};
constexpr Parameter kOrder{"order", "0 growing, 1 shrinking, 2 growing and then shrinking", 0, 2};

Count draw_count(Source& source) { return source.count(1, kMaxBalls, kBalls.name); }

// The parameter if it is set, or else a draw from its minimum up to `usual_most`.
int64_t draw(Source& source, const Parameter& parameter, int64_t usual_most) {
  const auto given = source.parameter(parameter.name);
  return given ? *given : source.between(parameter.min, usual_most);
}

// Takes each ball from `colour(Random&, index)` and `size(Random&, index)`.
template <typename Colour, typename Size>
void write(Source& source, Output& out, const Count& balls, Colour colour, Size size) {
  out.line(balls);
  source.repeat(balls, [&](int64_t index) {
    const int64_t its_colour =
        source.biased(1, balls, [&](Random& random) { return colour(random, index); });
    out.line(its_colour,
             source.biased(1, kMaxSize, [&](Random& random) { return size(random, index); }));
  });
}

auto any_of(int64_t low, int64_t high) {
  return [low, high](Random& random, int64_t) { return random.between(low, high); };
}

void uniform(Source& source, Output& out) {
  const Count balls = draw_count(source);
  const int64_t colours = source.between(1, balls, kColours.name);
  const int64_t sizes = source.between(1, kMaxSize, kSizes.name);
  write(source, out, balls, any_of(1, colours), any_of(1, sizes));
}

void ties(Source& source, Output& out) {
  const Count balls = draw_count(source);
  const int64_t most_colours = source.parameter(kColours.name) ? balls.value() : 4;
  const int64_t colours = source.between(1, std::min(most_colours, balls.value()), kColours.name);
  const int64_t sizes = draw(source, kSizes, 4);
  const int64_t smallest = source.edgy(1, kMaxSize - sizes + 1);
  write(source, out, balls, any_of(1, colours), any_of(smallest, smallest + sizes - 1));
}

void edges(Source& source, Output& out) {
  const Count balls = draw_count(source);
  const auto colour = [&](Random& random, int64_t) { return random.edgy(1, balls); };
  const auto size = [](Random& random, int64_t) { return random.edgy(1, kMaxSize); };
  write(source, out, balls, colour, size);
}

void one_colour(Source& source, Output& out) {
  const Count balls = draw_count(source);
  const int64_t common = source.edgy(1, balls);
  const int64_t others = draw(source, kOthers, 20);
  const auto colour = [&](Random& random, int64_t) {
    return random.between(1, 100) <= others ? random.between(1, balls) : common;
  };
  write(source, out, balls, colour, any_of(1, kMaxSize));
}

// Gives every ball a colour of its own.
auto draw_rainbow(Source& source, int64_t balls) {
  const int64_t shift = source.between(0, balls - 1);
  return [shift, balls](Random&, int64_t index) { return 1 + (index + shift) % balls; };
}

void rainbow(Source& source, Output& out) {
  const Count balls = draw_count(source);
  const auto colour = draw_rainbow(source, balls);
  write(source, out, balls, colour, any_of(1, kMaxSize));
}

void heaviest(Source& source, Output& out) {
  const Count balls = draw_count(source);
  const auto colour = draw_rainbow(source, balls);
  const int64_t winner = source.between(0, balls - 1);
  write(source, out, balls, colour,
        [&](Random&, int64_t index) { return index == winner ? kMaxSize : kMaxSize - 1; });
}

void sorted(Source& source, Output& out) {
  const Count balls = draw_count(source);
  const int64_t colours = source.edgy(1, balls, kColours.name);
  const int64_t order = source.between(kOrder.min, kOrder.max, kOrder.name);
  write(source, out, balls, any_of(1, colours), [&](Random& random, int64_t index) {
    const int64_t from_end = balls - 1 - index;
    const int64_t rank[] = {index, from_end, 2 * std::min(index, from_end)};
    return 1 + (rank[order] * kMaxSize + random.between(0, kMaxSize - 1)) / balls;
  });
}

}  // namespace
}  // namespace colorball

int main(int argc, char** argv) {
  using namespace colorball;
  return run_generator(
      argc, argv,
      {{"random", "independent colours and sizes", uniform, {kBalls, kColours, kSizes}},
       {"ties", "few colours and sizes, so many identical balls", ties, {kBalls, kColours, kSizes}},
       {"edges", "the first and last colours, the smallest and largest sizes", edges, {kBalls}},
       {"one-colour", "nearly all the balls share a colour", one_colour, {kBalls, kOthers}},
       {"rainbow", "no two balls share a colour", rainbow, {kBalls}},
       {"heaviest", "one ball captures the greatest possible total", heaviest, {kBalls}},
       {"sorted", "the balls come in order of size", sorted, {kBalls, kColours, kOrder}}});
}
