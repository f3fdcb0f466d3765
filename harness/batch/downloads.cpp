#include "batch/downloads.h"

#include <algorithm>

#include "core/text.h"
#include "os/file_name.h"
#include "problem/yaml.h"

namespace assay::batch {
namespace {

bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Canvas puts a name in lower case and keeps only its letters and digits.
bool could_be_canvas_user(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
    return c >= 0x80 || c == '_' || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
  });
}

}  // namespace

std::optional<DownloadName> parse_canvas_name(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, '_');
  const auto offset = [&](std::size_t part) -> std::size_t {
    return parts[part].data() - name.data();
  };
  for (std::size_t id = 1; id + 1 < parts.size(); ++id) {
    const bool is_anonymous = parts[id - 1] == "anon" && (id == 1 || parts[0] == "LATE");
    const bool is_typed = parts[id + 1] == "text.html" || parts[id + 1] == "link.html";
    const bool is_upload = is_all_digits(parts[id + 1]) && id + 2 < parts.size();
    if (!(is_anonymous || is_all_digits(parts[id])) || !(is_typed || is_upload)) continue;

    DownloadName parsed{.owner = {.id = std::string(parts[id])},
                        .file = std::string(name.substr(offset(is_typed ? id + 1 : id + 2))),
                        .upload = is_typed ? "" : std::string(parts[id + 1])};
    if (is_anonymous) {
      parsed.owner.name = "anon_" + parsed.owner.id;
      parsed.owner.late = parts[0] == "LATE";
      return parsed;
    }
    parsed.owner.late = id > 1 && parts[id - 1] == "LATE";
    parsed.owner.name = name.substr(0, offset(parsed.owner.late ? id - 1 : id) - 1);
    return could_be_canvas_user(parsed.owner.name) ? std::optional(parsed) : std::nullopt;
  }
  return std::nullopt;
}

std::string without_canvas_count(const std::string& file) {
  const std::string stem = Path(file).stem();
  const std::size_t dash = stem.rfind('-');
  if (dash == std::string::npos || dash == 0 || stem.size() - dash > 3 ||
      !is_all_digits(std::string_view(stem).substr(dash + 1))) {
    return file;
  }
  return stem.substr(0, dash) + Path(file).extension().string();
}

std::optional<DownloadName> parse_moodle_name(std::string_view name) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::size_t mark = name.find(kMark);
  if (mark == std::string_view::npos || mark == 0) return std::nullopt;
  DownloadName parsed;
  std::string_view who = name.substr(0, mark);
  if (const std::size_t gap = who.rfind('_');
      gap != std::string_view::npos && gap > 0 && is_all_digits(who.substr(gap + 1))) {
    parsed.owner.id = "Participant " + std::string(who.substr(gap + 1));
    who = who.substr(0, gap);
  }
  parsed.owner.name = who;
  const std::size_t plugin_end = name.find('_', mark + kMark.size());
  if (plugin_end != std::string_view::npos) parsed.file = name.substr(plugin_end + 1);
  return parsed;
}

std::map<std::string, std::vector<Owner>> read_gradescope_owners(const Path& metadata) {
  std::map<std::string, std::vector<Owner>> owners;
  for (const problem::Yaml& submission : problem::Yaml::load(metadata).members()) {
    for (const problem::Yaml& submitter : submission[":submitters"].items()) {
      const auto field = [&](std::string_view key) {
        return submitter[key] ? os::clean_name(submitter[key].string()) : "";
      };
      Owner owner{.name = field(":name"), .id = field(":sid"), .email = field(":email")};
      if (owner.id.empty()) owner.id = owner.email;
      if (owner.name.empty()) owner.name = owner.id.empty() ? submission.key() : owner.id;
      owners[submission.key()].push_back(std::move(owner));
    }
  }
  return owners;
}

}  // namespace assay::batch
