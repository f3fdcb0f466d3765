// A family only proposes each operation, as the bias of draws that are the same for all families.
// So an operation can be deleted or simplified without disturbing the others.
#include <assay/generator.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "bounds.h"

namespace ledger {
namespace {

using namespace assay::kit;
using std::int64_t;

constexpr Parameter kDays{"n", "how many days", 1, kMaxDays};
constexpr Parameter kOperations{"q", "how many operations", 1, kMaxOperations};
constexpr Parameter kShare{"queries", "the percentage of operations that are queries", 0, 100};
constexpr Parameter kSpending{"spending", "1 for negative amounts, 0 for positive", 0, 1};
constexpr Parameter kBackwards{"backwards", "1 to go from the last day to the first", 0, 1};

// An amount is small or large, never in between. Two large ones already pass 32 bits, so shrinking
// cannot get stuck on an overflow that takes many middling entries.
constexpr int64_t kMaxSmall = 1'000'000;
constexpr int64_t kMinLarge = (int64_t{1} << 30) + 1;

struct Operation {
  bool is_query = false;
  int64_t first = 1;  // Also an entry's day.
  int64_t last = 1;
  int64_t amount = 0;
};

struct Plan {
  Count days;
  Count operations;
  int64_t query_share;

  bool next_is_query(Random& random) const { return random.between(1, 100) <= query_share; }
};

Plan draw_plan(Source& source) {
  const Count days = source.count(1, kMaxDays, kDays.name);
  const Count operations = source.count(1, kMaxOperations, kOperations.name);
  const auto share = source.parameter(kShare.name);
  return {days, operations, share ? *share : source.between(25, 60)};
}

// An entry on day `one`, or a query between `one` and `other`.
Operation entry_or_query(bool is_query, int64_t one, int64_t other, int64_t amount) {
  if (is_query) return {true, std::min(one, other), std::max(one, other), 0};
  return {false, one, one, amount};
}

int64_t any_amount(Random& random) {
  const bool large = random.between(0, 1) == 1;
  const int64_t size = large ? random.edgy(kMinLarge, kMaxAmount) : random.edgy(0, kMaxSmall);
  return random.between(0, 1) == 1 ? -size : size;
}

// Writes a ledger whose operations come from `propose(Random&, index)`.
template <typename Propose>
void keep(Source& source, Output& out, const Plan& plan, Propose propose) {
  const auto draw = [&source](int64_t low, int64_t high, int64_t proposed) {
    return source.biased(low, high, [proposed](Random&) { return proposed; });
  };
  auto operations = source.list(plan.operations, [&](int64_t index) {
    Operation wish;
    Operation made;
    made.is_query = source.biased(0, 1, [&](Random& random) {
      wish = propose(random, index);
      return wish.is_query;
    }) == 1;
    made.first = draw(1, plan.days, wish.first);
    made.last = draw(made.first, plan.days, wish.last);
    const int64_t size = std::abs(wish.amount);
    const bool large = draw(0, 1, size > kMaxSmall) == 1;
    made.amount = large ? draw(kMinLarge, kMaxAmount, size) : draw(0, kMaxSmall, size);
    if (draw(0, 1, wish.amount < 0) == 1) made.amount = -made.amount;
    return made;
  });
  const auto is_query = [](const Operation& operation) { return operation.is_query; };
  if (std::none_of(operations.begin(), operations.end(), is_query)) {
    operations.back() = entry_or_query(true, 1, plan.days, 0);
  }

  out.line(plan.days, plan.operations);
  for (const auto& [query, first, last, amount] : operations) {
    out.line(query ? kQuery : kEntry, first, query ? last : amount);
  }
}

// Operations on any days that `day(Random&)` gives, with amounts from `amount(Random&)`.
template <typename Day, typename Amount>
void keep_mixed(Source& source, Output& out, const Plan& plan, Day day, Amount amount) {
  keep(source, out, plan, [&](Random& random, int64_t) {
    const bool is_query = plan.next_is_query(random);
    const int64_t one = day(random);
    const int64_t other = day(random);
    return entry_or_query(is_query, one, other, amount(random));
  });
}

void uniform(Source& source, Output& out) {
  const Plan plan = draw_plan(source);
  const auto day = [&](Random& random) { return random.between(1, plan.days); };
  keep_mixed(source, out, plan, day, any_amount);
}

void edges(Source& source, Output& out) {
  const Plan plan = draw_plan(source);
  const auto day = [&](Random& random) { return random.edgy(1, plan.days); };
  keep_mixed(source, out, plan, day, any_amount);
}

// Gives a few neighbouring days, somewhere in the ledger.
auto draw_busy_days(Source& source, const Plan& plan) {
  const int64_t first = source.edgy(1, plan.days);
  return [first](Random& random) { return first + random.between(-2, 2); };
}

void busy(Source& source, Output& out) {
  const Plan plan = draw_plan(source);
  const auto day = draw_busy_days(source, plan);
  keep_mixed(source, out, plan, day, any_amount);
}

void balanced(Source& source, Output& out) {
  const Plan plan = draw_plan(source);
  const auto day = draw_busy_days(source, plan);
  keep_mixed(source, out, plan, day, [](Random& random) { return random.between(-1, 1); });
}

void one_sign(Source& source, Output& out) {
  const Plan plan = draw_plan(source);
  const int64_t sign = source.between(0, 1, kSpending.name) == 1 ? -1 : 1;
  const auto day = [&](Random& random) { return random.edgy(1, plan.days); };
  keep_mixed(source, out, plan, day,
             [&](Random& random) { return sign * (kMaxAmount - random.between(0, 9)); });
}

void wide(Source& source, Output& out) {
  const Plan plan = draw_plan(source);
  keep(source, out, plan, [&](Random& random, int64_t) {
    const bool is_query = plan.next_is_query(random);
    const int64_t first = 1 + random.between(0, is_query ? plan.days / 20 : plan.days - 1);
    const int64_t last = plan.days - random.between(0, plan.days / 20);
    return entry_or_query(is_query, first, last, any_amount(random));
  });
}

void diary(Source& source, Output& out) {
  const Plan plan = draw_plan(source);
  const bool backwards = source.between(0, 1, kBackwards.name) == 1;
  const int64_t entries = plan.operations - plan.operations * plan.query_share / 100;
  keep(source, out, plan, [&](Random& random, int64_t index) {
    if (index < entries) {
      const int64_t passed = index * plan.days / entries;
      const int64_t day = backwards ? plan.days - passed : 1 + passed;
      return entry_or_query(false, day, day, any_amount(random));
    }
    const int64_t one = random.between(1, plan.days);
    return entry_or_query(true, one, random.edgy(1, plan.days), 0);
  });
}

}  // namespace
}  // namespace ledger

int main(int argc, char** argv) {
  using namespace ledger;
  const std::vector<Parameter> plan = {kDays, kOperations, kShare};
  const auto plan_and = [&plan](const Parameter& own) {
    std::vector<Parameter> all = plan;
    all.push_back(own);
    return all;
  };
  return run_generator(
      argc, argv,
      {{"random", "entries and queries on any days", uniform, plan},
       {"edges", "the first and last days, and those around powers of two", edges, plan},
       {"busy", "everything happens on a few neighbouring days", busy, plan},
       {"balanced", "amounts of -1, 0 and 1, so totals keep returning to zero", balanced, plan},
       {"one-sign", "the largest amounts, which never cancel", one_sign, plan_and(kSpending)},
       {"wide", "queries over nearly all the days", wide, plan},
       {"diary", "the entries in order of day, then the queries", diary, plan_and(kBackwards)}});
}
