// Sudoku: the first move after which the board cannot be completed.
//
// A board that cannot be completed stays so, which lets us bisect on the number of moves: seven
// searches in all. Each search is an exact cover. There are 729 choices (a digit in a cell) and
// 324 constraints (each cell has a digit; each row, column and box has each digit), and every
// constraint must be met by exactly one choice. Branching on the constraint with the fewest
// choices left finds a digit with no place as quickly as a cell with no digit.
//
// The worst case is exponential. What keeps it to milliseconds is also to favour constraints that
// have failed before, so that a dead end in one corner is not rediscovered under every filling of
// the rest of the board.

#include <array>
#include <iostream>
#include <vector>

namespace {

constexpr int kSide = 9;
constexpr int kCells = kSide * kSide;
constexpr int kChoices = kCells * kSide;
constexpr int kConstraints = 4 * kCells;

// A choice is numbered (row * 9 + column) * 9 + digit, all counted from 0.
constexpr std::array<int, 4> constraints_met_by(int choice) {
  const int cell = choice / kSide;
  const int digit = choice % kSide;
  const int row = cell / kSide;
  const int column = cell % kSide;
  const int box = row / 3 * 3 + column / 3;
  return {cell, kCells + row * kSide + digit, 2 * kCells + column * kSide + digit,
          3 * kCells + box * kSide + digit};
}

constexpr auto kChoicesMeeting = [] {
  std::array<std::array<int, kSide>, kConstraints> choices{};
  std::array<int, kConstraints> found{};
  for (int choice = 0; choice < kChoices; ++choice) {
    for (const int constraint : constraints_met_by(choice)) {
      choices[constraint][found[constraint]++] = choice;
    }
  }
  return choices;
}();

class Board {
 public:
  Board() { choices_left_.fill(kSide); }

  bool allows(int choice) const { return !ruled_out_[choice]; }
  bool is_met(int constraint) const { return met_[constraint]; }
  int choices_left(int constraint) const { return choices_left_[constraint]; }

  // Requires allows(choice). Rules out its rivals and the choice itself, so that neither a clash
  // nor a second write to the cell is allowed afterwards.
  void make(int choice) {
    for (const int constraint : constraints_met_by(choice)) {
      met_[constraint] = true;
      for (const int rival : kChoicesMeeting[constraint]) {
        if (allows(rival)) rule_out(rival);
      }
    }
  }

 private:
  void rule_out(int choice) {
    ruled_out_[choice] = true;
    for (const int constraint : constraints_met_by(choice)) --choices_left_[constraint];
  }

  std::array<bool, kChoices> ruled_out_{};
  std::array<bool, kConstraints> met_{};
  std::array<int, kConstraints> choices_left_{};
};

// One more than the number of times that each constraint could not be met.
using Weights = std::vector<long long>;

constexpr int kAllMet = -1;

// A constraint that leaves no choice to make, or else the one with the fewest for its weight.
int tightest_constraint(const Board& board, const Weights& weights) {
  int best = kAllMet;
  for (int constraint = 0; constraint < kConstraints; ++constraint) {
    if (board.is_met(constraint)) continue;
    const int left = board.choices_left(constraint);
    if (left <= 1) return constraint;
    if (best == kAllMet || left * weights[best] < board.choices_left(best) * weights[constraint]) {
      best = constraint;
    }
  }
  return best;
}

bool can_complete(const Board& board, Weights& weights) {
  const int constraint = tightest_constraint(board, weights);
  if (constraint == kAllMet) return true;
  for (const int choice : kChoicesMeeting[constraint]) {
    if (!board.allows(choice)) continue;
    Board next = board;
    next.make(choice);
    if (can_complete(next, weights)) return true;
  }
  ++weights[constraint];
  return false;
}

bool has_mistake(const std::vector<int>& moves, int count) {
  Board board;
  for (int i = 0; i < count; ++i) {
    if (!board.allows(moves[i])) return true;
    board.make(moves[i]);
  }
  Weights weights(kConstraints, 1);
  return !can_complete(board, weights);
}

}  // namespace

int main() {
  std::vector<int> moves(kCells);
  for (int& move : moves) {
    int row = 0;
    int column = 0;
    int digit = 0;
    std::cin >> row >> column >> digit;
    move = ((row - 1) * kSide + column - 1) * kSide + digit - 1;
  }

  int sound = 0;            // this many moves hold no mistake
  int spoilt = kCells + 1;  // this many hold one, or are more than were played
  while (spoilt - sound > 1) {
    const int middle = (sound + spoilt) / 2;
    if (has_mistake(moves, middle)) {
      spoilt = middle;
    } else {
      sound = middle;
    }
  }
  std::cout << (spoilt > kCells ? -1 : spoilt) << '\n';
}
