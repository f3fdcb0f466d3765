// Families, and running one of them in memory.
#pragma once

#include <assay/output.h>
#include <assay/recording.h>
#include <assay/source.h>
#include <assay/usage.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace assay::kit {

// An integer that `--set` may fix.
struct Parameter {
  std::string_view name;
  std::string_view description;
  std::int64_t min = 0;
  std::int64_t max = 0;
};

// One way to make inputs, aimed at one kind of bug.
struct Family {
  std::string_view name;
  std::string_view description;
  void (*make)(Source&, Output&) = nullptr;
  std::vector<Parameter> parameters = {};
};

// Everything that decides an input.
struct Request {
  std::string family = {};  // Empty means the first.
  std::uint64_t seed = 1;
  int size = Source::kFullSize;
  std::vector<std::pair<std::string, std::int64_t>> settings = {};
  std::optional<std::vector<std::uint64_t>> replay = {};
  bool record = false;
};

struct Generated {
  std::string input;
  Recording recording;  // Empty unless it was asked for.
};

namespace detail {

template <typename Named>
[[gnu::cold]] const Named& find_named(const std::vector<Named>& known, std::string_view name,
                                      std::string_view kind) {
  std::string names;
  for (const Named& item : known) {
    if (item.name == name) return item;
    names.append(names.empty() ? "" : ", ").append(item.name);
  }
  throw UsageError("unknown " + std::string(kind) + " " + quote(name) +
                   (known.empty() ? "; this family has none" : "; choose from " + names));
}

// The name is hashed (FNV-1a) into the seed, so that families do not repeat each other's draws.
inline std::uint64_t family_seed(std::string_view name, std::uint64_t seed) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return hash ^ seed;
}

// The answer to `--describe`.
[[gnu::cold]] inline std::string describe(const std::vector<Family>& families) {
  std::string json = R"({"kit":1,"families":[)";
  const auto open_object = [&json](std::string_view name, std::string_view description) {
    if (json.back() != '[') json += ',';
    json += R"({"name":)" + quote(name) + R"(,"description":)" + quote(description);
  };
  for (const Family& family : families) {
    open_object(family.name, family.description);
    json += R"(,"parameters":[)";
    for (const Parameter& parameter : family.parameters) {
      open_object(parameter.name, parameter.description);
      json += R"(,"min":)" + std::to_string(parameter.min);
      json += R"(,"max":)" + std::to_string(parameter.max) + '}';
    }
    json += "]}";
  }
  return json + "]}\n";
}

}  // namespace detail

// Throws UsageError if the request cannot be met.
[[gnu::cold]] inline Generated generate(const std::vector<Family>& families, Request request) {
  const Family& family = request.family.empty()
                             ? families.at(0)
                             : detail::find_named(families, request.family, "family");
  Source source(detail::family_seed(family.name, request.seed), request.size);
  for (const auto& [name, value] : request.settings) {
    const Parameter& parameter = detail::find_named(family.parameters, name, "parameter");
    if (value < parameter.min || value > parameter.max) {
      throw UsageError(name + " must be in " + std::to_string(parameter.min) + ".." +
                       std::to_string(parameter.max) + ", not " + std::to_string(value));
    }
    source.set(name, value);
  }
  if (request.replay) source.replay(std::move(*request.replay));
  if (request.record) source.record();

  Output out;
  family.make(source, out);
  if (const auto name = source.unused_parameter()) {
    throw UsageError(*name + " is set, but the family " + std::string(family.name) +
                     " did not use it; leave it out");
  }
  return {std::move(out).text(), source.recording()};
}

}  // namespace assay::kit
