// Lights and what casts shadows become, for each light, the shadows of the edges that face it.
#include "draw/effects/shared.hpp"

namespace reel {
namespace detail {
namespace {

// The side of a line through `point` that `inward` points to. Two shadows that meet along a ray from the
// light get the same numbers for it, and so neither share nor miss a pixel.
inline EdgeShadow::Limit limit_of(Vec2 inward, Vec2 point, float light_x) {
  const float least = absolute(inward.y) * 1e-9f;
  if (absolute(inward.x) <= least) inward.x = inward.y > 0 ? least : -least;
  const float slope = -inward.y / inward.x;
  return {slope, point.x - slope * point.y + (light_x - 0.5f), inward.x > 0};
}

Vec2 quarter_turned(Vec2 way) { return {-way.y, way.x}; }

int row_within(float y, Rect bounds) {
  return floor_int(limited(y, static_cast<float>(bounds.y), static_cast<float>(bounds.bottom())));
}

// `from` and `to` are measured from the light.
EdgeShadow shadow_of(const CasterEdge& edge, const LightRecord& light, const LightOptions& options,
                     bool sinks) {
  const Vec2 behind = quarter_turned(edge.from - edge.to);
  EdgeShadow shadow;
  shadow.limits.fill(limit_of(behind, edge.from, light.center.x));
  shadow.facing = behind / cross(edge.from, edge.to);
  shadow.graded = sinks;
  shadow.first.bias = 1;

  float top = std::min(edge.from.y, edge.to.y);
  float bottom = std::max(edge.from.y, edge.to.y);
  std::array<Vec2, 2> ways;  // Of the shadow's sides, away from the light.
  for (const int index : {0, 1}) {
    const Vec2 end = index == 0 ? edge.from : edge.to;
    const float inward = index == 0 ? 1 : -1;
    const float length = end.length();
    Vec2& way = ways[index];
    way = end / length;
    if (options.softness == 0 || (index == 0 ? edge.sealed_from : edge.sealed_to)) {
      shadow.limits[index] = limit_of(quarter_turned(end) * inward, {}, light.center.x);
    } else {
      shadow.graded = true;
      // Assigning braces straight to a `?:` is miscompiled by g++ 12.
      EdgeShadow::End& side = index == 0 ? shadow.first : shadow.last;
      side = {quarter_turned(end) / (2 * options.softness), way, length, 0.5f};
      way = (way - quarter_turned(way) * (inward * options.softness / length)).normalized();
      if (dot(way, behind) > 0) {
        shadow.limits[index] = limit_of(quarter_turned(way) * inward, end, light.center.x);
      } else {
        way = (edge.from - edge.to).normalized() * inward;
      }
    }
    // Where that side leaves the light's circle.
    const float along = dot(end, way);
    const float room = along * along + (options.radius - length) * (options.radius + length);
    const float y = end.y + way.y * (room > 0 ? std::max(square_root(room) - along, 0.0f) : 0);
    top = std::min(top, y);
    bottom = std::max(bottom, y);
  }
  const auto holds = [&](Vec2 place) {
    return cross(ways[0], place - edge.from) >= -0.5f && cross(ways[1], place - edge.to) <= 0.5f &&
           dot(behind, place - edge.from) >= 0;
  };
  if (holds({0, -options.radius})) top = -options.radius;
  if (holds({0, options.radius})) bottom = options.radius;
  shadow.top = row_within(light.center.y + top - 1, light.bounds);
  shadow.bottom = row_within(light.center.y + bottom + 2, light.bounds);
  return shadow;
}

Rect bounds_of_light(Vec2 center, const LightOptions& options, Rect area) {
  Vec2 low{-1, -1};
  Vec2 high{1, 1};
  if (options.spread < 2 * pi) {
    low = high = {};
    const auto reach = [&](Vec2 way) {
      low = {std::min(low.x, way.x), std::min(low.y, way.y)};
      high = {std::max(high.x, way.x), std::max(high.y, way.y)};
    };
    const float half = options.spread / 2 + 0.01f;
    reach(Vec2::from_angle(options.angle - half));
    reach(Vec2::from_angle(options.angle + half));
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
      if (half >= pi || dot(way, Vec2::from_angle(options.angle)) >= cosine(half)) reach(way);
    }
  }
  const Point first = (center + low * options.radius).floor() - Point{1, 1};
  const Point end = (center + high * options.radius).floor() + Point{2, 2};
  return area.intersection({first.x, first.y, end.x - first.x, end.y - first.y});
}

std::array<std::uint16_t, 3> light_levels(Color color, float scale) {
  const auto level = [&](float channel) {
    return static_cast<std::uint16_t>(round_int(std::min(channel / 255 * scale, 65535.0f)));
  };
  return {level(color.r), level(color.g), level(color.b)};
}

LightRecord record_of(Vec2 center, const LightOptions& options, Rect area) {
  LightRecord light{.center = center, .bounds = bounds_of_light(center, options, area)};
  light.per_radius = 1 / options.radius;
  light.color = light_levels(options.color, 2 * full_light * options.intensity * options.color.a / 255);
  light.power = floor_int(options.falloff);
  light.power_share = static_cast<std::uint16_t>((options.falloff - static_cast<float>(light.power)) * 65535);
  light.per_height = 1 / options.height;
  light.cone = options.spread < 2 * pi;
  if (light.cone) {
    light.direction = Vec2::from_angle(options.angle);
    light.rim = cosine(options.spread / 2);
    light.per_feather = 1 / std::max(cosine(options.spread / 2 * (1 - options.feather)) - light.rim, 1e-5f);
  }
  return light;
}

bool comes_within(Vec2 from, Vec2 to, float radius) {
  const Vec2 along = to - from;
  const Vec2 nearest = from + along * std::min(std::max(0.0f, -dot(from, along) / dot(along, along)), 1.0f);
  return dot(nearest, nearest) < radius * radius;
}

void add_shadows(LightingEffect& effect, LightRecord& light, const LightOptions& options,
                 EffectScratch& scratch) {
  // Whether an edge faces the light is a toss-up, so this does not branch on it.
  std::size_t count = 0;
  scratch.finder.each_near(Box::around(light.center, {2 * options.radius, 2 * options.radius}),
                           [&](std::size_t index) {
                             const Vec2 from = scratch.edges[index].from - light.center;
                             const Vec2 to = scratch.edges[index].to - light.center;
                             scratch.facing[count] = static_cast<std::uint32_t>(index);
                             count += static_cast<std::size_t>(cross(from, to) > 1e-6f) &
                                      static_cast<std::size_t>(comes_within(from, to, options.radius));
                           });
  light.first_shadow = static_cast<std::uint32_t>(effect.shadows.size());
  for (const std::uint32_t found : std::span(scratch.facing.data(), count)) {
    CasterEdge edge = scratch.edges[found];
    edge.from -= light.center;
    edge.to -= light.center;
    const EdgeShadow shadow = shadow_of(edge, light, options, effect.per_depth > 0);
    if (shadow.top < shadow.bottom) effect.shadows.push_back(shadow);
  }
  light.shadow_count = static_cast<std::uint32_t>(effect.shadows.size()) - light.first_shadow;
}

// The edges that may lie between a light and a pixel, on the screen.
void gather_edges(Recorder& recorder, const Solids& solids, EffectScratch& scratch) {
  const DrawState& state = recorder.state();
  Vec2 low{farthest_effect * 1024, farthest_effect * 1024};
  Vec2 high = -low;
  float softest = -1;
  for (const auto& [pass, center, options] : scratch.lights) {
    if (pass != &recorder.pass() || !options.shadows) continue;
    const Box lit = bounds_of_light(center, options, state.area);
    if (lit.empty()) continue;
    softest = std::max(softest, options.softness);
    for (const Vec2 corner : {center, lit.position(), Vec2{lit.right(), lit.y}, Vec2{lit.x, lit.bottom()},
                              Vec2{lit.right(), lit.bottom()}}) {
      const Vec2 world = state.projection.to_world(corner);
      low = {std::min(low.x, world.x), std::min(low.y, world.y)};
      high = {std::max(high.x, world.x), std::max(high.y, world.y)};
    }
  }
  scratch.edges.clear();
  if (softest < 0) return;
  const Box area = Box{low, high - low}.grown(2 + 2 * softest / state.projection.view.zoom);
  scratch.outline.trace(solids, area, recorder.recording.setup.fraction);
  for (const CasterEdge& edge : scratch.outline.edges()) {
    scratch.edges.push_back(
        {exactly_on_screen(state.projection, edge.from), exactly_on_screen(state.projection, edge.to)});
  }
  for (const WaitingEdge& shape : scratch.shapes) {
    if (shape.pass == &recorder.pass()) scratch.edges.push_back(shape.edge);
  }
  if (softest > 0) seal_joints(scratch.edges);
  scratch.finder.index(scratch.edges, state.area);
  scratch.facing.resize(scratch.edges.size());
}

void add_lights(Recorder& recorder, LightingEffect& effect, EffectScratch& scratch) {
  const Projection& projection = recorder.state().projection;
  for (const auto& [pass, center, options] : scratch.lights) {
    if (pass != &recorder.pass()) continue;
    LightRecord light = record_of(center, options, recorder.state().area);
    if (light.bounds.empty()) continue;
    if (options.shadows) {
      const std::optional<Vec2> clear = scratch.outline.way_clear(projection.to_world(center));
      if (!clear) continue;
      if (*clear != Vec2{}) {
        light = record_of(center + turned(*clear, projection.direction) * projection.view.zoom, options,
                          recorder.state().area);
      }
      add_shadows(effect, light, options, scratch);
    }
    effect.lights.push_back(light);
  }
  // They add up alike in any order, and this one suits the cache.
  std::sort(effect.lights.begin(), effect.lights.end(),
            [](const LightRecord& a, const LightRecord& b) { return a.center.x < b.center.x; });
}

}  // namespace
}  // namespace detail

