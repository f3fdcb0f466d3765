#include "build/builder.h"

#include "build/executable.h"
#include "build/shortcut.h"
#include "os/machine.h"

namespace assay::build {
namespace {

bool is_too_large_to_start(const Path& program) {
  if (!os::is_file(program)) return false;
  return static_memory_of(os::File::open(program).read(kib(4))) > os::largest_allocation();
}

std::string missing_entry_message(const Language& language) {
  if (language.entry == Language::Entry::JavaClass) {
    return "error: no class has a method `public static void main(String[] args)`\n";
  }
  return fmt::format("error: cannot tell which file starts the program; call it main{}\n",
                     language.extensions[0]);
}

}  // namespace

Source example_of(const Language& language) {
  Source source = Source::from_text("example" + language.extensions[0], language.example + "\n");
  source.language = language.id;
  return source;
}

Builder::Builder(const Languages& languages, box::Pool& pool, os::Cache& cache,
                 os::Installation installation, const Listener& listener)
    : languages_(languages),
      pool_(pool),
      cache_(cache),
      installation_(std::move(installation)),
      listener_(listener),
      toolchains_(languages, pool, listener) {}

Plan Builder::plan_for(const Source& source) {
  Layout layout = lay_out(source, languages_);
  if (source.with_checks && layout.language != nullptr) {
    layout.language = &languages_.with_checks(*layout.language);
  }
  Plan plan = make_plan(std::move(layout), toolchains_, installation_);
  plan.name = source.name;
  return plan;
}

std::string Builder::key_of(const Source& source) { return plan_for(source).key; }

std::optional<Path> Builder::current_entry(std::string_view kind, const std::string& key) {
  std::optional<Path> found = cache_.find(kind, key);
  if (!found || is_current(*found)) return found;
  cache_.erase(*found);
  return std::nullopt;
}

Builder::Entry Builder::compile_into_cache(const Plan& plan, Compilation& compilation) {
  listener_.progress({.activity = "compiling " + printable(Path(plan.name).filename().native())});
  os::TempFolder draft = cache_.draft();
  compilation = compile(plan, pool_, draft.path());
  // A failure is not kept: installing a header can mend it.
  if (!compilation.succeeded) return {.messages = compilation.messages};
  return {cache_.publish(std::move(draft), "build", plan.key), compilation.messages};
}

std::optional<Path> Builder::prepared_for(const Layout& layout) {
  const Plan preparation = make_preparation(*layout.language, toolchains_);
  const KeyLocks::Held held = building_.hold(preparation.key);
  std::optional<Path> entry = current_entry("shortcut", preparation.key);
  if (!entry) {
    if (!is_in_demand(cache_, preparation.key, layout.language->shortcut.after))
      return std::nullopt;
    listener_.progress({.activity = "preparing faster compiles of " + printable(preparation.name)});
    os::TempFolder draft = cache_.draft();
    // A toolchain that cannot do it is not asked again.
    if (!compile(preparation, pool_, draft.path()).succeeded) leave_empty(draft.path());
    entry = cache_.publish(std::move(draft), "shortcut", preparation.key);
  }
  const Path folder = program_in(*entry);
  return folder.empty() ? std::nullopt : std::optional(folder);
}

// Nothing if there is none to take, or if the shortcut itself may be why it failed.
std::optional<Builder::Entry> Builder::try_shortcut(const Plan& plan) {
  if (!can_take_shortcut(plan.layout, cache_.bound())) return std::nullopt;
  try {
    const std::optional<Path> prepared = prepared_for(plan.layout);
    if (!prepared) return std::nullopt;
    Plan shorter = plan;
    shorter.compile = make_short_step(plan.layout, toolchains_, *prepared);
    Compilation compilation;
    Entry entry = compile_into_cache(shorter, compilation);
    if (compilation.succeeded || blames_source(compilation, plan.layout)) return entry;
  } catch (const JudgeError&) {  // NOLINT(bugprone-empty-catch): the long way will report it
  }
  return std::nullopt;
}

// The disk is asked every time, since a command may outlive any entry.
Builder::Entry Builder::entry_for(const Plan& plan) {
  const KeyLocks::Held held = building_.hold(plan.key);
  if (const std::optional<Path> found = current_entry("build", plan.key)) {
    return {*found, os::read_system_file(*found / kEntryMessages).value_or("")};
  }
  if (std::optional<Entry> entry = try_shortcut(plan)) return std::move(*entry);
  Compilation compilation;
  return compile_into_cache(plan, compilation);
}

// A compile error counts against a submission only if the compiler can compile something.
void Builder::check_compiler(const Language& language) {
  if (language.example.empty()) return;
  const Entry entry = entry_for(plan_for(example_of(language)));
  if (!entry.folder.empty()) return;
  throw JudgeError("the {} toolchain does not work in the box, even for a trivial program:\n{}",
                   language.name, printable_lines(trim(entry.messages)));
}

Built Builder::build(const Source& source, Role role) {
  const Plan plan = plan_for(source);
  const Language* const language = plan.layout.language;
  const bool lacks_entry =
      language != nullptr && language->entry != Language::Entry::None && plan.layout.entry.empty();
  // A Java class may have been missed because of a syntax error, which says more.
  if (lacks_entry && language->entry == Language::Entry::Script) {
    return {.language = language->id, .messages = missing_entry_message(*language)};
  }
  const Entry entry = entry_for(plan);
  Built built{.language = language != nullptr ? language->id : "binary",
              .messages = printable_lines(plan.layout.renamings.undo(entry.messages))};
  if (entry.folder.empty()) {
    check_compiler(*language);
    return built;
  }
  if (lacks_entry) {
    built.messages += missing_entry_message(*language);
    return built;
  }

  const bool one_process =
      role == Role::Submission &&
      (language != nullptr ? language->one_process : !plan.layout.files[0].bytes.starts_with("#!"));
  const box::Profile profile{one_process, program_in(entry.folder), plan.run.toolchain};
  if (profile.program.empty()) throw JudgeError("the cache was emptied during a build; try again");
  built.program = {
      .name = source.name,
      .language = built.language,
      .key = plan.key,
      .allowance = language != nullptr ? language->allowance : Allowance{},
      .uses_kit = plan.uses_kit,
      .has_fork_server = plan.has_fork_server,
      .renamings = plan.layout.renamings,
      .command = {.profile = std::make_shared<box::Profile>(profile),
                  .words = plan.run.words,
                  .environment = plan.run.environment,
                  .out_of_memory =
                      language != nullptr ? language->out_of_memory : Strings{"std::bad_alloc"},
                  .too_large_to_start = is_too_large_to_start(profile.program / "main")}};
  return built;
}

}  // namespace assay::build
