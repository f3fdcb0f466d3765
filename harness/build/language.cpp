#include "build/language.h"

#include <algorithm>

#include "core/error.h"
#include "os/files.h"
#include "os/machine.h"
#include "problem/yaml.h"

namespace assay::embedded {
std::string_view language_table();
}

namespace assay::build {
namespace {

using problem::Yaml;

Strings read_command(const Yaml& command) {
  return command.is_list() ? command.strings() : split_words(command.string());
}

Language::Entry read_entry(const Yaml& entry) {
  if (entry.string() == "script") return Language::Entry::Script;
  if (entry.string() == "java-class") return Language::Entry::JavaClass;
  if (entry.string() != "none") entry.fail("\"entry\" must be none, script or java-class");
  return Language::Entry::None;
}

Allowance read_allowance(const Yaml& settings) {
  settings.allow_keys({"time_factor", "extra_time", "memory_factor", "extra_memory"});
  Allowance allowance;
  if (const Yaml factor = settings["time_factor"]) allowance.time_factor = factor.real(1, 100);
  if (const Yaml factor = settings["memory_factor"]) allowance.memory_factor = factor.real(1, 100);
  if (const Yaml extra = settings["extra_time"]; extra && extra.string() != "0") {
    allowance.extra_time = parse_time_limit(extra.string(), extra.where());
  }
  if (const Yaml extra = settings["extra_memory"]; extra && extra.string() != "0") {
    allowance.extra_memory = parse_size_limit(extra.string(), extra.where());
  }
  return allowance;
}

Shortcut read_shortcut(const Yaml& settings) {
  settings.allow_keys({"first_include", "after", "files", "prepare", "use"});
  Shortcut shortcut;
  if (settings.members().empty()) return shortcut;
  if (const Yaml header = settings["first_include"]) shortcut.first_include = header.string();
  if (const Yaml after = settings["after"]) shortcut.after = static_cast<int>(after.integer(0, 20));
  for (const Yaml& file : settings["files"].members()) {
    if (file.key().empty() || file.key().starts_with('.') || contains(file.key(), "/")) {
      file.fail("a file's name must have no slash, and no dot at the start");
    }
    shortcut.files[file.key()] = file.string();
  }
  shortcut.prepare = read_command(settings.require("prepare"));
  shortcut.use = read_command(settings.require("use"));
  return shortcut;
}

void read_compile_limits(const Yaml& settings, Limits& limits) {
  settings.allow_keys({"time", "memory"});
  if (const Yaml time = settings["time"])
    limits.time = parse_time_limit(time.string(), time.where());
  if (const Yaml memory = settings["memory"]) {
    limits.memory = parse_size_limit(memory.string(), memory.where());
  }
}

void check_command(const Yaml& recipe, const Strings& command) {
  if (command.empty()) return;
  const auto program = std::ranges::find_if_not(command, is_setting);
  if (program == command.end()) recipe.fail("a command has settings, but no program");
  if (program->starts_with('{') || program->starts_with('/')) return;
  recipe.fail(fmt::format("write the program's name as {{{}}}, so that it is found on PATH",
                          printable(*program)));
}

void read_explain(const Yaml& settings, Language& language) {
  settings.allow_keys({"compile", "environment"});
  const Yaml compile = settings["compile"];
  const Yaml environment = settings["environment"];
  language.explain = compile ? read_command(compile) : Strings();
  language.explain_environment = environment ? environment.strings() : Strings();
  check_command(settings, language.explain);
}

Language checked_form(Language language) {
  language.compile = language.explain;
  language.shortcut = {};
  for (const std::string& setting : language.explain_environment) {
    language.environment.push_back(setting);
  }
  return language;
}

void read_language(const Yaml& recipe, Language& language) {
  recipe.allow_keys({"like", "name", "extensions", "interpreters", "entry", "set", "compile", "run",
                     "environment", "out_of_memory", "one_process", "allowance", "example",
                     "compile_limits", "shortcut", "explain"});
  language.id = recipe.key();
  if (const Yaml name = recipe["name"]) language.name = name.string();
  if (language.name.empty()) language.name = language.id;
  for (const auto& [key, field] : {std::pair{"extensions", &Language::extensions},
                                   {"interpreters", &Language::interpreters},
                                   {"environment", &Language::environment},
                                   {"out_of_memory", &Language::out_of_memory}}) {
    if (const Yaml value = recipe[key]) language.*field = value.strings();
  }
  for (std::string& extension : language.extensions) {
    if (!extension.starts_with('.')) extension.insert(0, ".");
    extension = to_lower(extension);
    if (extension.size() > 1 && extension.find_first_of("./ ", 1) == std::string::npos) continue;
    recipe["extensions"].fail(
        fmt::format("\"{}\" is not an extension; write it like .rb", printable(extension)));
  }
  if (!std::ranges::all_of(language.environment, is_setting)) {
    recipe["environment"].fail("each item of \"environment\" must be NAME=VALUE");
  }
  if (std::ranges::count(language.out_of_memory, "") > 0) {
    recipe["out_of_memory"].fail("an empty text would make every crash count as out of memory");
  }
  if (const Yaml entry = recipe["entry"]) language.entry = read_entry(entry);
  for (const Yaml& variable : recipe["set"].members()) {
    language.variables[variable.key()] = variable.string();
  }
  if (const Yaml compile = recipe["compile"]) language.compile = read_command(compile);
  read_compile_limits(recipe["compile_limits"], language.compile_limits);
  if (const Yaml shortcut = recipe["shortcut"]) language.shortcut = read_shortcut(shortcut);
  if (const Yaml explain = recipe["explain"]) read_explain(explain, language);
  if (const Yaml run = recipe["run"]) language.run = read_command(run);
  if (const Yaml one = recipe["one_process"]) language.one_process = one.boolean();
  if (const Yaml allowance = recipe["allowance"]) language.allowance = read_allowance(allowance);
  if (const Yaml example = recipe["example"]) language.example = example.string();

  if (language.extensions.empty()) recipe.fail("\"extensions\" is missing");
  if (language.run.empty()) recipe.fail("\"run\" is missing");
  for (const Strings* command : {&language.compile, &language.run, &language.shortcut.prepare}) {
    check_command(recipe, *command);
  }
}

void read_tool(const Yaml& settings, Tool& tool) {
  settings.allow_keys({"package", "advice", "wraps", "locate", "beside", "shows"});
  tool.name = settings.key();
  if (const Yaml package = settings["package"]) tool.package = package.string();
  if (const Yaml advice = settings["advice"]) tool.advice = advice.string();
  if (const Yaml wraps = settings["wraps"]) tool.wraps = wraps.string();
  if (const Yaml locate = settings["locate"]) tool.locate = read_command(locate);
  if (const Yaml beside = settings["beside"]) tool.beside = beside.string();
  if (const Yaml shows = settings["shows"]) tool.shows = shows.strings();
}

const Language* first_with(const std::vector<Language>& languages, Strings Language::*field,
                           std::string_view value) {
  for (const Language& language : languages) {
    if (std::ranges::count(language.*field, value) > 0) return &language;
  }
  return nullptr;
}

}  // namespace

bool is_setting(std::string_view word) {
  const std::size_t end =
      word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
  return end > 0 && end < word.size() && word[end] == '=';
}

Languages Languages::built_in() {
  Languages languages;
  languages.add(Yaml::unpack(embedded::language_table(), "languages.yaml"));
  return languages;
}

Languages Languages::from_environment() {
  Languages languages = built_in();
  if (const auto named = os::environment("ASSAY_LANGUAGES")) {
    languages.add(Yaml::load(*named));
  } else if (const auto config = os::user_folder("XDG_CONFIG_HOME", ".config")) {
    const Path file = *config / "assay/languages.yaml";
    if (os::is_file(file)) languages.add(Yaml::load(file));
  }
  return languages;
}

void Languages::add(const Yaml& table) {
  table.require_format(1);
  table.allow_keys({"format", "tools", "languages"});
  for (const Yaml& settings : table["tools"].members()) read_tool(settings, tools_[settings.key()]);
  for (const Yaml& recipe : table["languages"].members()) {
    auto known = std::ranges::find(languages_, recipe.key(), &Language::id);
    if (known == languages_.end()) known = languages_.emplace(known);
    if (const Yaml like = recipe["like"]) {
      const auto model = std::ranges::find(languages_, like.string(), &Language::id);
      if (model == languages_.end()) like.fail("no language above has this id");
      *known = Language(*model);
      known->name.clear();
    }
    read_language(recipe, *known);
    if (!known->explain.empty()) checked_[known->id] = checked_form(*known);
  }
}

const Language& Languages::named(std::string_view id) const {
  Strings ids;
  for (const Language& language : languages_) {
    if (language.id == id) return language;
    ids.push_back(language.id);
  }
  // "C++17", "py", "python3".
  const std::string lower = to_lower(id);
  const auto same = std::ranges::find(languages_, replace_all(lower, "++", "pp"), &Language::id);
  if (same != languages_.end()) return *same;
  for (const Language* guess : {for_file("main." + lower), for_interpreter(lower)}) {
    if (guess != nullptr) return *guess;
  }
  throw InputError("unknown language \"{}\"{}; the languages are {}", printable(id, 40),
                   did_you_mean(id, ids), join(ids, ", "));
}

const Language* Languages::for_file(const Path& name) const {
  return first_with(languages_, &Language::extensions, to_lower(name.extension().native()));
}

const Language* Languages::for_interpreter(std::string_view name) const {
  return first_with(languages_, &Language::interpreters, name);
}

const Language& Languages::with_checks(const Language& language) const {
  return language.explain.empty() ? language : checked_.at(language.id);
}

Tool Languages::tool(const std::string& name) const {
  const auto found = tools_.find(name);
  return found != tools_.end() ? found->second : Tool{.name = name};
}

}  // namespace assay::build
