// The one place from which a generator takes its choices.
#pragma once

#include <assay/random.h>
#include <assay/recording.h>
#include <assay/usage.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace assay::kit {

// The length of a list. It converts to an integer, and remembers the draw that it came from so that
// a shrinker can delete an element and lower the count together.
class Count {
 public:
  // A fixed length, which does not shrink.
  explicit Count(std::int64_t value) : value_(value) {
    if (value < 0) throw std::invalid_argument("a count is negative: " + std::to_string(value));
  }

  std::int64_t value() const { return value_; }
  operator std::int64_t() const { return value_; }

 private:
  friend class Source;
  std::int64_t value_;
  std::optional<std::size_t> draw_;
};

// Every choice is one draw: an offset from the simplest choice. A bias shapes only fresh draws; a
// replay may give any value in the range. Ranges include both ends.
//
// Where a function takes a `name`, and that parameter is set, it returns the parameter instead.
class Source {
 public:
  static constexpr int kFullSize = 100;

  explicit Source(std::uint64_t seed, int size = kFullSize) : random_(seed), size_(size) {
    if (size < 0 || size > kFullSize) throw std::invalid_argument("a size must be in 0..100");
  }

  // A copy would repeat the original's draws, unrecorded.
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  std::int64_t between(std::int64_t low, std::int64_t high, std::string_view name = {}) {
    if (const auto given = parameter_within(name, low, high)) return *given;
    const std::uint64_t most = detail::width(low, high);
    return detail::value_at(draw(most, [&] { return random_.up_to(most); }), low, high);
  }

  // Favours the ends, their neighbours, zero, and the powers of two.
  std::int64_t edgy(std::int64_t low, std::int64_t high, std::string_view name = {}) {
    if (const auto given = parameter_within(name, low, high)) return *given;
    return biased(low, high, [&](Random& random) { return random.edgy(low, high); });
  }

  // A distribution of your own: `fresh(Random&)`, clamped to the range. A replay never calls it.
  template <typename Fresh>
  std::int64_t biased(std::int64_t low, std::int64_t high, Fresh fresh) {
    const std::uint64_t offset = draw(detail::width(low, high), [&] {
      const std::int64_t value = fresh(random_);
      return detail::offset_of(value < low ? low : (value > high ? high : value), low, high);
    });
    return detail::value_at(offset, low, high);
  }

  // True `times` out of `total`. False is the simpler.
  bool chance(std::int64_t times, std::int64_t total) {
    if (times < 0 || times > total) throw std::invalid_argument("a chance must be in 0..1");
    return weighted({total - times, times}) == 1;
  }

  // An index into `weights`. One of weight zero is never chosen, not even in a replay.
  template <typename Weights = std::initializer_list<std::int64_t>>
  int weighted(const Weights& weights) {
    std::int64_t total = 0;
    std::uint64_t possible = 0;
    for (const std::int64_t weight : weights) {
      if (weight < 0 || weight > INT64_MAX - total) {
        throw std::invalid_argument("a weight is negative, or the weights' sum overflows");
      }
      total += weight;
      possible += weight > 0;
    }
    if (total == 0) throw std::invalid_argument("no weight is positive");
    std::uint64_t to_skip = draw(possible - 1, [&] {
      std::int64_t ticket = random_.between(0, total - 1);
      std::uint64_t passed = 0;
      for (const std::int64_t weight : weights) {
        if ((ticket -= weight) < 0) break;
        passed += weight > 0;
      }
      return passed;
    });
    int index = 0;
    for (const std::int64_t weight : weights) {
      if (weight > 0 && to_skip-- == 0) break;
      ++index;
    }
    return index;
  }

  int size() const { return size_; }

  // From `low` at size 0 to `high` at size 100, roughly geometrically. Not a draw.
  std::int64_t scaled(std::int64_t low, std::int64_t high) const {
    return detail::add(low, detail::geometric_share(detail::width(low, high), size_));
  }

  // A count that follows the size: in the upper half of low..scaled(low, high), and `high` itself
  // at size 100. It shrinks all the way to `low`.
  Count count(std::int64_t low, std::int64_t high, std::string_view name = {}) {
    if (const auto given = parameter_within(name, low, high)) return Count(*given);
    const std::uint64_t most = detail::width(low, scaled(low, high));
    const auto fresh = [&] { return size_ == kFullSize ? most : most - random_.up_to(most / 2); };
    return last_draw_as_count(low, draw(most, fresh));
  }

