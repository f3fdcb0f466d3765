// A family is only a bias on the next move, given those before it. Every move is one draw over all
// twelve, so a failing input shrinks equally far whichever family found it.
#include <assay/generator.h>

#include <cstdint>
#include <string>
#include <vector>

#include "bounds.h"

namespace cubing {
namespace {

using namespace assay::kit;

using Move = std::int64_t;  // Twice the face, plus 1 if anticlockwise.
using Moves = std::vector<Move>;

constexpr Move kLastMove = 2 * kFaces.size() - 1;

constexpr Parameter kCases{"cases", "how many cases", 1, kMaxCases};
constexpr Parameter kMoves{"moves", "how many moves in each case", 1, kMaxMoves};

// Chooses a move of a case that will have `length` of them.
using Style = Move (*)(Random& random, const Moves& before, std::int64_t length);
using Length = Count (*)(Source&);

Count full_length(Source& source) { return source.count(kMoves.min, kMoves.max, kMoves.name); }
Count any_length(Source& source) { return source.uniform_count(1, source.scaled(1, kMaxMoves)); }
Count short_length(Source& source) { return source.uniform_count(1, source.scaled(1, 6)); }

template <Style kStyle, Length kLength = full_length>
void make(Source& source, Output& out) {
  const Count cases = source.count(kCases.min, kCases.max, kCases.name);
  out.line(cases);
  source.repeat(cases, [&] {
    const Count length = kLength(source);
    out.line(length);
    Moves before;
    out.line(source.list(length, [&] {
      const Move move = source.biased(
          0, kLastMove, [&](Random& random) { return kStyle(random, before, length); });
      before.push_back(move);
      return std::string{kFaces[move / 2], kDirections[move % 2]};
    }));
  });
}

Move any_move(Random& random, const Moves&, std::int64_t) { return random.between(0, kLastMove); }

Move one_axis(Random& random, const Moves& before, std::int64_t length) {
  if (before.empty()) return any_move(random, before, length);
  return before[0] / 4 * 4 + random.between(0, 3);
}

Move one_direction(Random& random, const Moves& before, std::int64_t length) {
  const Move move = any_move(random, before, length);
  return before.empty() ? move : move / 2 * 2 + before[0] % 2;
}

Move runs(Random& random, const Moves& before, std::int64_t length) {
  if (before.empty() || random.between(1, 4) == 1) return any_move(random, before, length);
  return before.back();
}

// The length of the pattern follows from its first move, so it is the same throughout the case.
Move periodic(Random& random, const Moves& before, std::int64_t length) {
  const std::int64_t period = before.empty() ? 1 : 1 + (before[0] + length) % 5;
  if (std::ssize(before) < period) return any_move(random, before, length);
  return before[before.size() - period];
}

Move undo(Random& random, const Moves& before, std::int64_t length) {
  const std::int64_t mirror = length - 1 - std::ssize(before);
  return mirror < std::ssize(before) ? before[mirror] ^ 1 : any_move(random, before, length);
}

}  // namespace
}  // namespace cubing

int main(int argc, char** argv) {
  using namespace cubing;
  const std::vector<Parameter> both = {kCases, kMoves};
  return run_generator(
      argc, argv,
      {{"random", "any moves", make<any_move>, both},
       {"short", "at most six moves a case", make<any_move, short_length>, {kCases}},
       {"uneven", "long and short cases mixed", make<any_move, any_length>, {kCases}},
       {"one-axis", "a face and its opposite only", make<one_axis>, both},
       {"one-direction", "all clockwise or all anticlockwise", make<one_direction>, both},
       {"runs", "the same move several times over", make<runs>, both},
       {"periodic", "a pattern of up to five moves, repeated", make<periodic>, both},
       {"undo", "the second half undoes the first", make<undo>, both}});
}
