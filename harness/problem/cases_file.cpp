#include "problem/cases_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"
#include "core/json.h"
#include "os/encoding.h"
#include "os/files.h"
#include "problem/yaml.h"

namespace assay::problem {
namespace {

// The name becomes a file's name when tests are written out.
std::string read_case_name(const Yaml& entry) {
  const Yaml name = entry.require("name");
  const std::string& text = name.string();
  if (text.empty() || text.size() > 200 || text[0] == '.' || contains(text, "/") ||
      printable(text) != text) {
    name.fail("a test's name must be fit for a file: no slash, and no dot at the start");
  }
  return text;
}

Recipe read_recipe(const Yaml& entry, const SetFolders& folders) {
  Recipe recipe;
  if (const Yaml generator = entry["generator"]) {
    recipe.generator = (folders.generators / generator.string()).lexically_normal();
    if (!os::is_within(recipe.generator, folders.generators.parent_path()) ||
        !fs::exists(recipe.generator)) {
      generator.fail(fmt::format("there is no generator \"{}\" in {}",
                                 printable(generator.string()), folders.generators.string()));
    }
  }
  if (const Yaml family = entry["family"]) recipe.family = family.string();
  if (const Yaml seed = entry["seed"]) recipe.seed = seed.integer(0);
  if (const Yaml size = entry["size"]) recipe.size = static_cast<int>(size.integer(0, 100));
  for (const Yaml& setting : entry["set"].members()) {
    recipe.settings.emplace_back(setting.key(), setting.integer());
  }
  if (const Yaml arguments = entry["args"]) {
    if (!recipe.family.empty() || recipe.size || !recipe.settings.empty()) {
      arguments.fail(
          "\"args\" is the whole command line, so it cannot go with family, size or set");
    }
    recipe.arguments = arguments.is_list() ? arguments.strings() : split_words(arguments.string());
  }
  return recipe;
}

// The first group is the samples', so 0 stands for none.
std::size_t read_case_subtask(const Yaml& name, const std::vector<Group>& groups) {
  if (!name || groups.empty()) return 0;
  const auto found =
      std::ranges::find(groups.begin() + 1, groups.end(), name.string(), &Group::name);
  if (found == groups.end()) {
    name.fail(fmt::format("problem.yaml has no subtask \"{}\"", printable(name.string())));
  }
  return found - groups.begin();
}

std::map<std::string, Hashes> read_hashes(const Yaml& hashes) {
  std::map<std::string, Hashes> pinned;
  for (const Yaml& entry : hashes.members()) {
    const Strings pair = entry.strings();
    const auto is_hash = [](const std::string& text) {
      return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
    };
    if (pair.size() != 2 || !std::ranges::all_of(pair, is_hash)) {
      entry.fail("expected the SHA-256 of an input and of its answer; remove the line to pin anew");
    }
    pinned[entry.key()] = {pair[0], pair[1]};
  }
  return pinned;
}

std::vector<Test> parse_cases(const Yaml& file, const SetFolders& folders,
                              const std::vector<Group>& groups = {}) {
  file.require_format(1);
  file.allow_keys({"format", "cases", "hashes"});
  const std::map<std::string, Hashes> pinned = read_hashes(file["hashes"]);

  std::vector<Test> tests;
  std::set<std::string> names;
  for (const Yaml& entry : file["cases"].items()) {
    entry.allow_keys(
        {"name", "generator", "family", "seed", "size", "set", "args", "count", "subtask"});
    const std::string stem = read_case_name(entry);
    Recipe recipe = read_recipe(entry, folders);
    const std::size_t group = read_case_subtask(entry["subtask"], groups);
    const Yaml count = entry["count"];
    const auto room = static_cast<std::int64_t>(kMaxTests - tests.size());
    for (std::int64_t i = 1, last = count ? count.integer(1, room) : 1; i <= last; ++i) {
      const std::string name = count ? fmt::format("{}-{}", stem, i) : stem;
      if (!names.insert(name).second) entry.fail(fmt::format("two tests are named \"{}\"", name));
      tests.push_back(
          {.name = "secret/" + name, .group = group, .recipe = std::make_shared<Recipe>(recipe)});
      if (const auto pin = pinned.find(name); pin != pinned.end())
        tests.back().pinned = pin->second;
      ++recipe.seed;
    }
  }
  return tests;
}

std::string cases_scalar(const std::string& text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) || c == '-' || c == '_' || c == '.';
  };
  const bool plain = !text.empty() && std::isalnum(static_cast<unsigned char>(text[0])) &&
                     to_lower(text) != "null" && std::ranges::all_of(text, is_plain);
  return plain ? text : Json(text).dump();
}

