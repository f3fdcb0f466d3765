#include "problem/test_folder.h"

#include <algorithm>
#include <map>

#include "core/error.h"
#include "os/files.h"

namespace assay::problem {

std::vector<Test> pair_tests(const Path& folder, const std::string& prefix, bool answers_optional) {
  struct Files {
    Path input;
    Path answer;
    Path output;
  };
  std::map<std::string, Files> by_name;
  const std::size_t skipped = (folder / "").native().size();
  for (Path& path : os::list_files(folder)) {
    const std::string extension = to_lower(path.extension().native());
    if (extension != ".in" && extension != ".ans" && extension != ".out") continue;
    const std::string& text = path.native();
    Files& files = by_name[text.substr(skipped, text.size() - skipped - extension.size())];
    (extension == ".in"    ? files.input
     : extension == ".ans" ? files.answer
                           : files.output) = std::move(path);
  }

  std::vector<Test> tests;
  for (auto& [name, files] : by_name) {
    if (files.input.empty()) {
      // A lone .out is as likely to be a.out, or what a program printed.
      if (files.answer.empty()) continue;
      throw InputError("{}: this answer has no input; add {}.in or remove it",
                       files.answer.string(), name);
    }
    Path& answer = files.answer.empty() ? files.output : files.answer;
    if (answer.empty() && !answers_optional) {
      throw InputError("{0}: this input has no answer; add {1}.ans or {1}.out",
                       files.input.string(), files.input.stem().string());
    }
    tests.push_back(
        {.name = prefix + name, .input = std::move(files.input), .answer = std::move(answer)});
  }
  std::ranges::sort(tests, natural_less, &Test::name);
  return tests;
}

Problem load_test_folder(const Path& folder) {
  Problem problem{.slug = fs::canonical(folder).filename(), .root = folder};
  problem.tests = pair_tests(folder, "", false);
  if (problem.tests.empty()) {
    throw InputError("{}: there are no tests here; a test is NAME.in with NAME.ans or NAME.out",
                     folder.string());
  }
  for (Test& test : problem.tests) test.sample = to_lower(test.name).starts_with("sample");
  return problem;
}

}  // namespace assay::problem
