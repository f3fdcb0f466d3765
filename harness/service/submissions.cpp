#include "service/submissions.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <chrono>

#include "core/error.h"
#include "os/files.h"

namespace assay::service {
namespace {

using Row = batch::Database::Row;

batch::Schema submissions_schema() {
  return {.kind = "service data", .application = 0x61737376, .steps = {R"(
    CREATE TABLE submissions (
      number INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      idempotency_key TEXT UNIQUE,
      problem TEXT NOT NULL,
      filename TEXT NOT NULL,
      language TEXT NOT NULL,
      source TEXT NOT NULL,
      round INTEGER NOT NULL DEFAULT 0,
      queued_at INTEGER NOT NULL,
      started_at INTEGER NOT NULL DEFAULT 0,
      finished_at INTEGER NOT NULL DEFAULT 0,
      result TEXT NOT NULL DEFAULT '',
      counterexample TEXT NOT NULL DEFAULT '');
    CREATE INDEX unfinished ON submissions (number) WHERE finished_at = 0;
    CREATE INDEX by_problem ON submissions (problem);)"}};
}

os::Fd lock_data_folder(const Path& folder) {
  if (!os::is_folder(folder)) {
    os::make_folders(folder);
    ::chmod(folder.c_str(), 0700);
  }
  os::Fd lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock) throw InputError("{}: {}", folder.string(), os::errno_text(errno));
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    throw InputError("{}: another service is using this folder; give each its own",
                     folder.string());
  }
  return lock;
}

}  // namespace

std::int64_t now_in_milliseconds() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

build::Source Submission::to_source() const {
  build::Source made = build::Source::from_text(filename, source);
  made.language = language;
  return made;
}

Submissions::Submissions(const Path& folder)
    : lock_(lock_data_folder(folder)), database_(folder / "service.db", submissions_schema()) {}

std::string Submissions::add(const Submission& submission, const std::string& key) {
  std::string id = os::random_hex(16);
  database_.execute(
      "INSERT INTO submissions (id, idempotency_key, problem, filename, language, source, "
      "queued_at) "
      "VALUES (?, NULLIF(?, ''), ?, ?, ?, ?, ?)",
      {id, key, submission.problem, submission.filename, submission.language, submission.source,
       now_in_milliseconds()});
  return id;
}

std::optional<Submission> Submissions::find_where(std::string_view column, std::string_view value) {
  std::optional<Submission> found;
  database_.query(
      fmt::format("SELECT id, problem, filename, language, source, round, queued_at, started_at, "
                  "finished_at, result, counterexample FROM submissions WHERE {} = ?",
                  column),
      {value}, [&](const Row& row) {
        found = {row.text(0),    row.text(1),    row.text(2),    row.text(3),
                 row.text(4),    row.integer(5), row.integer(6), row.integer(7),
                 row.integer(8), row.text(9),    row.text(10)};
      });
  return found;
}

std::optional<Submission> Submissions::find(const std::string& id) { return find_where("id", id); }

std::optional<Submission> Submissions::find_by_key(const std::string& key) {
  return find_where("idempotency_key", key);
}

Strings Submissions::unfinished() {
  Strings ids;
  database_.query("SELECT id FROM submissions WHERE finished_at = 0 ORDER BY number", {},
                  [&](const Row& row) { ids.push_back(row.text(0)); });
  return ids;
}

bool Submissions::record_result(const Submission& graded) {
  return database_.execute(
             "UPDATE submissions SET result = ?, started_at = ?, finished_at = ? "
             "WHERE id = ? AND round = ? AND finished_at = 0",
             {graded.result, graded.started_at, now_in_milliseconds(), graded.id, graded.round}) >
         0;
}

void Submissions::record_counterexample(const Submission& searched, const std::string& json) {
  database_.execute("UPDATE submissions SET counterexample = ? WHERE id = ? AND round = ?",
                    {json, searched.id, searched.round});
}

Strings Submissions::reopen(const std::string& id, const std::string& problem) {
  const std::string chosen = " WHERE (id = ?1 OR problem = ?2) AND finished_at != 0";
  Strings ids;
  database_.transaction([&] {
    database_.query("SELECT id FROM submissions" + chosen + " ORDER BY number", {id, problem},
                    [&](const Row& row) { ids.push_back(row.text(0)); });
    database_.execute(
        "UPDATE submissions SET round = round + 1, queued_at = ?3, started_at = 0, "
        "finished_at = 0, result = '', counterexample = ''" +
            chosen,
        {id, problem, now_in_milliseconds()});
  });
  return ids;
}

}  // namespace assay::service
