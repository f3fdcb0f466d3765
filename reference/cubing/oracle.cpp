// Cubing by geometry, with no table of which sticker goes where. A sticker is a point in space,
// and a move rotates the points of one layer about that face's axis. x points right, y up and z to
// the front. The small cubes are centred on -2, 0 and 2, so the stickers lie in the planes at -3
// and 3.

#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

struct Vector {
  int x, y, z;
};

int dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// A quarter turn, as seen from the tip of the unit vector `axis`.
Vector rotate(Vector point, Vector axis, bool clockwise) {
  const int along = dot(point, axis);
  const Vector across = clockwise ? cross(point, axis) : cross(axis, point);
  return {across.x + along * axis.x, across.y + along * axis.y, across.z + along * axis.z};
}

struct Face {
  Vector axis;
  char colour;
};

struct Sticker {
  Vector point;
  char colour;
};

std::vector<Sticker> solved_cube(const std::map<char, Face>& faces) {
  std::vector<Sticker> stickers;
  for (const auto& [name, face] : faces) {
    for (int x = -2; x <= 2; x += 2) {
      for (int y = -2; y <= 2; y += 2) {
        for (int z = -2; z <= 2; z += 2) {
          if (dot({x, y, z}, face.axis) != 2) continue;
          stickers.push_back({{x + face.axis.x, y + face.axis.y, z + face.axis.z}, face.colour});
        }
      }
    }
  }
  return stickers;
}

void print_up_face(const std::vector<Sticker>& stickers) {
  for (int z = -2; z <= 2; z += 2) {
    for (int x = -2; x <= 2; x += 2) {
      for (const auto& [point, colour] : stickers) {
        if (point.x == x && point.y == 3 && point.z == z) std::cout << colour;
      }
    }
    std::cout << '\n';
  }
}

}  // namespace

int main() {
  const std::map<char, Face> faces = {
      {'U', {{0, 1, 0}, 'w'}},  {'D', {{0, -1, 0}, 'y'}}, {'F', {{0, 0, 1}, 'r'}},
      {'B', {{0, 0, -1}, 'o'}}, {'L', {{-1, 0, 0}, 'g'}}, {'R', {{1, 0, 0}, 'b'}},
  };
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    std::vector<Sticker> stickers = solved_cube(faces);
    int moves = 0;
    std::cin >> moves;
    while (moves-- > 0) {
      std::string move;
      std::cin >> move;
      const Vector axis = faces.at(move[0]).axis;
      for (Sticker& sticker : stickers) {
        if (dot(sticker.point, axis) >= 2) {
          sticker.point = rotate(sticker.point, axis, move[1] == '+');
        }
      }
    }
    print_up_face(stickers);
  }
}
