#include <limits>
#include <reel/core/rng.hpp>
#include <reel/core/state.hpp>
#include <reel/sim/body.hpp>
#include <reel/sim/sensor.hpp>

#include "support.hpp"

namespace reel {
namespace {

using Pairs = std::vector<Overlap<int>>;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

struct Scene {
  std::vector<Box> boxes;
  std::vector<OverlapFilter> filters;
};

template <class Range>
auto list_of(const Range& range) {
  std::vector<std::decay_t<decltype(*range.begin())>> list;
  for (const auto& item : range) list.push_back(item);
  return list;
}

Pairs by_trying_all(const Scene& scene) {
  Pairs pairs;
  const int count = static_cast<int>(scene.boxes.size());
  const Box* boxes = scene.boxes.data();
  for (int a = 0; a < count; ++a) {
    for (int b = a + 1; b < count; ++b) {
      if (boxes[a].overlaps(boxes[b]) && (scene.filters[a].layers & scene.filters[b].mask) != 0 &&
          (scene.filters[b].layers & scene.filters[a].mask) != 0) {
        pairs.push_back({a, b});
      }
    }
  }
  return pairs;
}

std::vector<int> by_trying_all(const Scene& scene, const Box& area, std::uint32_t mask) {
  std::vector<int> found;
  for (std::size_t i = 0; i < scene.boxes.size(); ++i) {
    if (area.overlaps(scene.boxes[i]) && (scene.filters[i].layers & mask) != 0) found.push_back(i);
  }
  return found;
}

/// Crowded or sparse, near or far, of one size or of many, with a few boxes that are hardly boxes.
class SceneMaker {
 public:
  explicit SceneMaker(Rng& rng) : rng_(rng) {
    spread_ = pick({5, 60, 400, 3000});
    size_ = pick({0.01f, 1, 16, 16, 50});
    odd_share_ = pick({0, 0.02f, 0.3f});
    whole_ = rng.chance(0.4f);
    filtered_ = rng.chance(0.3f);
    for (Vec2& cluster : clusters_) {
      cluster.x = pick({0, 0, 0, -500, 1e5f, -3e7f, 1e12f});
      cluster.y = pick({0, 0, 0, 700, -1e6f});
    }
  }

  Box box() {
    const Vec2 cluster = rng_.pick(clusters_);
    std::array values = {cluster.x, cluster.y, 0.0f, 0.0f};
    for (int i = 0; i < 4; ++i) {
      const float part = i < 2 ? rng_.real(-spread_, spread_) : rng_.real(size_ / 2, size_);
      values[i] += whole_ ? round_int(part) : part;
    }
    while (rng_.chance(odd_share_)) {
      const float odd = pick({0, -3, 100, 900, 1e4f, 1e9f, -1e30f, 3e38f, infinity, -infinity, not_a_number});
      rng_.pick(values) = odd;
    }
    return {values[0], values[1], values[2], values[3]};
  }

  void add_to(Scene& scene) {
    scene.boxes.push_back(box());
    OverlapFilter filter;
    if (filtered_ && rng_.chance(0.5f)) {
      filter.layers = rng_.integer(0, 7);
      filter.mask = rng_.integer(0, 7);
    }
    scene.filters.push_back(filter);
  }

 private:
  float pick(const std::vector<float>& values) { return rng_.pick(values); }

