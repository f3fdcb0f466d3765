// Everything that a generator needs. docs/kit.md is the reference.
#pragma once

#include <assay/family.h>
#include <assay/files.h>
#include <assay/graphs.h>
#include <assay/options.h>
#include <assay/output.h>
#include <assay/recording.h>
#include <assay/sequences.h>
#include <assay/source.h>
#include <assay/usage.h>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

namespace assay::kit {
namespace detail {

[[gnu::cold]] inline std::vector<std::uint64_t> load_draws(const std::string& path) {
  constexpr std::size_t kLargestRecordingMib = 256;
  const std::string text = File(path, "rb").read(kLargestRecordingMib);
  try {
    return parse_draws(text);
  } catch (const UsageError& error) {
    throw UsageError(quote(path) + ": " + error.what());
  }
}

// Does what the options ask, and returns the text for standard output.
[[gnu::cold]] inline std::string carry_out(const std::vector<Family>& families, Options options) {
  if (options.help) return std::string(kGeneratorUsage);
  if (options.describe) return describe(families);
  if (!options.replay_file.empty()) options.request.replay = load_draws(options.replay_file);
  Generated generated = generate(families, std::move(options.request));
  if (!options.record_file.empty()) {
    File(options.record_file, "wb").write(to_text(generated.recording));
  }
  return std::move(generated.input);
}

}  // namespace detail

// A generator's main function. Returns the exit code: 0, 2 for bad usage, 3 for its own fault.
inline int run_generator(int argc, const char* const* argv, const std::vector<Family>& families) {
  return detail::exit_code_of([&] {
    auto options = detail::parse_options(families, {argv + (argc > 0 ? 1 : 0), argv + argc});
    detail::write_all(stdout, detail::carry_out(families, std::move(options)), "standard output");
    return 0;
  });
}

}  // namespace assay::kit
