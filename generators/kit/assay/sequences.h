// Picks, shuffles, samples, partitions, strings and grids.
#pragma once

#include <assay/random.h>
#include <assay/source.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

namespace assay::kit {

// One of the items, or one of the letters of a string. The first is the simplest.
template <typename Items>
auto pick(Source& source, const Items& items) {
  if constexpr (std::is_convertible_v<const Items&, std::string_view>) {
    const std::string_view letters = items;
    return letters[source.between(0, std::ssize(letters) - 1)];
  } else {
    using Item = typename std::iterator_traits<decltype(std::begin(items))>::value_type;
    return Item(std::begin(items)[source.between(0, std::ssize(items) - 1)]);
  }
}

template <typename Item>
Item pick(Source& source, std::initializer_list<Item> items) {
  return items.begin()[source.between(0, std::ssize(items) - 1)];
}

// Shuffles a container or a std::span in place. Draw k settles position k, and zeros move nothing.
template <typename Items>
void shuffle(Source& source, Items&& items) {
  const auto first = std::begin(items);
  const std::int64_t length = std::ssize(items);
  for (std::int64_t index = 0; index < length; ++index) {
    const std::int64_t other = source.between(index, length - 1);
    if (other != index) std::iter_swap(first + index, first + other);
  }
}

// The `length` numbers from `first` up, in random order.
inline std::vector<std::int64_t> permutation(Source& source, const Count& length,
                                             std::int64_t first = 1) {
  std::vector<std::int64_t> items(length);
  for (std::int64_t index = 0; index < length; ++index) items[index] = first + index;
  source.repeat(length, [&](std::int64_t index) {
    std::swap(items[index], items[source.between(index, length - 1)]);
  });
  return items;
}

// `length` different values of low..high, in random order. The range may be of any width.
inline std::vector<std::int64_t> distinct(Source& source, const Count& length, std::int64_t low,
                                          std::int64_t high) {
  if (length == 0) return {};
  const std::uint64_t width = detail::width(low, high);
  if (static_cast<std::uint64_t>(length - 1) > width) {
    throw std::invalid_argument(std::to_string(low) + ".." + std::to_string(high) +
                                " has fewer than " + std::to_string(length.value()) + " values");
  }
  // The start of a shuffle of the whole range, storing only the entries that moved.
  std::unordered_map<std::uint64_t, std::uint64_t> moved;
  const auto entry = [&moved](std::uint64_t position) {
    const auto found = moved.find(position);
    return found == moved.end() ? position : found->second;
  };
  return source.list(length, [&](std::uint64_t index) {
    const std::int64_t last = detail::subtract(high, index);
    const std::uint64_t position = index + detail::offset_of(source.between(low, last), low, last);
    const std::uint64_t chosen = entry(position);
    moved[position] = entry(index);
    return detail::value_at(chosen, low, high);
  });
}

// `parts` numbers, each at least `least`, whose sum is `total`.
inline std::vector<std::int64_t> partition(Source& source, std::int64_t total, const Count& parts,
                                           std::int64_t least = 1) {
  if (parts == 0 && total == 0) return {};
  if (parts == 0 || least < 0 || total < 0 || total / parts < least) {
    throw std::invalid_argument("cannot split " + std::to_string(total) + " into " +
                                std::to_string(parts.value()) + " parts of at least " +
                                std::to_string(least));
  }
  const std::int64_t spare = total - parts * least;
  std::vector<std::int64_t> cuts = source.list(parts, [&](std::int64_t index) {
    return source.between(index == parts - 1 ? spare : 0, spare);
  });
  std::sort(cuts.begin(), cuts.end());
  std::int64_t previous = 0;
  for (std::int64_t& cut : cuts) {
    const std::int64_t gap = cut - previous;
    previous = cut;
    cut = least + gap;
  }
  return cuts;
}

// A string of `length` letters from `alphabet`.
inline std::string word(Source& source, const Count& length, std::string_view alphabet) {
  std::string letters;
  source.repeat(length, [&] { letters += pick(source, alphabet); });
  return letters;
}

// A vector of rows, filled by `cell()` or `cell(row, column)`. Rows and columns both shrink.
template <typename Cell>
auto grid(Source& source, const Count& rows, const Count& columns, Cell cell) {
  return source.list(rows, [&]([[maybe_unused]] std::int64_t row) {
    if constexpr (std::is_invocable_v<Cell&>) {
      return source.list(columns, [&] { return cell(); });
    } else {
      return source.list(columns, [&](std::int64_t column) { return cell(row, column); });
    }
  });
}

}  // namespace assay::kit
