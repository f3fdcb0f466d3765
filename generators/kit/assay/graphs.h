// Trees and simple undirected graphs on the vertices 1..n.
#pragma once

#include <assay/sequences.h>
#include <assay/source.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace assay::kit {

using Edge = std::pair<std::int64_t, std::int64_t>;

// The edges (parent, v) for v = 2..n, in that order. A parent is one of the `reach` vertices before
// its child, so a reach of 1 gives a path and the default gives a shallow tree.
inline std::vector<Edge> tree(Source& source, const Count& vertices,
                              std::int64_t reach = INT64_MAX) {
  if (reach < 1) throw std::invalid_argument("a tree's reach must be at least 1");
  std::vector<Edge> edges;
  source.repeat(vertices, [&](std::int64_t earlier) {
    if (earlier == 0) return;
    const std::int64_t child = earlier + 1;
    edges.emplace_back(child - source.between(1, std::min(earlier, reach)), child);
  });
  return edges;
}

// Different edges (u, v) with u < v. The graph need not be connected.
inline std::vector<Edge> graph(Source& source, std::int64_t vertices, const Count& edges) {
  if (vertices < 0 || vertices > INT32_MAX) {
    throw std::invalid_argument("a graph cannot have " + std::to_string(vertices) + " vertices");
  }
  const auto pairs_among = [](std::int64_t count) { return count * (count - 1) / 2; };
  if (edges > pairs_among(vertices)) {
    throw std::invalid_argument("a graph has no room for " + std::to_string(edges.value()) +
                                " edges, only for " + std::to_string(pairs_among(vertices)));
  }
  std::vector<Edge> result;
  // Pairs are numbered (1, 2), (1, 3), (2, 3), (1, 4), ...
  for (const std::int64_t number : distinct(source, edges, 0, pairs_among(vertices) - 1)) {
    std::int64_t too_few = 1;
    std::int64_t enough = vertices;
    while (enough - too_few > 1) {
      const std::int64_t middle = (too_few + enough) / 2;
      (pairs_among(middle) > number ? enough : too_few) = middle;
    }
    result.emplace_back(number - pairs_among(too_few) + 1, enough);
  }
  return result;
}

// A tree and then `extra` more edges, all different: at most (n - 1)(n - 2) / 2 of them.
inline std::vector<Edge> connected_graph(Source& source, const Count& vertices,
                                         const Count& extra) {
  std::vector<Edge> edges = tree(source, vertices);
  // Each vertex has one earlier vertex fewer to choose from, as in a graph one vertex smaller.
  for (const Edge& edge : graph(source, std::ssize(edges), extra)) {
    const Edge to_parent = edges[edge.second - 1];
    edges.emplace_back(edge.first + (edge.first >= to_parent.first ? 1 : 0), to_parent.second);
  }
  return edges;
}

// Hides how a graph was built: renames the vertices, turns edges round and shuffles them.
inline void scramble(Source& source, const Count& vertices, std::vector<Edge>& edges) {
  const std::vector<std::int64_t> names = permutation(source, vertices);
  for (Edge& edge : edges) {
    edge = {names.at(edge.first - 1), names.at(edge.second - 1)};
    if (source.chance(1, 2)) std::swap(edge.first, edge.second);
  }
  shuffle(source, edges);
}

}  // namespace assay::kit
