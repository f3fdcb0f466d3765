#include "strength/notes.h"

#include "core/error.h"
#include "core/json.h"

namespace assay::strength {
namespace {

// Raised when the notes change their meaning, or when the edits of inputs do.
constexpr int kNotesFormat = 1;
constexpr const char* kNotesKind = "strength";
constexpr const char* kNotesFile = "notes.json";

}  // namespace

Notes::Notes(os::Cache& cache, std::string key) : cache_(cache), key_(std::move(key)) {
  const std::optional<Path> entry = cache.find(kNotesKind, key_);
  if (!entry) return;
  try {
    const Json stored = Json::parse(os::read_file(*entry / kNotesFile), kNotesFile);
    if (stored["format"].integer() != kNotesFormat) return;
    const Json notes = stored["notes"];
    for (const std::string& name : notes.keys()) notes_[name] = notes[name].string();
  } catch (const InputError&) {
    notes_.clear();
  }
}

Notes::~Notes() {
  try {
    if (changed_) save();
  } catch (const std::exception&) {
    // Without them, the next command is only slower.
  }
}

void Notes::save() const {
  Json notes = Json::object();
  for (const auto& [name, value] : notes_) notes.set(name, value);
  os::TempFolder draft = cache_.draft();
  os::write_file(draft.path() / kNotesFile,
                 Json::object({{"format", kNotesFormat}, {"notes", std::move(notes)}}).dump());
  if (const std::optional<Path> old = cache_.find(kNotesKind, key_)) cache_.erase(*old);
  cache_.publish(std::move(draft), kNotesKind, key_);
}

std::optional<std::string> Notes::find(const std::string& name) const {
  const std::lock_guard lock(mutex_);
  const auto found = notes_.find(name);
  if (found == notes_.end()) return std::nullopt;
  return found->second;
}

void Notes::set(const std::string& name, std::string value) {
  const std::lock_guard lock(mutex_);
  const auto [note, is_new] = notes_.try_emplace(name, value);
  changed_ = changed_ || is_new || note->second != value;
  note->second = std::move(value);
}

}  // namespace assay::strength
