#include "cli/command.h"

namespace assay::cli {

// Each is defined in the file of its name.
Command list_command();
Command show_command();
Command grade_command();
Command stress_command();
Command run_command();
Command compare_command();
Command gen_command();
Command validate_command();
Command verify_command();
Command new_command();
Command export_command();
Command strength_command();
Command batch_command();
Command doctor_command();
Command serve_command();
Command worker_command();

std::vector<Command> all_commands() {
  return {
      grade_command(),     //
      stress_command(),    //
      batch_command(),     //
      run_command(),       //
      compare_command(),   //
      strength_command(),  //
      list_command(),      //
      show_command(),      //
      gen_command(),       //
      validate_command(),  //
      verify_command(),    //
      new_command(),       //
      export_command(),    //
      serve_command(),     //
      worker_command(),    //
      doctor_command(),    //
  };
}

}  // namespace assay::cli
