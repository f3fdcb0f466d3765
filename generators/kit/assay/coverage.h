// Which of their bounds the values of an input reached.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace assay::kit {

// One end of a value's range. A plain integer is a constant of the problem.
struct Bound {
  constexpr Bound(std::int64_t constant) : value(constant) {}

  std::int64_t value;
  bool varies = false;
};

// A bound that depends on the input, such as the N of 1..N.
constexpr Bound varying(std::int64_t value) {
  Bound bound(value);
  bound.varies = true;
  return bound;
}

namespace detail {

class Coverage {
 public:
  void note(std::string_view name, std::int64_t value, Bound low, Bound high) {
    Entry* entry = nullptr;
    for (Entry& known : entries_) {
      if (known.name == name) entry = &known;
    }
    if (entry == nullptr) {
      entry = &entries_.emplace_back(Entry{std::string(name), {low, value}, {high, value}});
    }
    entry->low.note(value, low, value < entry->low.nearest);
    entry->high.note(value, high, value > entry->high.nearest);
  }

  // What `--bounds` prints: a line for each name, in order of first use.
  std::string report() const {
    std::string text;
    for (const Entry& entry : entries_) {
      text += entry.name + '\t' + entry.low.limit("low") + '\t' + entry.high.limit("high") + '\t' +
              entry.low.seen("low") + '\t' + entry.high.seen("high") + '\n';
    }
    return text;
  }

 private:
  struct End {
    Bound bound;
    std::int64_t nearest;
    bool reached = false;

    void note(std::int64_t value, Bound current, bool is_nearer) {
      // A bound that changes within one input varies, whether or not it was marked so.
      bound.varies = bound.varies || current.varies || current.value != bound.value;
      reached = reached || value == current.value;
      if (is_nearer) nearest = value;
    }

    std::string limit(const char* word) const {
      return bound.varies ? word : std::to_string(bound.value);
    }

    std::string seen(const char* word) const {
      if (!bound.varies) return std::to_string(nearest);
      return reached ? word : "-";
    }
  };

  struct Entry {
    std::string name;
    End low;
    End high;
  };

  std::vector<Entry> entries_;
};

}  // namespace detail
}  // namespace assay::kit
