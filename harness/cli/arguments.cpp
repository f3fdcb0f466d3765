#include "cli/arguments.h"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "core/error.h"
#include "core/units.h"

namespace assay::cli {
namespace {

namespace po = boost::program_options;

po::options_description describe_options(const Command& command) {
  po::options_description description;
  description.add_options()("help,h", "");
  for (const Option& option : command.options) {
    if (option.value.empty()) {
      description.add_options()(option.name.c_str(), "");
    } else if (option.takes == Option::Takes::Several) {
      description.add_options()(option.name.c_str(), po::value<Strings>()->multitoken(), "");
    } else {
      description.add_options()(option.name.c_str(), po::value<Strings>(), "");
    }
  }
  return description;
}

}  // namespace

Arguments::Arguments(const Command& command, const Strings& words) : command_(command) {
  // An abbreviation that works today would break when an option is added.
  constexpr int kStyle =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::options_description description = describe_options(command);
  try {
    for (po::option& parsed :
         po::command_line_parser(words).options(description).style(kStyle).run().options) {
      Strings& values = parsed.position_key >= 0 ? operands_ : values_[parsed.string_key];
      values.insert(values.end(), parsed.value.begin(), parsed.value.end());
    }
  } catch (const po::unknown_option& error) {
    const std::string given = error.get_option_name();
    Strings known;
    for (const Option& option : command.options) known.push_back("--" + option.name);
    std::string hint = did_you_mean(given.substr(0, given.find('=')), known);
    if (hint.empty() && !given.starts_with("--")) hint = " (write a file of this name as ./-…)";
    fail(fmt::format("unknown option \"{}\"{}", given, hint));
  } catch (const po::error& error) {
    fail(error.what());
  }
  for (const Option& option : command.options) {
    if (option.takes == Option::Takes::Once && texts(option.name).size() > 1) {
      fail(fmt::format("--{} is given more than once", option.name));
    }
  }
}

void Arguments::fail(std::string_view cause) const {
  std::string usage;
  for (const std::string& form : command_.usages) {
    usage +=
        fmt::format("{} assay {} {}\n", usage.empty() ? "usage:" : "      ", command_.name, form);
  }
  throw InputError("{}\n{}`assay {} --help` says more", cause, usage, command_.name);
}

const Strings& Arguments::operands(std::size_t least, std::size_t most) const {
  if (operands_.size() < least) fail("an argument is missing");
  if (operands_.size() > most) fail(fmt::format("unexpected argument \"{}\"", operands_[most]));
  return operands_;
}

Strings Arguments::texts(const std::string& option) const {
  return has(option) ? values_.at(option) : Strings();
}

std::optional<std::string> Arguments::text(const std::string& option) const {
  const Strings given = texts(option);
  return given.empty() ? std::nullopt : std::optional(given.front());
}

std::optional<std::int64_t> Arguments::integer(const std::string& option, std::int64_t low,
                                               std::int64_t high) const {
  const std::optional<std::string> given = text(option);
  if (!given) return std::nullopt;
  const std::optional<std::int64_t> value = parse_integer(*given);
  if (value && *value >= low && *value <= high) return value;
  throw InputError("--{}: \"{}\" is not a whole number from {} {}", option, *given, low,
                   high == INT64_MAX ? "up" : fmt::format("to {}", high));
}

std::optional<double> Arguments::real(const std::string& option, double low, double high) const {
  const std::optional<std::string> given = text(option);
  if (!given) return std::nullopt;
  const std::optional<double> value = parse_real(*given);
  if (value && *value >= low && *value <= high) return value;
  throw InputError("--{}: \"{}\" is not a number from {:g} to {:g}", option, *given, low, high);
}

}  // namespace assay::cli
