// assay-manual FILE: writes the page that has this file's name. It runs during the build only.

#include <fmt/core.h>

#include <map>

#include "cli/manual/manual.h"
#include "os/files.h"

int main(int argc, char** argv) {
  using namespace assay;
  const std::map<Path, decltype(&cli::man_page)> writers = {
      {"assay.1", cli::man_page},
      {"commands.md", cli::markdown_reference},
      {"assay.bash", cli::bash_completion},
      {"_assay", cli::zsh_completion}};
  const Path path = argc == 2 ? argv[1] : "";
  if (!writers.contains(path.filename())) {
    fmt::print(stderr, "usage: assay-manual FOLDER/{{assay.1,commands.md,assay.bash,_assay}}\n");
    return 2;
  }
  os::write_file(path, writers.at(path.filename())(cli::all_commands()));
  return 0;
}
