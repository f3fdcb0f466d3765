// A family that prints the result of every function of the kit, a labelled line each.
#pragma once

#include <assay/generator.h>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace assay::kit::testing {

inline void tour_draws(Source& source, Output& out) {
  const Count few(6);
  out.line("between", source.list(few, [&] { return source.between(-9, 99); }));
  out.line("wide", source.list(Count(2), [&] { return source.between(INT64_MIN, INT64_MAX); }));
  out.line("edgy", source.list(Count(20), [&] { return source.edgy(-1000, 5000); }));
  const auto high = [](Random& random) { return random.between(90, 110); };
  out.line("biased", source.list(few, [&] { return source.biased(0, 100, high); }));
  out.line("chance", source.list(few, [&] { return source.chance(1, 3); }));
  out.line("weighted", source.list(few, [&] { return source.weighted({1, 0, 5, 2}); }));
  out.line("scaled", source.scaled(1, 1'000'000), source.scaled(INT64_MIN, INT64_MAX));
  out.line("count", source.list(few, [&] { return source.count(1, 1'000'000); }));
  out.line("uniform_count", source.list(few, [&] { return source.uniform_count(1, 50); }));
}

inline void tour_sequences(Source& source, Output& out) {
  const Count length = source.count(4, 12);
  const std::vector<std::string> names = {"ant", "bee", "cat"};
  out.line("pick", source.list(length, [&] { return pick(source, names); }));
  out.line("pick", source.list(length, [&] { return pick(source, {2, 3, 5}); }));
  out.line("pick", source.list(length, [&] { return pick(source, "+-"); }));
  std::array<int, 8> items = {1, 2, 3, 4, 5, 6, 7, 8};
  shuffle(source, std::span(items).subspan(2));
  out.line("shuffle", items);
  out.line("permutation", permutation(source, length));
  out.line("distinct", distinct(source, length, -5, 20));
  out.line("partition", partition(source, 100, length, 2));
  out.write("word ", word(source, length, "abc"), '\n');
  const Count rows = source.count(2, 4);
  out.lines(grid(source, rows, length, [&] { return source.chance(1, 2); }));
}

inline void tour_graphs(Source& source, Output& out) {
  const Count vertices = source.count(5, 9);
  out.line("tree", tree(source, vertices));
  out.line("deep tree", tree(source, vertices, 2));
  const Count edges = source.count(2, 6);
  out.line("graph", graph(source, vertices, edges));
  std::vector<Edge> connected = connected_graph(source, vertices, edges);
  out.line("connected_graph", connected);
  scramble(source, vertices, connected);
  out.line("scramble", connected);
}

inline void tour(Source& source, Output& out) {
  tour_draws(source, out);
  tour_sequences(source, out);
  tour_graphs(source, out);
}

}  // namespace assay::kit::testing
