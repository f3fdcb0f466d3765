// A problem set with one tiny, sound problem, "sum", for a test to change or break. Its programs
// are in C, which compiles quickly.
#pragma once

#include <fmt/core.h>

#include <string>

#include "core/text.h"
#include "testing/support.h"

namespace assay {

inline std::string c_program(std::string_view body) {
  return fmt::format(
      "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n"
      "int main(int argc, char** argv) {{ {} return 0; }}\n",
      body);
}

// Reads the input into a and b, does `first`, and prints their sum.
inline std::string sum_program(std::string_view first = "") {
  return c_program(
      fmt::format(R"(int a, b; scanf("%d %d", &a, &b); {} printf("%d\n", a + b);)", first));
}

// Does `first`, which may change the seed, and prints the seed's last three digits and 1.
inline std::string sum_generator(std::string_view first = "") {
  return c_program(
      fmt::format(R"(long seed = atol(argv[1]); {} printf("%ld 1\n", seed % 1000);)", first));
}

// Does `first`, then accepts exactly two numbers from 0 to 999 on one line.
inline std::string sum_validator(std::string_view first = "") {
  return c_program(fmt::format(R"({}
    int a = -1, b = -1;
    if (scanf("%d%*1[ ]%d", &a, &b) != 2 || getchar() != '\n' || getchar() != EOF) {{
      fputs("line 1: expected two numbers\n", stderr);
      return 43;
    }}
    if (a < 0 || a > 999 || b < 0 || b > 999) {{
      fputs("line 1: out of bounds\n", stderr);
      return 43;
    }})",
                               first));
}

// Its tests are sample/1 (2 3), secret/zero (0 0), and secret/seeded-1 to -3 (11 1 to 13 1), which
// are not pinned.
class TinySet : public Scratch {
 public:
  static constexpr const char* kSettings = "problems/sum/problem.yaml";
  static constexpr const char* kReference = "reference/sum/solution.c";
  static constexpr const char* kOracle = "reference/sum/oracle.c";
  static constexpr const char* kGenerator = "generators/sum/generator.c";
  static constexpr const char* kValidator = "generators/sum/validator.c";
  static constexpr const char* kCases = "testdata/sum/cases.yaml";

  TinySet() {
    write(kSettings, "format: 1\nlimits: {time_limit: 1}\n");
    write(kReference, sum_program());
    write(kOracle, sum_program("for (; b > 0; --b) ++a;"));
    write(kGenerator, sum_generator());
    write(kValidator, sum_validator());
    write(kCases, "format: 1\ncases:\n  - {name: seeded, seed: 11, count: 3}\n");
    add_test("sample/1", "2 3\n", "5\n");
    add_test("secret/zero", "0 0\n", "0\n");
    add_submission("accepted/plain.c", sum_program());
    add_submission("wrong_answer/subtracts.c", sum_program("b = -b;"));
  }

  Path problem() const { return path() / "problems/sum"; }
  std::string read(const Path& name) const { return os::read_file(path() / name); }

  void add_test(const std::string& name, std::string_view input, std::string_view answer) const {
    write("testdata/sum/" + name + ".in", input);
    write("testdata/sum/" + name + ".ans", answer);
  }
  void add_submission(const std::string& name, std::string_view text) const {
    write("problems/sum/submissions/" + name, text);
  }
};

}  // namespace assay
