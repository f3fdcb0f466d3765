#include "batch/result_store.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>

#include "core/error.h"
#include "os/files.h"
#include "os/tree.h"

namespace assay::batch {
namespace {

Schema results_schema() {
  return {.kind = "the results of `assay batch`", .application = 0x61737362, .steps = {R"(
    CREATE TABLE results (
      key TEXT PRIMARY KEY, basis TEXT NOT NULL, judge_failed INTEGER NOT NULL,
      tests TEXT NOT NULL, wall_limit_us INTEGER, output_limit INTEGER NOT NULL,
      thread_limit INTEGER NOT NULL, result TEXT NOT NULL);
    CREATE TABLE counterexamples (key TEXT PRIMARY KEY, basis TEXT NOT NULL, found TEXT);
    CREATE TABLE marks (
      student TEXT NOT NULL, problem TEXT NOT NULL, verdict TEXT, points REAL,
      PRIMARY KEY (student, problem));
  )"}};
}

os::Fd lock_folder(const Path& folder) {
  os::make_folders(folder);
  os::Fd fd(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!fd) os::throw_errno("open " + folder.string());
  // A file system that has no locks is no reason to refuse.
  if (::flock(fd.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(
        "{}: another `assay batch` is writing here; wait for it, or name another folder",
        folder.string());
  }
  return fd;
}

}  // namespace

ResultStore::ResultStore(const Path& folder)
    : scratch_(folder / ".assay-unpacked"),
      lock_(lock_folder(folder)),
      database_(folder / kFileName, results_schema()) {
  os::remove_tree(scratch_.c_str());
  os::make_folders(scratch_);
}

ResultStore::~ResultStore() { os::remove_tree(scratch_.c_str()); }

std::optional<StoredResult> ResultStore::find(const std::string& key) {
  std::optional<StoredResult> found;
  database_.query(
      "SELECT basis, tests, result, wall_limit_us, output_limit, thread_limit FROM results "
      "WHERE key = ?",
      {key}, [&](const Database::Row& row) {
        found = {row.text(0), split_words(row.text(1)),
                 result_from_json(Json::parse(row.text(2), kFileName))};
        Limits& limits = found->result.limits;
        if (!row.is_null(3)) limits.wall_time = Duration(row.integer(3));
        limits.output.count = row.integer(4);
        limits.threads = static_cast<int>(row.integer(5));
      });
  return found;
}

void ResultStore::save(const std::string& key, const StoredResult& stored) {
  const Result& result = stored.result;
  const bool judge_failed = result.verdict == Verdict::JE ||
                            std::ranges::count(result.tests, Verdict::JE, &TestResult::verdict) > 0;
  const Limits& limits = result.limits;
  database_.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    {key, stored.basis, std::int64_t{judge_failed}, join(stored.tests, " "),
                     limits.wall_time ? Database::Value(limits.wall_time->count()) : nullptr,
                     static_cast<std::int64_t>(limits.output.count), std::int64_t{limits.threads},
                     to_json(result).dump()});
}

bool ResultStore::is_settled(const std::string& key, const std::string& basis) {
  bool is_there = false;
  database_.query("SELECT 1 FROM results WHERE key = ? AND basis = ? AND NOT judge_failed",
                  {key, basis}, [&](const Database::Row&) { is_there = true; });
  return is_there;
}

void ResultStore::forget_results() {
  database_.transaction([&] {
    database_.execute("DELETE FROM results");
    database_.execute("DELETE FROM counterexamples");
  });
}

std::optional<ResultStore::Counterexample> ResultStore::find_counterexample(
    const std::string& key, const std::string& basis) {
  std::optional<Counterexample> found;
  database_.query("SELECT found FROM counterexamples WHERE key = ? AND basis = ?", {key, basis},
                  [&](const Database::Row& row) {
                    found.emplace();
                    if (!row.is_null(0)) found->emplace(Json::parse(row.text(0), kFileName));
                  });
  return found;
}

void ResultStore::save_counterexample(const std::string& key, const std::string& basis,
                                      const Counterexample& found) {
  const std::string text = found ? found->dump() : "";
  database_.execute("INSERT OR REPLACE INTO counterexamples VALUES (?, ?, ?)",
                    {key, basis, found ? Database::Value(text) : nullptr});
}

Marks ResultStore::marks() {
  Marks marks;
  database_.query("SELECT student, problem, verdict, points FROM marks", {},
                  [&](const Database::Row& row) {
                    Mark& mark = marks[{row.text(0), row.text(1)}];
                    mark.verdict = parse_verdict(row.text(2));
                    if (!row.is_null(3)) mark.points = row.real(3);
                  });
  return marks;
}

void ResultStore::save_marks(const Marks& marks) {
  database_.transaction([&] {
    database_.execute("DELETE FROM marks");
    for (const auto& [whose, mark] : marks) {
      database_.execute("INSERT INTO marks VALUES (?, ?, ?, ?)",
                        {whose.first, whose.second,
                         mark.verdict ? Database::Value(to_string(*mark.verdict)) : nullptr,
                         mark.points ? Database::Value(*mark.points) : nullptr});
    }
  });
}

}  // namespace assay::batch
