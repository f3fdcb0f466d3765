#include "build/builder.h"

#include "build/compile.h"
#include "build/executable.h"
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

Builder::Builder(const Languages& languages, box::Pool& pool, os::Cache& cache, Path kit,
                 const Listener& listener)
    : languages_(languages),
      pool_(pool),
      cache_(cache),
      kit_(std::move(kit)),
      listener_(listener),
      toolchains_(languages, pool, listener) {}

Plan Builder::plan_for(const Source& source) {
  Plan plan = make_plan(lay_out(source, languages_), toolchains_, kit_);
  plan.name = source.name;
  return plan;
}

std::string Builder::key_of(const Source& source) { return plan_for(source).key; }

const Builder::Entry& Builder::entry_for(const Plan& plan) {
  return entries_.get(plan.key, [&]() -> Entry {
    if (const std::optional<Path> found = cache_.find("build", plan.key)) {
      if (is_current(*found)) return {*found, os::read_file(*found / kEntryMessages)};
      cache_.erase(*found);
    }
    listener_.progress({.activity = "compiling " + printable(Path(plan.name).filename().native())});
    os::TempFolder draft = cache_.draft();
    Compilation compilation = compile(plan, pool_, draft.path());
    // A failure is not kept on disk: installing a header can mend it.
    if (!compilation.succeeded) return {.messages = std::move(compilation.messages)};
    return {cache_.publish(std::move(draft), "build", plan.key), std::move(compilation.messages)};
  });
}

// A compile error counts against a submission only if the compiler can compile something.
void Builder::check_compiler(const Language& language) {
  if (language.example.empty()) return;
  const Entry& entry = entry_for(plan_for(example_of(language)));
  if (!entry.folder.empty()) return;
  throw JudgeError("the {} toolchain does not work in the box, even for a trivial program:\n{}",
                   language.name, printable_lines(trim(entry.messages)));
}

Built Builder::build(const Source& source, Role role) {
  const Plan plan = plan_for(source);
  const Language* const language = plan.layout.language;
  const Entry& entry = entry_for(plan);
  Built built{.language = language != nullptr ? language->id : "binary",
              .messages = printable_lines(plan.layout.renamings.undo(entry.messages))};
  if (entry.folder.empty()) {
    check_compiler(*language);
    return built;
  }
  if (language != nullptr && language->entry != Language::Entry::None &&
      plan.layout.entry.empty()) {
    built.messages += missing_entry_message(*language);
    return built;
  }

  const bool one_process =
      role == Role::Submission &&
      (language != nullptr ? language->one_process : !plan.layout.files[0].bytes.starts_with("#!"));
  const box::Profile profile{one_process, entry.folder / kEntryProgram, plan.run.toolchain};
  built.program = {
      .name = source.name,
      .language = built.language,
      .key = plan.key,
      .allowance = language != nullptr ? language->allowance : Allowance{},
      .uses_kit = plan.uses_kit,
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
