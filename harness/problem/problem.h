// The one model of a problem. Every format is loaded into it, and no command asks which it was.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/comparison.h"
#include "core/limits.h"
#include "core/text.h"
#include "core/verdict.h"
#include "os/file.h"

namespace assay::problem {

inline constexpr std::size_t kMaxTests = 1'000'000;

// How a generator is asked for one input.
struct Recipe {
  Path generator;  // if it is not the problem's own
  std::uint64_t seed = 1;
  // For a generator that is written with the kit.
  std::string family;
  std::optional<int> size;
  std::vector<std::pair<std::string, std::int64_t>> settings;
  // For any other, with "{seed}" where the seed goes. By default the seed is the one argument.
  std::optional<Strings> arguments;
};

// The SHA-256 of a generated test's two files.
struct Hashes {
  std::string input;
  std::string answer;

  bool operator==(const Hashes&) const = default;
};

struct Test {
  std::string name;  // "sample/1"
  bool sample = false;
  std::size_t group = 0;  // an index into Problem::groups
  Path input;             // empty if the recipe makes it
  Path answer;            // empty if the reference makes it
  std::shared_ptr<const Recipe> recipe;
  std::optional<Hashes> pinned;
};

// A group's points are won by passing all of its tests, and those of the groups that it needs.
struct Group {
  std::string name;
  double points = 100;
  std::vector<std::size_t> needs;  // earlier groups
};

// A program that comes with the problem to show that the tests tell right from wrong.
struct SampleSubmission {
  std::string name;  // "wrong_answer/exactly-three.java"
  Path path;
  std::vector<Verdict> expected;  // any one of these
};

// The folders of one problem in a problem set.
struct SetFolders {
  SetFolders(const Path& set, const std::string& slug);

  Path root;
  Path problem;
  Path reference;
  Path generators;
  Path testdata;
  Path cases;  // the file of recipes and hashes
};

struct Problem {
  std::string slug;
  Path root;  // holds the answers, so no program may see it
  // Where tests can be added, if the problem is in a problem set.
  std::optional<SetFolders> set;

  // Both are by language: "en", "ko".
  std::map<std::string, std::string> names;
  std::map<std::string, Path> statements;
  struct Source {
    std::string name;
    std::string id;
    std::string url;
  } source;

  Limits limits;
  // Whether slower languages get more than each limit.
  bool time_allowance = false;
  bool memory_allowance = false;
  // For each run of one of the problem's own programs.
  Duration tool_time = std::chrono::seconds(20);
  Comparison comparison;

  std::vector<Group> groups = {{.name = "all"}};
  std::vector<Test> tests;

  // The problem's own programs. A path is empty if there is no such program.
  Path reference;
  Path oracle;
  Bytes oracle_max_input = kib(4);
  Path generator;
  std::vector<Path> validators;
  std::vector<SampleSubmission> submissions;

  // What the loader passed over, for the user to hear of.
  Strings warnings;

  // In English if there is a choice, and the slug if there is no name.
  const std::string& name() const;
  // The full name, or its last part if that is unambiguous. Throws InputError.
  const Test& test_named(std::string_view wanted) const;
};

}  // namespace assay::problem
