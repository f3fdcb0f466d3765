#include "problem/problem_set.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "os/files.h"
#include "problem/cases_file.h"
#include "problem/set_judging.h"
#include "problem/test_folder.h"
#include "problem/yaml.h"

namespace assay::problem {
namespace {

void read_limits(const Yaml& limits, Problem& problem) {
  limits.allow_keys({"time_limit", "memory", "output", "validation_time"});
  if (const Yaml time = limits["time_limit"]) {
    problem.limits.time = parse_time_limit(time.string(), time.where());
  }
  if (const Yaml memory = limits["memory"]) {
    problem.limits.memory = parse_size_limit(memory.string(), memory.where());
  }
  if (const Yaml output = limits["output"]) {
    problem.limits.output = parse_size_limit(output.string(), output.where());
  }
  if (const Yaml time = limits["validation_time"]) {
    problem.tool_time = parse_time_limit(time.string(), time.where());
  }
}

Comparison read_comparison(const Yaml& settings) {
  settings.allow_keys({"by", "ignore_case", "tolerance"});
  Comparison comparison;
  if (const Yaml by = settings["by"]) {
    if (by.string() == "lines") {
      comparison.mode = Comparison::Mode::Lines;
    } else if (by.string() == "exact") {
      comparison.mode = Comparison::Mode::Exact;
    } else if (by.string() != "tokens") {
      by.fail("outputs are compared by tokens, lines or exact");
    }
  }
  if (const Yaml ignore_case = settings["ignore_case"])
    comparison.ignore_case = ignore_case.boolean();
  if (const Yaml tolerance = settings["tolerance"]) {
    if (comparison.mode != Comparison::Mode::Tokens)
      tolerance.fail("a tolerance needs `by: tokens`");
    comparison.absolute_tolerance = comparison.relative_tolerance = tolerance.real(0, 1e9);
  }
  return comparison;
}

Problem::Source read_source(const Yaml& source) {
  if (!source.is_map()) return {.name = source ? source.string() : ""};
  source.allow_keys({"name", "id", "url"});
  const auto text = [&](const char* key) { return source[key] ? source[key].string() : ""; };
  return {text("name"), text("id"), text("url")};
}

// The file or folder in `folder` that is called `stem`, with any extension.
Path find_program(const Path& folder, std::string_view stem) {
  Path found;
  for (const Path& path : os::list_folder(folder)) {
    const std::string extension = path.extension();
    if (path.stem() != stem || extension == ".h" || extension.ends_with('~')) continue;
    // A binary that was built by hand beside its source.
    if (!found.empty() && !found.has_extension() && os::is_file(found)) found.clear();
    if (!found.empty()) {
      throw InputError("{}: both {} and {} could be the {}; keep one", folder.string(),
                       found.filename().string(), path.filename().string(), stem);
    }
    found = path;
  }
  return found;
}

std::vector<SampleSubmission> find_submissions(const Path& folder) {
  const std::vector<std::pair<std::string, std::vector<Verdict>>> kinds = {
      {"accepted", {Verdict::AC}},
      {"wrong_answer", {Verdict::WA}},
      {"time_limit_exceeded", {Verdict::TLE}},
      {"run_time_error", {Verdict::RTE, Verdict::MLE, Verdict::OLE}}};
  std::vector<SampleSubmission> submissions;
  Strings names;
  for (const auto& [kind, verdicts] : kinds) {
    names.push_back(kind);
    for (const Path& path : os::list_folder(folder / kind)) {
      if (path.filename() == "__pycache__") continue;
      submissions.push_back({kind + "/" + path.filename().string(), path, verdicts});
    }
  }
  for (const Path& path : os::list_folder(folder)) {
    if (os::is_folder(path) && std::ranges::count(names, path.filename().string()) == 0) {
      throw InputError("{}: unknown kind of submission; the kinds are {}", path.string(),
                       join(names, ", "));
    }
  }
  return submissions;
}

void add_tests(const SetFolders& folders, Problem& problem) {
  const bool can_answer = !problem.reference.empty() || !problem.needs_answers();
  problem.tests = pair_tests(folders.testdata / "sample", "sample/", can_answer);
  for (Test& test : problem.tests) test.sample = true;
  std::set<std::string> stored;
  for (Test& test : pair_tests(folders.testdata / "secret", "secret/", can_answer)) {
    stored.insert(test.name);
    problem.tests.push_back(std::move(test));
  }
  for (Test& test : read_cases(folders, problem.groups)) {
    if (stored.contains(test.name)) {
      throw InputError("{}: {} is both a recipe and a file; rename one", folders.cases.string(),
                       test.name);
    }
    problem.tests.push_back(std::move(test));
  }
}

}  // namespace

bool is_problem_set(const Path& folder) {
  // Version control drops empty folders, so not all four need be there.
  return os::is_folder(folder / "problems") &&
         (os::is_folder(folder / "testdata") || os::is_folder(folder / "reference"));
}

std::optional<Path> set_around(const Path& folder) {
  if (is_problem_set(folder)) return folder;
  return folder.has_relative_path() ? set_around(folder.parent_path()) : std::nullopt;
}

Strings slugs_in(const Path& set) {
  Strings slugs;
  for (const Path& folder : os::list_folder(set / "problems")) {
    if (os::is_file(folder / "problem.yaml")) slugs.push_back(folder.filename());
  }
  return slugs;
}

Problem read_description(const SetFolders& folders) {
  const Yaml file = Yaml::load(folders.problem / "problem.yaml");
  file.require_format(1);
  file.allow_keys({"format", "name", "source", "limits", "language_allowances", "compare",
                   "oracle_max_input", "checker", "interactor", "passes", "input_file",
                   "output_file", "subtasks"});
  Problem problem{.slug = folders.problem.filename(),
                  .root = folders.root.empty() ? "." : folders.root,
                  .set = folders};
  if (const Yaml name = file["name"]; name.is_map()) {
    for (const Yaml& translated : name.members())
      problem.names[translated.key()] = translated.string();
  } else if (name) {
    problem.names["en"] = name.string();
  }
  problem.source = read_source(file["source"]);
  read_limits(file["limits"], problem);
  if (const Yaml allowances = file["language_allowances"]) {
    problem.time_allowance = problem.memory_allowance = allowances.boolean();
  }
  problem.comparison = read_comparison(file["compare"]);
  if (const Yaml size = file["oracle_max_input"]) problem.oracle_max_input.count = size.integer(0);
  return problem;
}

Problem load_from_set(const SetFolders& folders) {
  Problem problem = read_description(folders);
  for (const Path& path : os::list_folder(folders.problem)) {
    if (path.extension() == ".md" && path.stem().stem() == "statement") {
      const std::string language = path.stem().extension();
      problem.statements[language.empty() ? "en" : language.substr(1)] = path;
    }
  }
  problem.reference = find_program(folders.reference, "solution");
  problem.oracle = find_program(folders.reference, "oracle");
  problem.generator = find_program(folders.generators, "generator");
  if (Path validator = find_program(folders.generators, "validator"); !validator.empty()) {
    problem.validators.push_back(std::move(validator));
  }
  problem.submissions = find_submissions(folders.problem / "submissions");
  const Yaml file = Yaml::load(folders.problem / "problem.yaml");
  read_judging(file, find_program(folders.generators, "checker"),
               find_program(folders.generators, "interactor"), problem);
  read_subtasks(file["subtasks"], problem);
  add_tests(folders, problem);
  assign_subtasks(file["subtasks"], problem);
  return problem;
}

}  // namespace assay::problem
