#include "cli/interrupt.h"

#include <poll.h>
#include <sys/signalfd.h>

#include <array>

#include "os/file.h"

namespace assay::cli {

Interrupts::Interrupts() {
  std::signal(SIGPIPE, SIG_IGN);
  // Inherited as ignored, it would leave no exit status to wait for.
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t wanted;
  ::sigemptyset(&wanted);
  ::sigaddset(&wanted, SIGINT);
  ::sigaddset(&wanted, SIGTERM);
  // nohup has its say.
  struct sigaction hang_up {};
  ::sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler != SIG_IGN) ::sigaddset(&wanted, SIGHUP);
  ::pthread_sigmask(SIG_BLOCK, &wanted, nullptr);
  signals_ = os::Fd(::signalfd(-1, &wanted, SFD_CLOEXEC));
  if (!signals_) os::throw_errno("watch for signals");
  watcher_ = std::thread([this] { watch(); });
}

Interrupts::~Interrupts() {
  finished_.request();
  watcher_.join();
}

void Interrupts::watch() {
  constexpr int kGraceMilliseconds = 3000;
  std::array<pollfd, 2> events = {{{finished_.fd(), POLLIN}, {signals_.get(), POLLIN}}};
  TEMP_FAILURE_RETRY(::poll(events.data(), events.size(), -1));
  signalfd_siginfo signal{};
  if (events[0].revents != 0 || ::read(signals_.get(), &signal, sizeof signal) < 0) return;
  signal_ = static_cast<int>(signal.ssi_signo);
  cancellation_.request();
  // Some programs send their signal twice, to the process and to its group, so a second one is no
  // reason to hurry.
  if (TEMP_FAILURE_RETRY(::poll(events.data(), 1, kGraceMilliseconds)) == 0) die();
}

void Interrupts::die() const {
  std::signal(signal_, SIG_DFL);
  sigset_t all;
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_UNBLOCK, &all, nullptr);
  std::raise(signal_);
  ::_exit(128 + signal_);
}

}  // namespace assay::cli