  Rng& rng_;
  std::array<Vec2, 3> clusters_;
  float spread_;
  float size_;
  float odd_share_;
  bool whole_;
  bool filtered_;
};

Pairs pairs_of(const Scene& scene) {
  Overlaps overlaps;
  for (std::size_t i = 0; i < scene.boxes.size(); ++i) overlaps.add(scene.boxes[i], scene.filters[i]);
  return list_of(overlaps.pairs());
}

TEST(Overlaps, BoxesThatOnlyShareAnEdgeAreNoPair) {
  Overlaps overlaps;
  EXPECT_TRUE(overlaps.pairs().empty());
  EXPECT_EQ(overlaps.add({10, 0, 10, 10}), 0);
  EXPECT_EQ(overlaps.add({0, 0, 10, 10}), 1);
  EXPECT_TRUE(overlaps.pairs().empty());
  overlaps.add({9, 9, 2, 2});
  EXPECT_EQ(list_of(overlaps.pairs()), (Pairs{{0, 2}, {1, 2}}));
  EXPECT_EQ(list_of(overlaps.find({5, 5, 0, 0})), std::vector{1});
}

TEST(Overlaps, APairNeedsEachInTheOthersMask) {
  constexpr std::uint32_t ship = 1;
  constexpr std::uint32_t shot = 2;
  Overlaps overlaps;
  overlaps.add({0, 0, 9, 9}, {.layers = shot, .mask = ship});
  overlaps.add({0, 0, 9, 9}, {.layers = shot, .mask = ship});
  overlaps.add({0, 0, 9, 9}, {.layers = ship, .mask = ship});
  overlaps.add({0, 0, 9, 9});
  EXPECT_EQ(list_of(overlaps.pairs()), (Pairs{{0, 3}, {1, 3}, {2, 3}}));
  EXPECT_EQ(list_of(overlaps.find({1, 1, 1, 1}, shot)), (std::vector{0, 1}));
}

TEST(Overlaps, FindJustWhatTryingAllFindsInRandomScenes) {
  Rng rng(5);
  std::size_t total = 0;
  for (int round = 0; round < 600; ++round) {
    SceneMaker maker(rng);
    Scene scene;
    Overlaps overlaps;
    for (int count = rng.integer(1, round % 30 == 0 ? 1200 : 120); count > 0; --count) {
      maker.add_to(scene);
      overlaps.add(scene.boxes.back(), scene.filters.back());
      if (!rng.chance(0.1f)) continue;
      const Box area = maker.box();
      const std::uint32_t mask = rng.integer(1, 7);
      ASSERT_EQ(list_of(overlaps.find(area, mask)), by_trying_all(scene, area, mask)) << "round " << round;
    }
    ASSERT_TRUE(list_of(overlaps.pairs()) == by_trying_all(scene)) << "round " << round;
    total += overlaps.pairs().size();
  }
  EXPECT_GT(total, 10000);
}

TEST(Overlaps, FindJustThePairsThatTryingAllFindsOverAHundredThousandTicksOfMotion) {
  Rng rng(6);
  std::size_t total = 0;
  for (int world = 0; world < 1000; ++world) {
    SceneMaker maker(rng);
    Scene scene;
    std::vector<Vec2> moves(rng.integer(2, 20));
    for (Vec2& move : moves) {
      maker.add_to(scene);
      move = Vec2::from_angle(rng.real(0, 2 * pi));
      move *= rng.real(0, 0.5f);
    }
    for (int tick = 0; tick < 100; ++tick) {
      for (std::size_t i = 0; i < moves.size(); ++i) scene.boxes[i] = scene.boxes[i].moved(moves[i]);
      const Pairs pairs = pairs_of(scene);
      ASSERT_TRUE(pairs == by_trying_all(scene)) << "world " << world << ", tick " << tick;
      total += pairs.size();
    }
  }
  EXPECT_GT(total, 10000);
}

TEST(Overlaps, AListOfBoxesIsNumberedAsIfAddedOneByOne) {
  Overlaps overlaps;
  overlaps.add({0, 0, 5, 5}, {.layers = 2});
  EXPECT_EQ(overlaps.add(std::vector<Box>{{not_a_number, 0, 5, 5}, {4, 4, 5, 5}}), 1);
  EXPECT_EQ(overlaps.add({8, 8, 5, 5}, {.mask = 1}), 3);
  EXPECT_EQ(list_of(overlaps.pairs()), (Pairs{{0, 2}, {2, 3}}));
}

TEST(Overlaps, QueriesMayNest) {
  Overlaps chain;
  for (int link = 0; link < 50; ++link) chain.add({link * 8, 0, 10, 10});
  std::vector<int> neighbours;
  for (const int link : chain.find({81, 0, 1, 1})) {
    for (const int other : chain.find({link * 8, 0, 10, 10})) neighbours.push_back(other);
  }
  EXPECT_EQ(neighbours, (std::vector{8, 9, 10, 9, 10, 11}));
}

struct Rock {
  Body body;
};

TEST(Overlapping, SkipsPairsThatLoseAnObjectInTheLoop) {
  Pool<Box> shots;
  Pool<Rock> rocks;
  const Id<Box> first = shots.add({8, 0, 4, 4});
  const Id<Box> second = shots.add({9, 0, 4, 4});
  const Id<Box> spare = shots.add({9, 1, 4, 4});
  const Id<Rock> left = rocks.add({{.position = {0, 0}, .size = {10, 10}}});
  const Id<Rock> right = rocks.add({{.position = {10, 0}, .size = {10, 10}}});
  std::vector<Overlap<Id<Box>, Id<Rock>>> hits;
  for (const auto [shot, rock] : overlapping(shots, rocks)) {
    hits.push_back({shot, rock});
    shots.remove(shot);
    rocks.remove(rock);
    rocks.add({{.position = {0, 0}, .size = {20, 20}}});
  }
  EXPECT_EQ(hits, (decltype(hits){{first, left}, {second, right}}));
  EXPECT_TRUE(shots.contains(spare));
}

TEST(Sensor, ReportsEachEntryAndExitOnce) {
  using Ids = std::vector<Id<Box>>;
  Pool<Box> walkers;
  const Id<Box> walker = walkers.add({-5, 0, 5, 5});
  const Box plate{0, 0, 10, 10};
  Sensor<Id<Box>> sensor;
  sensor.sense(plate, walkers);
  EXPECT_FALSE(sensor.contains(walker));
  walkers[walker].x = -4;
  sensor.sense(plate, walkers);
  EXPECT_EQ(list_of(sensor.entered()), Ids{walker});
  sensor.sense(plate, walkers);
  EXPECT_TRUE(sensor.entered().empty());
  EXPECT_TRUE(sensor.contains(walker));

  walkers.remove(walker);
  const Id<Box> heir = walkers.add({0, 0, 5, 5});
  sensor.sense(plate, walkers);
  EXPECT_EQ(list_of(sensor.left()), Ids{walker});
  EXPECT_EQ(list_of(sensor.entered()), Ids{heir});
}

TEST(Sensor, TellsWhenContactsBeginAndEndAndIsState) {
  Pool<Box> balls;
  const Id<Box> a = balls.add({0, 0, 5, 5});
  const Id<Box> b = balls.add({4, 0, 5, 5});
  using Contact = Overlap<Id<Box>>;
  Sensor<Contact> contacts;
  contacts.sense(overlapping(balls));
  EXPECT_EQ(list_of(contacts.entered()), (std::vector{Contact{a, b}}));
  const Sensor<Contact> before = contacts;
  balls[b].x = 5;
  contacts.sense(overlapping(balls));
  EXPECT_EQ(list_of(contacts.left()), (std::vector{Contact{a, b}}));
  EXPECT_NE(state_hash(before), state_hash(contacts));
}

}  // namespace
}  // namespace reel
