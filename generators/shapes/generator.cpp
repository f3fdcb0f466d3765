// Every cell is a draw of its own, and a family's pattern is only the bias of those draws. So any
// grid can lose any row, any column and any single 1 while the rest of it stays as it was.
#include <assay/generator.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "bounds.h"

namespace shapes {
namespace {

using namespace assay::kit;
using std::int64_t;

constexpr Parameter kRows{"n", "how many rows", kMinSide, kMaxSide};
constexpr Parameter kColumns{"m", "how many columns", kMinSide, kMaxSide};
constexpr Parameter kFlips{"flips", "how many random cells to invert, at most", 0, kMaxSide};
constexpr Parameter kDensity{"density", "the percentage of 1s", 0, 100};
constexpr Parameter kRow{"row", "the special cell's row, from 1", 1, kMaxSide};
constexpr Parameter kColumn{"column", "the special cell's column, from 1", 1, kMaxSide};
constexpr Parameter kUpright{"upright", "1 to run along the columns, 0 along the rows", 0, 1};
constexpr Parameter kGap{"gap", "how many 0s lie between neighbouring shapes", 1, 2};

using Cell = std::pair<int64_t, int64_t>;  // Its row and column, from 0.

struct Frame {
  Count rows;
  Count columns;
};

Frame draw_frame(Source& source) {
  const Count rows = source.count(kMinSide, kMaxSide, kRows.name);
  return {rows, source.count(kMinSide, kMaxSide, kColumns.name)};
}

int64_t draw(Source& source, const Parameter& parameter) {
  return source.between(parameter.min, parameter.max, parameter.name);
}

Cell draw_special_cell(Source& source, const Frame& frame) {
  const int64_t row = source.edgy(1, frame.rows, kRow.name);
  return {row - 1, source.edgy(1, frame.columns, kColumn.name) - 1};
}

// Writes the grid in which `is_one(Random&, row, column)` holds, but for a few inverted cells.
template <typename Pattern>
void paint(Source& source, Output& out, const Frame& frame, Pattern is_one) {
  std::set<Cell> flipped;
  const auto flips = source.parameter(kFlips.name);
  source.repeat(flips ? Count(*flips) : source.uniform_count(1, 3), [&] {
    const int64_t row = source.between(0, frame.rows - 1);
    flipped.insert({row, source.between(0, frame.columns - 1)});
  });

  int64_t ones = 0;
  auto cells = grid(source, frame.rows, frame.columns, [&](int64_t row, int64_t column) {
    const int64_t value = source.biased(0, 1, [&](Random& random) {
      return is_one(random, row, column) != flipped.contains({row, column});
    });
    ones += value;
    return value;
  });
  if (ones == 0) cells.front().front() = 1;
  if (ones == frame.rows * frame.columns) cells.back().back() = 0;
  out.line(frame.rows, frame.columns);
  out.lines(cells);
}

void scattered(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const auto given = source.parameter(kDensity.name);
  const int64_t density = given ? *given : source.between(10, 90);
  paint(source, out, frame,
        [&](Random& random, int64_t, int64_t) { return random.between(1, 100) <= density; });
}

void solid(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const Cell hole = draw_special_cell(source, frame);
  paint(source, out, frame,
        [&](Random&, int64_t row, int64_t column) { return Cell(row, column) != hole; });
}

void lone(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const Cell one = draw_special_cell(source, frame);
  paint(source, out, frame,
        [&](Random&, int64_t row, int64_t column) { return Cell(row, column) == one; });
}

void chequerboard(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const int64_t parity = source.between(0, 1);
  paint(source, out, frame,
        [&](Random&, int64_t row, int64_t column) { return (row + column) % 2 == parity; });
}

void snake(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const bool upright = draw(source, kUpright) == 1;
  const int64_t last = (upright ? frame.rows : frame.columns) - 1;
  paint(source, out, frame, [&](Random&, int64_t lane, int64_t along) {
    if (upright) std::swap(lane, along);
    return lane % 2 == 0 || along == (lane % 4 == 1 ? last : 0);
  });
}

void comb(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const bool upright = draw(source, kUpright) == 1;
  const int64_t last = (upright ? frame.rows : frame.columns) - 1;
  paint(source, out, frame, [&](Random&, int64_t tooth, int64_t along) {
    if (upright) std::swap(tooth, along);
    return tooth % 2 == 0 || along == last;
  });
}

void rings(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const int64_t period = draw(source, kGap) + 1;
  paint(source, out, frame, [&](Random&, int64_t row, int64_t column) {
    return std::min({row, column, frame.rows - 1 - row, frame.columns - 1 - column}) % period == 0;
  });
}

// The two diagonals through the special cell are walls, so only that cell touches all the wedges.
void junction(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const Cell centre = draw_special_cell(source, frame);
  paint(source, out, frame, [&](Random&, int64_t row, int64_t column) {
    return row - centre.first != column - centre.second &&
           row - centre.first != centre.second - column;
  });
}

// Two opposite sides are shapes, each one cell short. In an array that is just large enough, a step
// off one side lands on the other.
void sides(Source& source, Output& out) {
  const Frame frame = draw_frame(source);
  const bool upright = draw(source, kUpright) == 1;
  const int64_t last_lane = (upright ? frame.columns : frame.rows) - 1;
  const int64_t last = (upright ? frame.rows : frame.columns) - 1;
  paint(source, out, frame, [&](Random&, int64_t lane, int64_t along) {
    if (upright) std::swap(lane, along);
    return (lane == 0 && along != last) || (lane == last_lane && along != 0);
  });
}

}  // namespace
}  // namespace shapes

int main(int argc, char** argv) {
  using namespace shapes;
  const auto with = [](std::vector<Parameter> own) {
    own.insert(own.begin(), {kRows, kColumns, kFlips});
    return own;
  };
  return run_generator(
      argc, argv,
      {{"random", "independent cells", scattered, with({kDensity})},
       {"solid", "1s around a hole: the deepest recursion", solid, with({kRow, kColumn})},
       {"lone", "0s around a single 1", lone, with({kRow, kColumn})},
       {"chequerboard", "the most shapes, all of one size", chequerboard, with({})},
       {"snake", "one winding path that touches every 0", snake, with({kUpright})},
       {"comb", "teeth that prove to be one shape only at their far end", comb, with({kUpright})},
       {"rings", "shapes inside shapes, in or out of each other's reach", rings, with({kGap})},
       {"junction", "one cell joins up to four large shapes", junction, with({kRow, kColumn})},
       {"sides", "shapes on opposite sides, which must not join", sides, with({kUpright})}});
}
