// Runs a submission or a reference in the way that the problem prescribes.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "data/toolbox.h"

namespace assay::data {

// The files of a folder, held open so that jobs can have them placed in their work folders.
class Placement {
 public:
  // An empty path has no files.
  explicit Placement(const Path& folder);

  void add_to(box::Job& job) const;

 private:
  std::vector<std::pair<std::string, os::File>> files_;
};

// Gives the job the test's arguments and files, and the input on standard input or in a file. The
// outcome has no output if the program had to write a file and did not. `test` may be null.
box::Outcome run_solver(const Toolbox& toolbox, const build::Program& program, box::Job job,
                        const os::File& input, const problem::Test* test);

}  // namespace assay::data
