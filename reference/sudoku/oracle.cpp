// Sudoku as propositional logic. There is a variable for each "this cell holds this digit", and
// the rules are clauses. After every move, ask whether the clauses can still all be true, by
// trying a variable both ways and following what that forces (the DPLL procedure).

#include <array>
#include <iostream>
#include <vector>

namespace {

constexpr int kVariables = 9 * 9 * 9;

int variable_of(int row, int column, int digit) { return row * 81 + column * 9 + digit; }

enum class Truth : char { kUnknown, kFalse, kTrue };
using Assignment = std::array<Truth, kVariables>;

// At least one of the variables has the wanted value.
struct Clause {
  std::vector<int> variables;
  Truth wanted;
};

class Formula {
 public:
  void require_exactly_one(const std::vector<int>& variables) {
    add({variables, Truth::kTrue});
    for (const int a : variables) {
      for (const int b : variables) {
        if (a < b) add({{a, b}, Truth::kFalse});
      }
    }
  }

  // Sets a variable, then each one that becomes a clause's last hope. False on a contradiction.
  bool assume(Assignment& values, int variable, Truth value) {
    if (values[variable] != Truth::kUnknown) return values[variable] == value;
    values[variable] = value;
    for (const Clause& clause : clauses_with_[variable]) {
      if (clause.wanted == value) continue;
      int hopes = 0;
      int last_hope = 0;
      for (const int other : clause.variables) {
        if (values[other] == Truth::kUnknown || values[other] == clause.wanted) {
          ++hopes;
          last_hope = other;
        }
      }
      if (hopes == 0 || (hopes == 1 && !assume(values, last_hope, clause.wanted))) {
        for (const int other : clause.variables) ++blame_[other];
        return false;
      }
    }
    return true;
  }

  // Any unknown variable would do. Taking the one in most contradictions so far only saves time.
  bool satisfiable(const Assignment& values) {
    int chosen = -1;
    for (int variable = 0; variable < kVariables; ++variable) {
      if (values[variable] != Truth::kUnknown) continue;
      if (chosen == -1 || blame_[variable] > blame_[chosen]) chosen = variable;
    }
    if (chosen == -1) return true;
    for (const Truth value : {Truth::kTrue, Truth::kFalse}) {
      Assignment guess = values;
      if (assume(guess, chosen, value) && satisfiable(guess)) return true;
    }
    return false;
  }

 private:
  void add(const Clause& clause) {
    for (const int variable : clause.variables) clauses_with_[variable].push_back(clause);
  }

  std::array<std::vector<Clause>, kVariables> clauses_with_;
  std::array<long long, kVariables> blame_{};
};

Formula sudoku_rules() {
  Formula rules;
  for (int i = 0; i < 9; ++i) {
    for (int j = 0; j < 9; ++j) {
      std::vector<int> in_cell, in_row, in_column, in_box;
      for (int k = 0; k < 9; ++k) {
        in_cell.push_back(variable_of(i, j, k));
        in_row.push_back(variable_of(i, k, j));
        in_column.push_back(variable_of(k, i, j));
        in_box.push_back(variable_of(i / 3 * 3 + k / 3, i % 3 * 3 + k % 3, j));
      }
      for (const auto& group : {in_cell, in_row, in_column, in_box}) {
        rules.require_exactly_one(group);
      }
    }
  }
  return rules;
}

int first_mistake() {
  Formula rules = sudoku_rules();
  Assignment values{};
  bool written[9][9] = {};
  for (int move = 1; move <= 81; ++move) {
    int row = 0, column = 0, digit = 0;
    std::cin >> row >> column >> digit;
    if (written[row - 1][column - 1]) return move;
    written[row - 1][column - 1] = true;
    const int variable = variable_of(row - 1, column - 1, digit - 1);
    if (!rules.assume(values, variable, Truth::kTrue) || !rules.satisfiable(values)) return move;
  }
  return -1;
}

}  // namespace

int main() { std::cout << first_mistake() << '\n'; }
