#include "build/compile.h"

#include <sys/stat.h>

#include "box/view.h"
#include "build/executable.h"

namespace assay::build {
namespace {

// Lines of "stamp path", for the entry's own files and for those outside that it was built from.
constexpr const char* kEntryStamps = "stamps";

constexpr Limits kCompileLimits{.time = std::chrono::seconds(60),
                                .memory = mib(2048),
                                .output = mib(256),
                                .threads = 512,
                                .wall_time = std::chrono::seconds(60)};

void write_sources(const Plan& plan, const Path& folder) {
  for (const SourceFile& file : plan.layout.files) os::write_file(folder / file.name, file.bytes);
  // Whatever the umask is, the box's user must be able to read them.
  ::chmod(folder.c_str(), 0755);
  for (const auto& item : fs::recursive_directory_iterator(folder))
    ::chmod(item.path().c_str(), 0755);
}

void write_stamps(const Path& entry, std::string_view depends) {
  std::string stamps;
  for (const Path& file : os::list_files(entry / kEntryProgram)) {
    if (contains(file.native(), "\n")) continue;
    stamps += fmt::format("{} {}\n", os::file_stamp(file), file.lexically_relative(entry).native());
  }
  for (const std::string& word : split_words(depends)) {
    // The work folder's own files are gone by now, or were never in this file system.
    const std::string stamp =
        word.starts_with('/') && !contains(word, "/.assay/") ? os::file_stamp(word) : "";
    if (!stamp.empty()) stamps += fmt::format("{} {}\n", stamp, word);
  }
  os::write_file(entry / kEntryStamps, stamps);
}

// A program that could not even be loaded must not be blamed for crashing.
void check_loadable(const Plan& plan, box::Pool& pool, const Path& folder, std::string_view name) {
  const std::string& bytes = plan.layout.files[0].bytes;
  const bool is_script = bytes.starts_with("#!");
  const std::string loader =
      is_script ? split_words(bytes.substr(2, 256)).at(0) : loader_of(bytes, name);
  if (loader.empty()) return;
  if (!os::is_file(loader) || !box::is_system_path(loader)) {
    throw InputError("{}: it needs {}, which is not installed in the system's folders", name,
                     printable(loader));
  }
  if (is_script) return;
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

Compilation compile(const Plan& plan, box::Pool& pool, const Path& entry) {
  const Path program = entry / kEntryProgram;
  Compilation compilation{.succeeded = true};
  std::string depends;
  if (!plan.compile.words.empty()) {
    const box::Profile profile{.one_process = false, .toolchain = plan.compile.toolchain};
    box::Job job{.command = {.words = plan.compile.words, .environment = plan.compile.environment},
                 .limits = kCompileLimits,
                 .files = {{.name = std::string(kOutputFolder) + "/"}},
                 .file_space = mib(1024),
                 .files_are_memory = false};
    for (const SourceFile& file : plan.layout.files) job.files.push_back({file.name, file.bytes});

    const box::Pool::Lease box = pool.lease(profile);
    const box::Outcome outcome = box->run(job);
    compilation = {outcome.succeeded(), outcome.output.read(kib(16)) + outcome.standard_error};
    const bool exited = outcome.ending == box::Ending::Exited;
    if (outcome.ending == box::Ending::Starved) {
      throw JudgeError("the compiler {}", box::describe(outcome, job.limits));
    }
    if (!outcome.succeeded() && box->work_folder().is_disk_full()) {
      throw JudgeError("the disk is full; make room in the temporary folder, or set TMPDIR");
    }
    if (!exited) {
      compilation.messages.insert(
          0, "error: the compiler " + box::describe(outcome, job.limits) + "\n");
    }
    if (!outcome.succeeded()) return compilation;
    if (!plan.keeps_sources) box->work_folder().copy_out(kOutputFolder, program);
    if (const auto file = box->work_folder().open(kDependsFile)) depends = file->read(mib(1));
  }
  if (plan.keeps_sources) write_sources(plan, program);
  if (plan.layout.language == nullptr) check_loadable(plan, pool, program, plan.name);
  os::write_file(entry / kEntryMessages, compilation.messages);
  write_stamps(entry, depends);
  return compilation;
}

bool is_current(const Path& entry) {
  const std::string stamps = os::read_system_file(entry / kEntryStamps).value_or("");
  for (const std::string_view line : split(stamps, '\n')) {
    const std::size_t gap = line.find(' ');
    if (os::file_stamp(entry / line.substr(gap + 1)) != line.substr(0, gap)) return false;
  }
  return !stamps.empty();
}

}  // namespace assay::build
