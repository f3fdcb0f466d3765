// Runs real programs, the assay program above all, as a user would.
#pragma once

#include <fcntl.h>
#include <sys/wait.h>

#include <csignal>
#include <ostream>
#include <thread>

#include "core/json.h"
#include "core/text.h"
#include "testing/locations.h"
#include "testing/support.h"

namespace assay {

struct Finished {
  int exit_code = 0;  // 128 + the signal, if one ended it
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out, "standard output"); }

  friend std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
    return stream << "exit " << finished.exit_code << "\nout: " << finished.out
                  << "\nerr: " << finished.err;
  }
};

struct Surroundings {
  Path folder;          // by default, this process's
  std::string input;    // its standard input
  Strings environment;  // NAME=VALUE, on top of this process's
};

// A child process, killed if the test ends first. The program is looked for on PATH.
class Process {
 public:
  explicit Process(const Strings& command, const Surroundings& surroundings = {}) {
    Strings words = {"env", "ASSAY_CACHE=" + test_cache().string(), "XDG_CONFIG_HOME=/nonexistent"};
    words.insert(words.end(), surroundings.environment.begin(), surroundings.environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const os::File input = os::File::sealed(surroundings.input);
    pid_ = ::fork();
    if (pid_ < 0) os::throw_errno("start a process");
    if (pid_ > 0) return;
    ::dup2(input.fd(), STDIN_FILENO);
    ::dup2(out_.fd(), STDOUT_FILENO);
    ::dup2(err_.fd(), STDERR_FILENO);
    if (surroundings.folder.empty() || ::chdir(surroundings.folder.c_str()) == 0) {
      ::execv("/usr/bin/env", pointers.data());
    }
    ::_exit(127);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() {
    if (pid_ <= 0) return;
    ::kill(pid_, SIGKILL);
    ::waitpid(pid_, nullptr, 0);
  }

  pid_t pid() const { return pid_; }
  // What it has printed so far.
  std::string out() const { return out_.read(); }
  std::string err() const { return err_.read(); }

  Finished wait() {
    int status = 0;
    ::waitpid(std::exchange(pid_, 0), &status, 0);
    return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), out(), err()};
  }
  Finished stop(int signal) {
    ::kill(pid_, signal);
    return wait();
  }

 private:
  os::File out_ = os::File::in_memory();
  os::File err_ = os::File::in_memory();
  pid_t pid_ = 0;
};

inline Strings assay_command(Strings arguments) {
  arguments.insert(arguments.begin(), build_folder() / "assay");
  return arguments;
}

inline Finished run_assay(Strings arguments, const Surroundings& surroundings = {}) {
  return Process(assay_command(std::move(arguments)), surroundings).wait();
}

// Whether the condition comes true. The wait is long only so that a busy machine does not fail it.
template <typename Condition>
bool eventually(const Condition& condition) {
  for (int tries = 0; tries < 12'000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace assay