  // A count that ignores the size.
  Count uniform_count(std::int64_t low, std::int64_t high, std::string_view name = {}) {
    if (const auto given = parameter_within(name, low, high)) return Count(*given);
    const std::uint64_t most = detail::width(low, high);
    return last_draw_as_count(low, draw(most, [&] { return random_.up_to(most); }));
  }

  // Calls `element()` or `element(index)` `times` times, noting which draws each call took.
  template <typename Element>
  void repeat(const Count& times, Element element) {
    const bool noted = is_recording_ && times.draw_.has_value();
    std::vector<std::size_t> boundaries;
    if (noted) boundaries.push_back(recording_.draws.size());
    for (std::int64_t index = 0; index < times; ++index) {
      call(element, index);
      if (noted) boundaries.push_back(recording_.draws.size());
    }
    if (noted) recording_.lists.push_back({*times.draw_, std::move(boundaries)});
  }

  // Like repeat, but returns the results in a vector.
  template <typename Element>
  auto list(const Count& length, Element element) {
    std::vector<decltype(call(element, 0))> items;
    items.reserve(length);
    repeat(length, [&](std::int64_t index) { items.push_back(call(element, index)); });
    return items;
  }

  // What `--set name=...` gave, if anything.
  std::optional<std::int64_t> parameter(std::string_view name) {
    for (Setting& setting : settings_) {
      if (setting.name != name) continue;
      setting.used = true;
      return setting.value;
    }
    return std::nullopt;
  }

  // The rest is for whoever runs a family. Call set, replay and record before the first draw.

  void set(std::string name, std::int64_t value) { settings_.push_back({std::move(name), value}); }

  // A draw that is too large is clamped, and zeros follow the last one.
  void replay(std::vector<std::uint64_t> draws) {
    is_replaying_ = true;
    to_replay_ = std::move(draws);
  }

  void record() { is_recording_ = true; }
  const Recording& recording() const { return recording_; }

  // A parameter that was set but never asked for.
  std::optional<std::string> unused_parameter() const {
    for (const Setting& setting : settings_) {
      if (!setting.used) return setting.name;
    }
    return std::nullopt;
  }

 private:
  struct Setting {
    std::string name;
    std::int64_t value = 0;
    bool used = false;
  };

  template <typename Element>
  static auto call(Element& element, std::int64_t index) {
    if constexpr (std::is_invocable_v<Element&>) {
      return element();
    } else {
      return element(index);
    }
  }

  template <typename Fresh>
  std::uint64_t draw(std::uint64_t most, Fresh fresh) {
    std::uint64_t offset = 0;
    if (!is_replaying_) {
      offset = fresh();
    } else if (replayed_ < to_replay_.size()) {
      offset = to_replay_[replayed_++];
      if (offset > most) offset = most;
    }
    if (is_recording_) recording_.draws.push_back(offset);
    return offset;
  }

  Count last_draw_as_count(std::int64_t low, std::uint64_t offset) const {
    Count result(low);
    result.value_ = detail::add(low, offset);
    if (is_recording_) result.draw_ = recording_.draws.size() - 1;
    return result;
  }

  std::optional<std::int64_t> parameter_within(std::string_view name, std::int64_t low,
                                               std::int64_t high) {
    if (name.empty()) return std::nullopt;
    const auto given = parameter(name);
    if (given && (*given < low || *given > high)) refuse(name, *given, low, high);
    return given;
  }

  [[noreturn, gnu::cold]] static void refuse(std::string_view name, std::int64_t given,
                                             std::int64_t low, std::int64_t high) {
    throw UsageError(std::string(name) + " is set to " + std::to_string(given) +
                     ", but with the other values it must be in " + std::to_string(low) + ".." +
                     std::to_string(high) + "; change it, or set those too");
  }

  Random random_;
  int size_;
  std::vector<Setting> settings_;
  bool is_replaying_ = false;
  std::vector<std::uint64_t> to_replay_;
  std::size_t replayed_ = 0;
  bool is_recording_ = false;
  Recording recording_;
};

}  // namespace assay::kit
