// The service's submissions and their results, in SQLite. This file is the only record that counts:
// whatever has no result in it is graded when the service starts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "batch/database.h"
#include "build/source.h"

namespace assay::service {

// Milliseconds since 1970.
std::int64_t now_in_milliseconds();

struct Submission {
  std::string id;
  std::string problem;
  std::string filename;
  std::string language;  // empty to go by the file's name
  std::string source;
  std::int64_t round = 0;  // how often it has been sent back for rejudging
  std::int64_t queued_at = 0;
  std::int64_t started_at = 0;
  std::int64_t finished_at = 0;
  std::string result;          // JSON; empty until it is graded
  std::string counterexample;  // JSON; empty unless one was looked for

  build::Source to_source() const;
};

// Any thread may use it. Each change is on disk when its call returns.
class Submissions {
 public:
  // Makes the folder if need be. Throws InputError if another service is using it.
  explicit Submissions(const Path& folder);

  // Gives it an id, which cannot be guessed. `key` may be empty.
  std::string add(const Submission& submission, const std::string& key);
  std::optional<Submission> find(const std::string& id);
  std::optional<Submission> find_by_key(const std::string& key);
  // The ids of those with no result, oldest first.
  Strings unfinished();

  // False if this round of the submission already has its result.
  bool record_result(const Submission& graded);
  void record_counterexample(const Submission& searched, const std::string& json);
  // Takes the results from the one with this id, or from all for this problem. Returns their ids.
  Strings reopen(const std::string& id, const std::string& problem);

 private:
  std::optional<Submission> find_where(std::string_view column, std::string_view value);

  os::Fd lock_;
  batch::Database database_;
};

}  // namespace assay::service