void Canvas::light(const Position& at, const LightOptions& options) {
  using detail::limited;
  const detail::Projection& projection = recorder_.state().projection;
  const float zoom = projection.view.zoom;
  const Vec2 center = detail::exactly_on_screen(projection, at.at(fraction()));
  LightOptions shown = options;
  shown.radius = limited(options.radius * zoom, 0, detail::farthest_effect);
  shown.intensity = limited(options.intensity, 0, 4);
  shown.falloff = limited(options.falloff, 0, 8);
  shown.angle = options.angle - projection.view.angle;
  shown.feather = limited(options.feather, 0, 1);
  shown.softness = options.softness * zoom > 0.01f ? std::min(options.softness * zoom, shown.radius) : 0;
  shown.height = std::max(options.height > 0 ? options.height * zoom : shown.radius / 2, 0.5f);
  if (!detail::is_within_reach(center) || !(absolute(shown.angle) < 1e9f) || shown.radius < 0.5f ||
      shown.intensity == 0 || !(shown.spread > 0)) {
    return;
  }
  detail::EffectScratch::of(recorder_.recording).lights.push_back({&recorder_.pass(), center, shown});
}

void Canvas::shadow(const detail::AnyShape& shape) { shadow({}, shape); }

void Canvas::shadow(const Position& origin, const detail::AnyShape& shape) {
  const detail::Projection& projection = recorder_.state().projection;
  const Vec2 place = origin.at(fraction());
  std::vector<detail::WaitingEdge>& edges = detail::EffectScratch::of(recorder_.recording).shapes;
  const auto add = [&](Vec2 from, Vec2 to) {
    const detail::CasterEdge edge{detail::exactly_on_screen(projection, place + from),
                                  detail::exactly_on_screen(projection, place + to)};
    if (detail::is_within_reach(edge.from) && detail::is_within_reach(edge.to) && edge.from != edge.to) {
      edges.push_back({&recorder_.pass(), edge});
    }
  };
  if (shape.radius() > 0) {
    // Enough that no side strays a quarter of a pixel from the curve.
    const int sides =
        round_int(detail::limited(4.5f * square_root(shape.radius() * projection.view.zoom), 8, 96));
    const auto corner = [&](int index) {
      const float angle = -2 * pi * static_cast<float>(index % sides) / static_cast<float>(sides);
      return *shape.begin() + detail::direction_of(detail::turn_of(angle)) * shape.radius();
    };
    for (int index = 0; index < sides; ++index) add(corner(index), corner(index + 1));
    return;
  }
  float area = 0;
  for (std::size_t index = 0; index < shape.size(); ++index) {
    area += cross(shape.edge(index).from - *shape.begin(), shape.edge(index).to - *shape.begin());
  }
  for (std::size_t index = 0; index < shape.size(); ++index) {
    const Segment edge = shape.edge(index);
    add(area > 0 ? edge.to : edge.from, area > 0 ? edge.from : edge.to);
  }
}

