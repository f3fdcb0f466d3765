#include <fmt/core.h>

#include <algorithm>

#include "cli/manual/manual.h"

namespace assay::cli {
namespace {

// A slug can be any folder's name, so it is read as a line and never expanded.
constexpr std::string_view kBashScript = R"sh(# Completion of assay for bash.
_assay() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local options='' valued='' problems=0 operands=0 i slug
  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    mapfile -t COMPREPLY < <(compgen -W '@COMMANDS@ --help --version' -- "$word")
    return
  fi
  case ${COMP_WORDS[1]} in
@CASES@  esac
  if [[ $before == --isolation ]]; then
    mapfile -t COMPREPLY < <(compgen -W 'namespaces landlock none' -- "$word")
  elif [[ " $valued " == *" $before "* ]]; then
    return
  elif [[ $word == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$options --help" -- "$word")
  else
    for ((i = 2; i < COMP_CWORD; ++i)); do
      [[ ${COMP_WORDS[i]} == -* || " $valued " == *" ${COMP_WORDS[i - 1]} "* ]] || ((++operands))
    done
    ((operands < problems)) || return 0
    while IFS= read -r slug; do
      [[ $slug != "$word"* ]] || COMPREPLY+=("$(printf %q "$slug")")
    done < <("${COMP_WORDS[0]}" list --slugs 2> /dev/null)
  fi
}
complete -o default -F _assay assay
)sh";

constexpr std::string_view kZshScript = R"sh(#compdef assay
_assay_problems() {
  local -a slugs=(${(f)"$($assay_program list --slugs 2> /dev/null)"})
  _alternative 'problems:problem:compadd -a slugs' 'files:file:_files'
}

local assay_program=$words[1]
if ((CURRENT == 2)); then
  local -a assay_commands=(
@COMMANDS@  )
  _describe command assay_commands
  return
fi
shift words
((CURRENT--))
case $words[1] in
@CASES@esac
)sh";

// How many of the first operands are problems.
int problem_operands(const Command& command) {
  constexpr int kAll = 999;
  const std::string& usage = command.usages.at(0);
  return contains(usage, "PROBLEM...") ? kAll : usage.starts_with("PROBLEM") ? 1 : 0;
}

std::string zsh_option(const Option& option) {
  const std::string help = replace_all(replace_all(option.help, "[", "\\["), "]", "\\]");
  const bool is_path = contains(option.value, "FILE") || contains(option.value, "DIR") ||
                       contains(option.value, "PATH") || option.value == "PROGRAM";
  const std::string choices = option.name == "isolation" ? "(namespaces landlock none)"
                              : is_path                  ? "_files"
                                                         : " ";
  return fmt::format(
      "{}--{}[{}]{}", option.takes == Option::Takes::Repeatedly ? "*" : "", option.name, help,
      option.value.empty() ? "" : ":" + replace_all(option.value, ":", "\\:") + ":" + choices);
}

}  // namespace

std::string bash_completion(const std::vector<Command>& commands) {
  Strings names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    Strings options;
    Strings valued;
    for (const Option& option : command.options) {
      options.push_back("--" + option.name);
      if (!option.value.empty()) valued.push_back(options.back());
    }
    cases += fmt::format("    {}) problems={} options='{}' valued='{}' ;;\n", command.name,
                         problem_operands(command), join(options, " "), join(valued, " "));
  }
  return replace_all(replace_all(kBashScript, "@COMMANDS@", join(names, " ")), "@CASES@", cases);
}

std::string zsh_completion(const std::vector<Command>& commands) {
  std::string summaries;
  std::string cases;
  for (const Command& command : commands) {
    summaries += "    " + shell_quote(command.name + ":" + command.summary) + "\n";
    Strings words = {"_arguments", "'--help[describe this command]'"};
    for (const Option& option : command.options) words.push_back(shell_quote(zsh_option(option)));
    const int problems = problem_operands(command);
    if (problems == 1) words.emplace_back("'1: :_assay_problems'");
    words.emplace_back(problems > 1 ? "'*: :_assay_problems'" : "'*:file:_files'");
    cases += fmt::format("  {}) {} ;;\n", command.name, join(words, " \\\n    "));
  }
  return replace_all(replace_all(kZshScript, "@COMMANDS@", summaries), "@CASES@", cases);
}

}  // namespace assay::cli
