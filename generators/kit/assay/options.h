// The command line that every generator shares.
#pragma once

#include <assay/family.h>
#include <assay/random.h>
#include <assay/usage.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace assay::kit::detail {

inline constexpr std::string_view kGeneratorUsage =
    "usage: generator [--family F] [--seed S] [--size 0..100] [--set KEY=INTEGER]...\n"
    "                 [--record FILE] [--replay FILE]\n"
    "       generator SEED        takes the family and the size from the seed\n"
    "       generator --describe  lists the families and their parameters\n";

struct Options {
  bool help = false;
  bool describe = false;
  Request request;
  std::string record_file;
  std::string replay_file;
};

template <typename Integer>
[[gnu::cold]] Integer option_value(std::string_view what, std::string_view text,
                                   Integer low = std::numeric_limits<Integer>::min(),
                                   Integer high = std::numeric_limits<Integer>::max()) {
  const auto value = parse_integer<Integer>(text);
  if (!value || *value < low || *value > high) {
    throw UsageError(std::string(what) + " must be an integer in " + std::to_string(low) + ".." +
                     std::to_string(high) + ", not " + quote(text));
  }
  return *value;
}

[[gnu::cold]] inline void add_setting(Request& request, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == text.npos) throw UsageError("--set takes KEY=INTEGER, not " + quote(text));
  const std::string_view name = text.substr(0, equals);
  for (const auto& setting : request.settings) {
    if (setting.first == name) throw UsageError(quote(name) + " is set twice; keep one");
  }
  const auto value = option_value<std::int64_t>(quote(name), text.substr(equals + 1));
  request.settings.emplace_back(name, value);
}

// Families take turns. Small sizes are the likelier, as they are quick and their failures readable.
[[gnu::cold]] inline Request request_from_seed(const std::vector<Family>& families,
                                               std::uint64_t seed) {
  Random random(seed);
  const std::int64_t largest = random.up_to(3) == 0 ? Source::kFullSize : 30;
  Request request;
  request.family = families.at(families.empty() ? 0 : seed % families.size()).name;
  request.seed = seed;
  request.size = static_cast<int>(random.between(0, largest));
  return request;
}

[[gnu::cold]] inline Options parse_options(const std::vector<Family>& families,
                                           const std::vector<std::string_view>& arguments) {
  Options options;
  if (arguments.size() == 1 && !arguments[0].starts_with('-')) {
    options.request =
        request_from_seed(families, option_value<std::uint64_t>("the seed", arguments[0]));
    return options;
  }
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string_view option = arguments[index];
    const auto value = [&] {
      if (++index == arguments.size() || arguments[index].empty()) {
        throw UsageError(std::string(option) + " needs a value");
      }
      return arguments[index];
    };
    if (option == "--help") {
      options.help = true;
    } else if (option == "--describe") {
      options.describe = true;
    } else if (option == "--family") {
      options.request.family = value();
    } else if (option == "--seed") {
      options.request.seed = option_value<std::uint64_t>(option, value());
    } else if (option == "--size") {
      options.request.size = option_value<int>(option, value(), 0, Source::kFullSize);
    } else if (option == "--set") {
      add_setting(options.request, value());
    } else if (option == "--record") {
      options.record_file = value();
      options.request.record = true;
    } else if (option == "--replay") {
      options.replay_file = value();
    } else {
      throw UsageError("unknown option " + quote(option) + "; --help lists the options");
    }
  }
  return options;
}

}  // namespace assay::kit::detail
