#include "build/compile.h"

#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "box/view.h"
#include "build/executable.h"

namespace assay::build {
namespace {

// Lines of "stamp path", for the entry's own files and for those outside that it was built from.
constexpr const char* kEntryStamps = "stamps";

// Its last line, with the format's version, so that a file which was cut short is noticed.
constexpr std::string_view kStampsEnd = "end 1\n";

void write_sources(const Plan& plan, const Path& folder) {
  for (const SourceFile& file : plan.layout.files) os::write_file(folder / file.name, file.bytes);
  // Whatever the umask is, the box's user must be able to read them.
  ::chmod(folder.c_str(), 0755);
  for (const auto& item : fs::recursive_directory_iterator(folder))
    ::chmod(item.path().c_str(), 0755);
}

// The files in a compiler's list that are the machine's own, not the box's.
std::set<std::string> outside_files(std::string_view depends, const std::vector<Path>& toolchain) {
  std::set<std::string> files;
  // Make's syntax escapes a space in a name.
  for (const std::string& word : split_words(replace_all(depends, "\\ ", "\x01"))) {
    const std::string file = replace_all(word, "\x01", " ");
    const auto holds = [&](const Path& folder) { return os::is_within(file, folder); };
    if (box::is_system_path(file) || std::ranges::any_of(toolchain, holds)) files.insert(file);
  }
  return files;
}

void write_stamps(const Path& entry, const std::set<std::string>& outside) {
  std::string stamps;
  for (const Path& file : os::list_files(entry)) {
    if (contains(file.native(), "\n")) continue;
    stamps += fmt::format("{} {}\n", os::file_stamp(file), file.lexically_relative(entry).native());
  }
  for (const std::string& file : outside)
    stamps += fmt::format("{} {}\n", os::file_stamp(file), file);
  os::write_file(entry / kEntryStamps, stamps.append(kStampsEnd));
}

// A Pascal unit or a Go library compiles without complaint, and leaves nothing to run.
bool lacks_executable(const Plan& plan, const Path& program) {
  if (plan.run.words.empty() || !os::is_within(plan.run.words[0], box::kProgramFolder))
    return false;
  const Path file = program / Path(plan.run.words[0]).lexically_relative(box::kProgramFolder);
  if (!os::is_file(file)) return true;
  const std::string start = os::File::open(file).read(Bytes{64});
  return !is_binary_program(start) && !start.starts_with("#!");
}

// A program that could not even be loaded must not be blamed for crashing.
void check_loadable(const Plan& plan, box::Pool& pool, const Path& folder, std::string_view name) {
  const std::string& bytes = plan.layout.files[0].bytes;
  const bool is_script = bytes.starts_with("#!");
  const std::string loader =
      is_script ? split_words(bytes.substr(2, bytes.find('\n') - 2)).at(0) : loader_of(bytes, name);
  if (loader.empty()) return;
  if (!os::is_file(loader) || !box::is_system_path(loader)) {
    throw InputError("{}: it needs {}, which is not installed in the system's folders", name,
                     printable(loader));
  }
  if (is_script) {
    const Path interpreter = script_interpreter(bytes).value_or(loader);
    const auto has_it = [&](const Path& place) { return os::is_file(place / interpreter); };
    if (has_it("/usr/local/bin") || has_it("/usr/bin") || has_it("/bin")) return;
    throw InputError("{}: it needs {}, which is not installed in the system's folders", name,
                     printable(interpreter.native()));
  }
  const box::Outcome listed = pool.run(
      {.command = {.profile = std::make_shared<box::Profile>(box::Profile{.program = folder}),
                   .words = plan.run.words,
                   .environment = {"LD_TRACE_LOADED_OBJECTS=1"}}});
  const std::string said = listed.output.read(kib(64)) + listed.standard_error;
  for (const std::string_view line : split(said, '\n')) {
    if (!contains(line, "not found")) continue;
    throw InputError(
        "{}: a shared library is missing ({}); install it, link with -static, or give "
        "the source",
        name, printable(trim(line), 200));
  }
}

}  // namespace

Path program_in(const Path& entry) {
  const std::vector<Path> items = os::list_folder(entry);
  const auto found = std::ranges::find_if(items, os::is_folder);
  return found == items.end() ? Path() : *found;
}

Compilation compile(const Plan& plan, box::Pool& pool, const Path& entry) {
  const Path program = entry / ("program-" + os::random_hex(8));
  Compilation compilation{.succeeded = true};
  std::string depends;
  if (!plan.compile.words.empty()) {
    const box::Profile profile{.one_process = false,
                               .program = plan.compile.prepared,
                               .toolchain = plan.compile.toolchain};
    box::Job job{.command = {.words = plan.compile.words, .environment = plan.compile.environment},
                 .limits = plan.layout.language->compile_limits,
                 .files = {{.name = std::string(kOutputFolder) + "/"}},
                 .file_space = mib(1024),
                 .files_are_memory = false};
    for (const SourceFile& file : plan.layout.files) job.files.push_back({file.name, file.bytes});

    const box::Pool::Lease box = pool.lease(profile);
    const box::Outcome outcome = box->run(job);
    compilation = {outcome.succeeded(), outcome.output.read(kib(16)) + outcome.standard_error,
                   outcome.ending == box::Ending::Exited};
    // Our own limits have endings of their own, so this signal came from the machine.
    const bool killed = outcome.ending == box::Ending::Signalled && outcome.code == SIGKILL;
    if (outcome.ending == box::Ending::Starved || killed) {
      throw JudgeError("the compiler {}", box::describe(outcome, job.limits));
    }
    if (!outcome.succeeded() && box->work_folder().is_disk_full()) {
      throw JudgeError("the disk is full; make room in the temporary folder, or set TMPDIR");
    }
    if (!compilation.exited) {
      compilation.messages.insert(
          0, "error: the compiler " + box::describe(outcome, job.limits) + "\n");
    }
    if (!outcome.succeeded()) return compilation;
    if (plan.keeps_output) box->work_folder().copy_out(kOutputFolder, program);
    if (const auto file = box->work_folder().open(kDependsFile)) depends = file->read(mib(32));
  }
  if (plan.keeps_sources) write_sources(plan, program);
  if (plan.layout.language == nullptr) check_loadable(plan, pool, program, plan.name);
  if (lacks_executable(plan, program)) {
    return {false, compilation.messages + "error: this is a library, not a program that can run\n"};
  }
  os::write_file(entry / kEntryMessages, compilation.messages);
  write_stamps(entry, outside_files(depends, plan.compile.toolchain));
  return compilation;
}

void leave_empty(const Path& entry) { write_stamps(entry, {}); }

bool is_current(const Path& entry) {
  std::string stamps = os::read_system_file(entry / kEntryStamps).value_or("");
  if (!stamps.ends_with(kStampsEnd)) return false;
  stamps.resize(stamps.size() - kStampsEnd.size());
  for (const std::string_view line : split(stamps, '\n')) {
    const std::size_t gap = line.find(' ');
    if (os::file_stamp(entry / line.substr(gap + 1)) != line.substr(0, gap)) return false;
  }
  return true;
}

}  // namespace assay::build