void Canvas::illuminate(const LightingOptions& options) {
  detail::Drawing& recording = recorder_.recording;
  detail::Pass& pass = recorder_.pass();
  detail::EffectScratch& scratch = detail::EffectScratch::of(recording);
  if (!recorder_.state().area.empty()) {
    auto& effect = detail::new_effect<detail::LightingEffect>(pass);
    effect.ambient = detail::light_levels(options.ambient, detail::full_light);
    const float depth = options.depth * recorder_.state().projection.view.zoom;
    effect.per_depth = depth > 0.01f ? 1 / std::min(depth, detail::farthest_effect) : 0;
    effect.normals = !options.normal_maps.empty();
    effect.lights.clear();
    effect.shadows.clear();
    detail::gather_edges(recorder_, options.solids, scratch);
    detail::add_lights(recorder_, effect, scratch);

    effect.recording = &recording;
    effect.unlit_layers = options.unlit_layers;
    effect.glowing_layers = options.glowing_layers;
    effect.normal_maps = options.normal_maps;
    effect.glow_maps = options.glow_maps;
    int relief = detail::no_texture;
    if (effect.has_relief()) {
      relief = recording.textures.recycle(detail::Texture::Role::target, recording.frame);
      detail::start_copy(recording, relief, pass, 0xff008080);
    }
    recorder_.add_effect(effect, relief, detail::frontmost_y);
    if (effect.glows() && options.glow_strength > 0) {
      auto& halo =
          detail::new_bloom(pass, options.glow_radius, pixel_ratio(), options.glow_strength, colors::white);
      halo.from_relief = true;
      recorder_.add_effect(halo, relief, detail::frontmost_y);
    }
  }
  std::erase_if(scratch.lights, [&](const detail::WaitingLight& light) { return light.pass == &pass; });
  std::erase_if(scratch.shapes, [&](const detail::WaitingEdge& edge) { return edge.pass == &pass; });
}

}  // namespace reel
