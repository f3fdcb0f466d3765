// Runs a program and its partner with each one's output as the other's input, and finds out which
// of them was the first to go wrong.
//
// The order in which two processes are seen to end is a matter of chance, so nothing here rests on
// it. The partner is not told that a program has failed. It goes on with what the program wrote,
// and either ends on that alone or tries to read more, which does not depend on timing.
#pragma once

#include <functional>

#include "box/box.h"

namespace assay::box {

struct PairOutcome {
  Outcome program;
  Outcome partner;
  // The program failed, and the partner had not made up its mind. Its outcome then means nothing.
  bool partner_cut_short = false;
  // The program met its wall limit, but it may have been the partner that took the time.
  bool kept_waiting = false;
};

struct PairSide {
  Box& box;
  Job job;  // with no input and no output
};

// If the partner ends first and `lets_finish` says no to its outcome, the program is stopped.
// Neither ever gets SIGPIPE from the other.
PairOutcome run_pair(PairSide program, PairSide partner, const os::Cancellation& cancellation,
                     const std::function<bool(const Outcome&)>& lets_finish);

}  // namespace assay::box
