// Discs are moved, then parted by position alone, a few times a tick. What that did becomes their velocity.
#include <algorithm>
#include <reel/core/per_thread.hpp>
#include <reel/sim/crowd.hpp>
#include <reel/sim/overlaps.hpp>

#include "core/numbers.hpp"
#include "sim/physics/ground.hpp"
#include "sim/physics/pieces.hpp"

namespace reel::detail {
namespace rigid {
namespace {

constexpr int crowd_rounds = 4;

struct Jostler {
  Vec2 at;
  float radius = 0;
  float lightness = 0;
};

struct Stroll {
  Vec2 start;
  /// Where the last round left it, and how far it goes in each.
  Vec2 last;
  Vec2 stride;
  /// It has looked this far from its start for walls, which are these.
  float range = 0;
  std::uint32_t first_wall = 0;
  std::uint32_t end_wall = 0;
};

void check_disc(const Disc& disc) {
  const Vec2 sum = disc.position + (disc.wanted_velocity + disc.velocity);
  if (!is_finite_number(sum.x + sum.y)) {
    check_finite("a Disc's position", disc.position);
    check_finite("a Disc's wanted_velocity", disc.wanted_velocity);
    check_finite("a Disc's velocity", disc.velocity);
  }
  check(disc.radius >= 0.05f && disc.radius <= largest_shape && disc.mass >= 1e-9f && disc.mass <= 1e30f &&
            disc.acceleration >= 0,
        "a Disc needs a radius and a mass above 0, and an acceleration of 0 or more");
}

Vec2 no_longer_than(Vec2 vector, float most) {
  return dot(vector, vector) > most * most ? unit(vector) * most : vector;
}

class CrowdStep {
 public:
  void run(std::span<Disc* const> discs, const Solids& solids) {
    load(discs, solids);
    Overlaps overlaps;
    overlaps.add(boxes_);
    const std::span<const Overlap<int>> pairs = overlaps.pairs();
    for (int round = 0; round < crowd_rounds; ++round) {
      for (std::size_t index = 0; index < discs.size(); ++index)
        jostlers_[index].at += strolls_[index].stride;
      for (const Overlap<int> pair : pairs) part(pair);
      for (std::size_t index = 0; index < discs.size(); ++index) settle(jostlers_[index], strolls_[index]);
    }
    for (std::size_t index = 0; index < discs.size(); ++index) {
      discs[index]->position = jostlers_[index].at;
      discs[index]->velocity = strolls_[index].stride * (ticks_per_second * crowd_rounds);
    }
  }

 private:
  void load(std::span<Disc* const> discs, const Solids& solids) {
    jostlers_.clear();
    strolls_.clear();
    boxes_.clear();
    walls_.clear();
    for (const Disc* disc : discs) {
      check_disc(*disc);
      const Vec2 change =
          no_longer_than(disc->wanted_velocity - disc->velocity, disc->acceleration * tick_seconds);
      const Vec2 travel = no_longer_than(disc->velocity + change, 30000) * tick_seconds;
      const Vec2 start = disc->position;
      const float range = length_of(travel) + disc->radius / 2;
      const auto first_wall = static_cast<std::uint32_t>(walls_.size());
      for (const Slab& slab : ground_.gather(solids, around(start, disc->radius + range), this)) {
        if (!slab.one_way) add_wall(slab);
      }
      jostlers_.push_back({start, disc->radius, 1 / disc->mass});
      strolls_.push_back({start, start, travel / crowd_rounds, range, first_wall,
                          static_cast<std::uint32_t>(walls_.size())});
      boxes_.push_back(swept(around(start, disc->radius * 1.05f), travel).box());
    }
  }

  void add_wall(const Slab& slab) {
    std::array<Vec2, 4> corners = slab_corners(slab);
    const auto end = std::unique(corners.begin(), corners.end() - (corners[3] == corners[0] ? 1 : 0));
    walls_.emplace_back(std::span<const Vec2>(corners.begin(), end), 0.0f);
  }

  void part(Overlap<int> pair) {
    Jostler& a = jostlers_[pair.first];
    Jostler& b = jostlers_[pair.second];
    Vec2 apart = b.at - a.at;
    const float reach = a.radius + b.radius;
    float squared = dot(apart, apart);
    if (squared < 1e-6f) {
      // Those on one spot each take a way of their own.
      apart = turn_for(wrapped_angle(static_cast<float>(pair.second % 1024) * 2.4f)) * 1e-3f;
      squared = 1e-6f;
    }
    const float distance = std::sqrt(squared);
    const Vec2 push = apart * (std::max(reach - distance, 0.0f) / (distance * (a.lightness + b.lightness)));
    a.at -= push * a.lightness;
    b.at += push * b.lightness;
  }

  void settle(Jostler& jostler, Stroll& stroll) const {
    jostler.at = stroll.start + no_longer_than(jostler.at - stroll.start, stroll.range);
    if (stroll.first_wall != stroll.end_wall)
      jostler.at = slide(stroll, jostler.at - stroll.last, jostler.radius);
    // Being pushed may turn or slow it but not speed it up, or a heap would burst.
    const Vec2 went = jostler.at - stroll.last;
    const float before = dot(stroll.stride, stroll.stride);
    const float now = dot(went, went);
    stroll.stride = now > before ? went * std::sqrt(before / now) : went;
    stroll.last = jostler.at;
  }

  // In hops that cannot take its middle into a wall.
  Vec2 slide(const Stroll& stroll, Vec2 way, float radius) const {
    const int hops = std::clamp(ceil_int(length_of(way) / (radius * 0.75f)), 1, 1024);
    Vec2 at = stroll.last;
    for (int hop = 0; hop < hops; ++hop) {
      at += way / static_cast<float>(hops);
      // The deepest first, which leaves nothing for the corner of the next tile to push.
      for (int tries = 0; tries < 3; ++tries) {
        Nearest deepest{{}, radius - 1e-3f};
        for (std::uint32_t wall = stroll.first_wall; wall < stroll.end_wall; ++wall) {
          const Nearest nearest = nearest_to(walls_[wall], at);
          if (nearest.distance < deepest.distance) deepest = nearest;
        }
        if (deepest.normal == Vec2{}) break;
        at += deepest.normal * (radius - deepest.distance);
      }
    }
    return at;
  }

  std::vector<Jostler> jostlers_;
  std::vector<Stroll> strolls_;
  std::vector<Box> boxes_;
  std::vector<Hull> walls_;
  Ground ground_;
};

}  // namespace
}  // namespace rigid

void step_discs(std::span<Disc* const> discs, const Solids& solids) {
  auto& step = detail::per_thread<rigid::CrowdStep>();
  step.run(discs, solids);
}

}  // namespace reel::detail