std::string cases_entry(const std::string& name, const Recipe& recipe, const SetFolders& folders) {
  Strings fields = {"name: " + cases_scalar(name)};
  if (!recipe.generator.empty()) {
    fields.push_back("generator: " +
                     cases_scalar(fs::proximate(recipe.generator, folders.generators)));
  }
  if (!recipe.family.empty()) fields.push_back("family: " + cases_scalar(recipe.family));
  fields.push_back(fmt::format("seed: {}", recipe.seed));
  if (recipe.size) fields.push_back(fmt::format("size: {}", *recipe.size));
  Strings settings;
  for (const auto& [key, value] : recipe.settings) {
    settings.push_back(fmt::format("{}: {}", cases_scalar(key), value));
  }
  if (!settings.empty()) fields.push_back("set: {" + join(settings, ", ") + "}");
  if (recipe.arguments) fields.push_back("args: " + Json(*recipe.arguments).dump());
  return "- {" + join(fields, ", ") + "}";
}

Yaml parse_case_lines(const Strings& lines, const SetFolders& folders) {
  return Yaml::parse(join(lines, "\n") + "\n", folders.cases);
}

struct LineRange {
  std::ptrdiff_t begin = 0;
  std::ptrdiff_t end = 0;
};

// The lines of a top-level key and its value, without the comments that lead to the next key.
std::optional<LineRange> lines_of_key(const Yaml& file, std::string_view key,
                                      const Strings& lines) {
  const std::vector<Yaml> members = file.members();
  const auto member = std::ranges::find(members, key, &Yaml::key);
  if (member == members.end()) return std::nullopt;
  LineRange range{member->line() - 1,
                  member + 1 == members.end() ? std::ssize(lines) : member[1].line() - 1};
  const auto is_outside = [](const std::string& line) {
    return trim(line).empty() || line.starts_with('#') || line.starts_with("...");
  };
  while (range.end > range.begin + 1 && is_outside(lines[range.end - 1])) --range.end;
  return range;
}

}  // namespace

std::vector<Test> read_cases(const SetFolders& folders, const std::vector<Group>& groups) {
  if (!fs::exists(folders.cases)) return {};
  return parse_cases(Yaml::load(folders.cases), folders, groups);
}

std::string case_name(const Test& test) { return test.name.substr(test.name.find('/') + 1); }

CasesEditor::CasesEditor(SetFolders folders) : folders_(std::move(folders)) {
  const std::string bytes =
      fs::exists(folders_.cases) ? os::read_file(folders_.cases, Yaml::kMaxSize) : "format: 1\n";
  uses_crlf_ = contains(bytes, "\r\n");
  const std::string text = os::clean_text(bytes);
  for (const std::string_view line : split(text, '\n')) lines_.emplace_back(line);
  const Yaml file = parse_case_lines(lines_, folders_);
  pinned_ = read_hashes(file["hashes"]);
  if (std::ranges::any_of(lines_, [](const std::string& line) { return line.starts_with('{'); })) {
    file.fail("to let assay change this file, write each top-level key on a line, without braces");
  }
  if (const auto hashes = lines_of_key(file, "hashes", lines_)) {
    lines_.erase(lines_.begin() + hashes->begin, lines_.begin() + hashes->end);
  }
  std::erase_if(lines_, [](const std::string& line) { return line.starts_with("..."); });
}

void CasesEditor::append(const std::string& name, const Recipe& recipe, std::string_view comment) {
  const Yaml file = parse_case_lines(lines_, folders_);
  const std::string entry = cases_entry(name, recipe, folders_);
  const std::optional<LineRange> list = lines_of_key(file, "cases", lines_);
  if (!list) lines_.emplace_back("cases:");
  const LineRange range = list.value_or(LineRange{std::ssize(lines_) - 1, std::ssize(lines_)});

  std::string margin = "  ";
  if (file["cases"].items().empty()) {
    lines_[range.begin] = replace_all(lines_[range.begin], " []", "");
  } else {
    const auto end = lines_.begin() + range.end;
    const auto item = std::find_if(lines_.begin() + range.begin, end, [](const std::string& line) {
      return trim(line).starts_with('-');
    });
    if (item == end) {
      file["cases"].fail(fmt::format(
          "to let assay add to this list, start each of its tests on a line of its own, as in: {}",
          entry));
    }
    margin = item->substr(0, item->find('-'));
  }
  Strings added;
  for (const std::string_view line : split(comment, '\n')) {
    added.push_back(fmt::format("{}# {}", margin, printable(line)));
  }
  added.push_back(margin + entry);
  lines_.insert(lines_.begin() + range.end, added.begin(), added.end());
}

void CasesEditor::save() const {
  Strings lines = lines_;
  for (const Test& test : parse_cases(parse_case_lines(lines_, folders_), folders_)) {
    const auto pin = pinned_.find(case_name(test));
    if (pin == pinned_.end()) continue;
    if (lines.size() == lines_.size()) {
      lines.emplace_back("hashes:  # written by `assay gen --pin`");
    }
    lines.push_back(fmt::format("  {}: [{}, {}]", cases_scalar(pin->first), pin->second.input,
                                pin->second.answer));
  }
  // A file that could not be read back is never written.
  parse_cases(parse_case_lines(lines, folders_), folders_);
  const std::string_view line_end = uses_crlf_ ? "\r\n" : "\n";
  os::write_file(folders_.cases, join(lines, line_end).append(line_end));
}

}  // namespace assay::problem
