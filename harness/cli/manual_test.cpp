// What is written about the commands must be true of them.

#include <regex>

#include "testing/process.h"

namespace assay::cli {
namespace {

std::string without_measurements(const std::string& text) {
  return std::regex_replace(text, std::regex(R"([0-9][0-9.,]* (ms|s|KiB|MiB|a second)\b)"), "#");
}

TEST(Manual, CommandReferenceIsCurrent) {
  EXPECT_EQ(os::read_file(source_root() / "docs/commands.md"),
            os::read_file(build_folder() / "manual/commands.md"))
      << "copy build/manual/commands.md to docs/";
}

TEST(Manual, ReadmeExamplesPrintWhatTheReadmeShows) {
  const Scratch scratch;
  fs::create_directory(scratch / "scripts");
  fs::create_symlink(build_folder() / "assay", scratch / "scripts/run");
  fs::create_symlink(source_root() / "problems", scratch / "problems");
  const std::string readme = replace_all(os::read_file(source_root() / "README.md"), "\\\n", "");
  int commands = 0;
  std::optional<std::string> printed;
  for (const std::string_view line : split(readme, '\n')) {
    if (line.starts_with("$ ")) {
      const Finished finished =
          Process({"sh", "-c", std::string(line.substr(2))}, {.folder = scratch.path()}).wait();
      EXPECT_LE(finished.exit_code, 1) << line << "\n" << finished;
      printed = without_measurements(finished.out);
      ++commands;
    } else if (line.starts_with("```")) {
      printed.reset();
    } else if (printed && trim(line) != "…") {
      EXPECT_THAT(*printed, HasSubstr(without_measurements(std::string(line))));
    }
  }
  EXPECT_GE(commands, 3);
}

TEST(Manual, ZshCanReadItsCompletion) {
  const Finished read = Process({"zsh", "-n", build_folder() / "manual/_assay"}).wait();
  EXPECT_EQ(read.exit_code, 0) << read;
}

TEST(Manual, BashCompletesCommandsOptionsAndProblems) {
  const auto completions = [](Strings words) {
    words.insert(
        words.begin(),
        {"bash", "-c",
         R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _assay; echo "${COMPREPLY[@]}")",
         build_folder() / "manual/assay.bash", build_folder() / "assay"});
    return split_words(Process(words).wait().out);
  };
  EXPECT_THAT(completions({"gra"}), ElementsAre("grade"));
  EXPECT_THAT(completions({"grade", "--time"}), ElementsAre("--time-limit"));
  EXPECT_THAT(completions({"grade", "--jobs", "2", "s"}), ElementsAre("shapes", "sudoku"));
  EXPECT_THAT(completions({"grade", "bingo", "s"}), IsEmpty());
  EXPECT_THAT(completions({"verify", "bingo", "le"}), ElementsAre("ledger"));
}

}  // namespace
}  // namespace assay::cli
