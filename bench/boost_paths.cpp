// Boost.Graph at its best: a compressed sparse row graph of the open cells, the octile heuristic, a visitor
// that stops at the goal, and astar_search_no_init over maps of which only the touched entries are reset.
#ifndef NDEBUG
#define NDEBUG
#endif

#include "boost_paths.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <limits>
#include <reel/core/grid.hpp>

namespace reel::bench {

namespace {

using Vertex = std::uint32_t;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, double,
                                                 boost::no_property, Vertex, Vertex>;
constexpr double far = std::numeric_limits<double>::max();
/// The square root of 2 to 24 binary places: sums are exact, so rounding never reopens a closed vertex.
constexpr double diagonal = 23726566.0 / (1 << 24);

struct Arrived {};

struct Visitor : boost::default_astar_visitor {
  Vertex goal;
  std::vector<Vertex>* touched;

  void discover_vertex(Vertex vertex, const Graph&) const { touched->push_back(vertex); }
  void examine_vertex(Vertex vertex, const Graph&) const {
    if (vertex == goal) throw Arrived{};
  }
};

}  // namespace

struct BoostPaths::Search {
  Grid<Vertex> vertices;
  std::vector<Point> places;
  Graph graph;
  std::vector<Vertex> parents;
  std::vector<double> distances;
  std::vector<double> ranks;
  std::vector<boost::default_color_type> colors;
  std::vector<Vertex> touched;
  std::vector<Point> path;
};

BoostPaths::BoostPaths(const PathGrid& grid) : search_(std::make_unique<Search>()) {
  Search& s = *search_;
  s.vertices = Grid<Vertex>(grid.size());
  for (const Point cell : s.vertices.cells()) {
    if (!grid.open(cell)) continue;
    s.vertices[cell] = s.places.size();
    s.places.push_back(cell);
  }
  std::vector<std::pair<Vertex, Vertex>> edges;
  std::vector<double> weights;
  for (const Point from : s.places) {
    for (const Point to : cells({from.x - 1, from.y - 1, 3, 3})) {
      if (to == from || !grid.open(to) || !grid.open({from.x, to.y}) || !grid.open({to.x, from.y})) continue;
      edges.emplace_back(s.vertices[from], s.vertices[to]);
      weights.push_back(to.x == from.x || to.y == from.y ? 1 : diagonal);
    }
  }
  const std::size_t count = s.places.size();
  s.graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(), count);
  s.parents.resize(count);
  s.distances.assign(count, far);
  s.ranks.assign(count, far);
  s.colors.assign(count, boost::white_color);
}

BoostPaths::~BoostPaths() = default;

double BoostPaths::find(Point from, Point to) {
  Search& s = *search_;
  for (const Vertex vertex : s.touched) {
    s.distances[vertex] = s.ranks[vertex] = far;
    s.colors[vertex] = boost::white_color;
  }
  s.touched.clear();
  const auto octile = [&](Vertex vertex) {
    const int across = std::abs(s.places[vertex].x - to.x);
    const int down = std::abs(s.places[vertex].y - to.y);
    return across + down - (2 - diagonal) * std::min(across, down);
  };
  const Vertex start = s.vertices[from];
  const Vertex goal = s.vertices[to];
  s.distances[start] = 0;
  s.ranks[start] = octile(start);
  try {
    boost::astar_search_no_init(s.graph, start, octile, Visitor{{}, goal, &s.touched}, s.parents.data(),
                                s.ranks.data(), s.distances.data(), get(boost::edge_bundle, s.graph),
                                s.colors.data(), get(boost::vertex_index, s.graph), std::less<>(),
                                std::plus<>(), far, 0.0);
  } catch (const Arrived&) {
    s.path.clear();
    for (Vertex at = goal; at != start; at = s.parents[at]) s.path.push_back(s.places[at]);
    return s.distances[goal];
  }
  return -1;
}

}  // namespace reel::bench
