#include "problem/catalog.h"

#include <algorithm>

#include "core/error.h"
#include "os/files.h"
#include "problem/problem_set.h"
#include "problem/test_folder.h"

namespace assay::problem {
namespace {

// Paths end up in messages, where a short one reads best.
Path shortened(const Path& path) {
  std::error_code error;
  const Path here = fs::current_path(error);
  if (error || !os::is_within(path, here)) return path;
  return path == here ? Path() : path.lexically_relative(here);
}

Problem load_any_format(const Path& path) {
  std::error_code error;
  Path real = fs::canonical(path, error);
  if (error) throw InputError("{}: {}", path.string(), error.message());
  if (real.filename() == "problem.yaml") real = real.parent_path();
  if (!os::is_folder(real)) {
    throw InputError(
        "{}: this is a file, but a problem is a slug or a folder (the problem comes "
        "first, then the program)",
        path.string());
  }
  const Path set = real.parent_path().parent_path();
  if (os::is_file(real / "problem.yaml") && real.parent_path().filename() == "problems" &&
      is_problem_set(set)) {
    return load_from_set(SetFolders(shortened(set), real.filename()));
  }
  if (is_problem_set(real)) {
    throw InputError("{}: this is a whole problem set; name one of its problems: {}", path.string(),
                     join(slugs_in(real), ", "));
  }
  return load_test_folder(path);
}

}  // namespace

Problem load(const Path& path) {
  Problem problem = load_any_format(path);
  if (problem.tests.size() > kMaxTests) {
    throw InputError("{}: there are {} tests, and the limit is {}", path.string(),
                     problem.tests.size(), kMaxTests);
  }
  return problem;
}

Catalog::Catalog(const Path& working_folder, const Path& built_in) {
  const std::optional<Path> own = set_around(working_folder);
  if (own) sets_.push_back(shortened(*own));
  if (own != built_in) sets_.push_back(shortened(built_in));
}

std::vector<SetFolders> Catalog::entries() const {
  std::vector<SetFolders> entries;
  Strings seen;
  for (const Path& set : sets_) {
    for (const std::string& slug : slugs_in(set)) {
      if (std::ranges::count(seen, slug) > 0) continue;
      seen.push_back(slug);
      entries.emplace_back(set, slug);
    }
  }
  return entries;
}

Problem Catalog::find(const std::string& name) const {
  if (contains(name, "/") || name == "." || name == "..") return load(name);
  const std::vector<SetFolders> known = entries();
  Strings slugs;
  for (const SetFolders& folders : known) {
    slugs.push_back(folders.problem.filename());
    if (slugs.back() == name) return load_from_set(folders);
  }
  std::error_code ignored;
  const bool is_path = fs::exists(name, ignored);
  if (is_path && !parse_integer(name)) return load(name);
  for (const SetFolders& folders : known) {
    // A broken problem must not stand in the way of finding another.
    std::string id;
    try {
      id = read_description(folders).source.id;
    } catch (const InputError&) {
      continue;
    }
    if (!id.empty() && id == name) return load_from_set(folders);
  }
  if (is_path) return load(name);
  throw InputError("unknown problem \"{}\"{}; `assay list` shows the problems", name,
                   did_you_mean(name, slugs));
}

}  // namespace assay::problem
