// floor PROGRAM INPUT...: the least that any judge must do. It starts the program on each input,
// with its output going to memory, and waits. Nothing is isolated, limited or compared.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char** argv) {
  for (int i = 2; i < argc; ++i) {
    const int input = ::open(argv[i], O_RDONLY | O_CLOEXEC);
    const int output = ::memfd_create("output", MFD_CLOEXEC);
    if (::vfork() == 0) {
      ::dup2(input, STDIN_FILENO);
      ::dup2(output, STDOUT_FILENO);
      ::execl(argv[1], argv[1], nullptr);
      ::_exit(127);
    }
    int status = 0;
    if (::wait(&status) < 0 || status != 0) return 1;
    ::close(input);
    ::close(output);
  }
}
