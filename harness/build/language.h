// The table of languages: the built-in recipes, and a user's own on top of them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/limits.h"
#include "core/text.h"
#include "os/file.h"

namespace assay::problem {
class Yaml;
}

namespace assay::build {

// A compiler or an interpreter, as recipes name it between braces.
struct Tool {
  std::string name;
  std::string package;  // what to install on Debian or Ubuntu
  Strings locate;       // arguments that make a shim print the real program's path
  std::string beside;   // another tool, in whose folder to look first
  Strings shows;        // patterns of further paths that it needs
};

struct Language {
  // How the place where a program starts is found.
  enum class Entry { None, Script, JavaClass };

  std::string id;
  std::string name;
  Strings extensions;    // the first is given to a file that has none of them
  Strings interpreters;  // names on a "#!" line
  Entry entry = Entry::None;
  std::map<std::string, std::string> variables;
  Strings compile;  // may be empty
  Strings run;
  Strings environment;
  Strings out_of_memory;
  bool one_process = true;
  Allowance allowance;
  std::string example;  // prints "ok"
};

class Languages {
 public:
  static Languages built_in();
  // With the file at $ASSAY_LANGUAGES, or else assay/languages.yaml in the XDG config folder.
  static Languages from_environment();

  // An entry for a known language changes only the keys that it gives.
  void add(const problem::Yaml& table);

  const std::vector<Language>& all() const { return languages_; }
  // Throws InputError.
  const Language& named(std::string_view id) const;
  // Null if no language claims it. Of several, the first in the table.
  const Language* for_file(const Path& name) const;
  const Language* for_interpreter(std::string_view name) const;
  // A tool that the table does not describe is simply looked for on PATH.
  Tool tool(const std::string& name) const;

 private:
  std::vector<Language> languages_;
  std::map<std::string, Tool> tools_;
};

}  // namespace assay::build
