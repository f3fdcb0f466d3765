// cases.yaml: the recipes of a problem's generated tests, and the hashes that pin them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace assay::problem {

// The tests that the file describes, in its order. None if there is no file.
std::vector<Test> read_cases(const SetFolders& folders, const std::vector<Group>& groups = {});

// What the file calls a test: its name without "secret/".
std::string case_name(const Test& test);

// Changes the file as text, so that the user's comments and layout are kept. It takes case names.
class CasesEditor {
 public:
  // Starts an empty file if there is none.
  explicit CasesEditor(SetFolders folders);

  // These may name tests that are no longer there.
  const std::map<std::string, Hashes>& pinned() const { return pinned_; }
  void pin(const std::string& name, const Hashes& hashes) { pinned_[name] = hashes; }
  // Throws InputError if the list is written in a way that a line cannot be added to.
  void append(const std::string& name, const Recipe& recipe, std::string_view comment);
  // Leaves out the hashes of tests that are no longer there.
  void save() const;

 private:
  SetFolders folders_;
  Strings lines_;  // all but the hashes
  std::map<std::string, Hashes> pinned_;
  bool uses_crlf_ = false;
};

}  // namespace assay::problem
