// The man page, the command reference and the shells' completions, all written from the same
// definitions as --help.
#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace assay::cli {

std::string man_page(const std::vector<Command>& commands);
std::string markdown_reference(const std::vector<Command>& commands);
std::string bash_completion(const std::vector<Command>& commands);
std::string zsh_completion(const std::vector<Command>& commands);

}  // namespace assay::cli
