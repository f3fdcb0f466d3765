#include "build/program.h"

#include <algorithm>

#include "os/files.h"

namespace assay::build {

box::Job Program::job(const Limits& limits) const {
  // What a virtual machine needs beside its heap, and the largest stack that the JVM takes.
  constexpr std::uint64_t kRuntimeMib = 48;
  constexpr std::uint64_t kMaxStackMib = 1024;
  const std::uint64_t memory = limits.memory.mib();
  const std::uint64_t heap = std::max(memory - std::min(memory, kRuntimeMib), memory / 2 + 4);
  const std::uint64_t stack = std::min(memory, kMaxStackMib);

  box::Job job{.command = command, .limits = limits};
  for (Strings* words : {&job.command.words, &job.command.environment}) {
    for (std::string& word : *words) {
      if (!contains(word, "{")) continue;
      word = replace_all(word, "{heap_mib}", std::to_string(heap));
      word = replace_all(word, "{stack_mib}", std::to_string(stack));
      word = replace_all(word, "{stack_kib}", std::to_string(stack << 10));
    }
  }
  return job;
}

bool Program::is_intact() const { return !os::list_folder(command.profile->program).empty(); }

std::string Built::first_error() const {
  const std::vector<std::string_view> lines = split(messages, '\n');
  for (const char* sign :
       {"undefined reference", "error: ", "error[", "Error: ", "Fatal: ", "error"}) {
    for (const std::string_view line : lines) {
      if (contains(line, sign)) return printable(trim(line), 200);
    }
  }
  // Go starts with the name of the package.
  const auto first = std::ranges::find_if(lines, [](auto line) { return !line.starts_with('#'); });
  return first == lines.end() ? "" : printable(trim(*first), 200);
}

}  // namespace assay::build
