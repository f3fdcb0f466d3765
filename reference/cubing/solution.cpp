// Cubing: the up face after a sequence of quarter turns.
//
// Number the 54 stickers on the unfolded cube. A clockwise turn moves 20 of them, in five cycles
// of four: two on the face itself and three around its rim. An anticlockwise turn is three
// clockwise ones. Each move takes constant time.
//
//                0  1  2
//                3  U  5
//                6  7  8
//    36 37 38   18 19 20   45 46 47   27 28 29
//    39  L 41   21  F 23   48  R 50   30  B 32
//    42 43 44   24 25 26   51 52 53   33 34 35
//                9 10 11
//               12  D 14
//               15 16 17

#include <array>
#include <iostream>
#include <string>
#include <string_view>

namespace {

constexpr std::string_view kFaces = "UDFBLR";
constexpr std::string_view kColours = "wyrogb";
constexpr int kStickersPerFace = 9;

// Each sticker goes where the next one was, and the last where the first was.
using Cycle = std::array<int, 4>;

constexpr Cycle kRims[6][3] = {
    {{18, 36, 27, 45}, {19, 37, 28, 46}, {20, 38, 29, 47}},  // U: front, left, back, right
    {{24, 51, 33, 42}, {25, 52, 34, 43}, {26, 53, 35, 44}},  // D: front, right, back, left
    {{6, 45, 11, 44}, {7, 48, 10, 41}, {8, 51, 9, 38}},      // F: up, right, down, left
    {{0, 42, 17, 47}, {1, 39, 16, 50}, {2, 36, 15, 53}},     // B: up, left, down, right
    {{0, 18, 9, 35}, {3, 21, 12, 32}, {6, 24, 15, 29}},      // L: up, front, down, back
    {{2, 33, 11, 20}, {5, 30, 14, 23}, {8, 27, 17, 26}},     // R: up, back, down, front
};

std::string solved_cube() {
  std::string cube;
  for (const char colour : kColours) cube.append(kStickersPerFace, colour);
  return cube;
}

void advance(std::string& cube, const Cycle& cycle) {
  const char last = cube[cycle[3]];
  for (int i = 3; i > 0; --i) cube[cycle[i]] = cube[cycle[i - 1]];
  cube[cycle[0]] = last;
}

void turn_clockwise(std::string& cube, int face) {
  const int first = face * kStickersPerFace;
  advance(cube, {first, first + 2, first + 8, first + 6});      // corners
  advance(cube, {first + 1, first + 5, first + 7, first + 3});  // edges
  for (const Cycle& cycle : kRims[face]) advance(cube, cycle);
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    std::string cube = solved_cube();
    int moves = 0;
    std::cin >> moves;
    while (moves-- > 0) {
      std::string move;
      std::cin >> move;
      const int face = static_cast<int>(kFaces.find(move[0]));
      const int turns = move[1] == '+' ? 1 : 3;
      for (int i = 0; i < turns; ++i) turn_clockwise(cube, face);
    }
    for (int row = 0; row < 3; ++row) std::cout << cube.substr(3 * row, 3) << '\n';
  }
}
