// A Source's draws and their text form, which docs/kit.md specifies.
#pragma once

#include <assay/usage.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace assay::kit {

struct Recording {
  struct List {
    std::size_t count_draw = 0;
    // Element k took the draws from boundaries[k] up to, but not including, boundaries[k + 1].
    std::vector<std::size_t> boundaries;
  };

  std::vector<std::uint64_t> draws;
  std::vector<List> lists;
};

[[gnu::cold]] inline std::string to_text(const Recording& recording) {
  std::string text = "assay-recording 1\ndraws";
  const auto append = [&text](std::uint64_t number) {
    text += ' ';
    text += std::to_string(number);
  };
  for (const std::uint64_t draw : recording.draws) append(draw);
  for (const Recording::List& list : recording.lists) {
    text += "\nlist";
    append(list.count_draw);
    for (const std::size_t boundary : list.boundaries) append(boundary);
  }
  return text + '\n';
}

// The draws of a recording's text. Its lists are not needed for a replay, and are not read.
[[gnu::cold]] inline std::vector<std::uint64_t> parse_draws(std::string_view text) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  const auto next_word = [&text] {
    constexpr std::string_view kBlanks = " \t\r\n";
    while (!text.empty() && kBlanks.find(text.front()) != kBlanks.npos) text.remove_prefix(1);
    const std::string_view word = text.substr(0, text.find_first_of(kBlanks));
    text.remove_prefix(word.size());
    return word;
  };
  if (next_word() != "assay-recording") {
    throw UsageError("not a recording: it must start with \"assay-recording 1\"");
  }
  if (const std::string_view version = next_word(); version != "1") {
    throw UsageError("the recording has version " + detail::quote(version.substr(0, 40)) +
                     ", but this generator reads version 1; record it again");
  }
  if (next_word() != "draws") throw UsageError("the second line must start with \"draws\"");

  std::vector<std::uint64_t> draws;
  for (auto word = next_word(); !word.empty() && word != "list"; word = next_word()) {
    const auto draw = detail::parse_integer<std::uint64_t>(word);
    if (!draw) {
      throw UsageError("draw " + std::to_string(draws.size()) + " is " +
                       detail::quote(word.substr(0, 40)) + ", not an unsigned 64-bit integer");
    }
    draws.push_back(*draw);
  }
  return draws;
}

}  // namespace assay::kit
