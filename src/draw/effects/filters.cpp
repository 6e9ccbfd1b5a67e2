// Bloom and colour grading.
#include <reel/draw/filters.hpp>

#include "draw/effects/shared.hpp"

namespace reel {
namespace detail {
namespace {

// Beyond `frontmost_y` lie only the runs that open and close a layer's shader, which must stay together.
bool is_between_layers(const Run& run) { return static_cast<std::uint32_t>(run.order) > 0xff800000; }

// Moves what has been drawn on the current layer to a render target, and draws that in its place.
Pass& lift_layer(Recorder& recorder) {
  Drawing& recording = recorder.recording;
  Pass& pass = recorder.pass();
  const int slot = recording.textures.recycle(Texture::Role::target, recording.frame);
  Pass& lifted = start_copy(recording, slot, pass, 0);
  const int layer = recorder.state().layer;
  std::size_t kept_runs = 0;
  std::uint32_t kept_quads = 0;
  for (std::size_t index = 0; index < pass.runs.size(); ++index) {
    Run run = pass.runs[index];
    const std::size_t end = index + 1 < pass.runs.size() ? pass.runs[index + 1].first : pass.quads.size();
    const std::span<const Quad> quads(pass.quads.data() + run.first, end - run.first);
    run.count = static_cast<std::uint32_t>(quads.size());
    if (layer_of(run) == layer && !is_between_layers(run)) {
      run.first = static_cast<std::uint32_t>(lifted.quads.size());
      lifted.runs.push_back(run);
      lifted.quads.insert(lifted.quads.end(), quads.begin(), quads.end());
    } else {
      run.first = kept_quads;
      pass.runs[kept_runs++] = run;
      for (const Quad& quad : quads) pass.quads[kept_quads++] = quad;
    }
  }
  pass.runs.resize(kept_runs);
  pass.quads.resize(kept_quads);
  for (const Run& run : lifted.runs) {
    if (run.material.effect) run.material.effect->finish(lifted);
  }

  const Rect whole{0, 0, pass.size.x, pass.size.y};
  const Box box = whole;
  const std::uint64_t order = std::uint64_t{static_cast<std::uint32_t>(layer) ^ 1U << 31} << 32;
  pass.runs.push_back({order, kept_quads, 0, {.texture = slot, .clip = whole}});
  pass.quads.push_back(
      {box.center().x, box.center().y, box.width, box.height, texels_of(whole), no_tint, Quad::upright});
  recorder.set_state(recorder.state());  // The last run has changed.
  return lifted;
}

// `make(pass)` gives the effect.
template <class Make>
void add_filter(Recorder& recorder, bool layer_only, int texture, Make make) {
  const Rect area = recorder.state().area;
  if (area.empty()) return;
  if (!layer_only) return recorder.add_effect(make(recorder.pass()), texture, frontmost_y);
  Pass& lifted = lift_layer(recorder);
  Run run{~std::uint64_t{0},
          static_cast<std::uint32_t>(lifted.quads.size()),
          0,
          {.texture = texture, .clip = area}};
  run.material.effect = &make(lifted);
  lifted.runs.push_back(run);
  lifted.finish();
}

using ColorMatrix = std::array<std::array<float, 4>, 3>;

ColorMatrix matrix_of(const GradeOptions& options) {
  constexpr std::array luma{0.2126f, 0.7152f, 0.0722f};
  const float contrast = limited(options.contrast, -16, 16);
  const float gain = limited(options.brightness, 0, 16) * contrast;
  const float saturation = limited(options.saturation, -16, 16);
  // The hue turns about the line of greys.
  const Vec2 turn = direction_of(turn_of(options.hue));
  const float shared = (1 - turn.x) / 3;
  const float passed_on = turn.y / square_root(3);
  const std::array hue{turn.x + shared, shared + passed_on, shared - passed_on};
  const std::array<float, 3> white{options.highlights.r / 255.0f, options.highlights.g / 255.0f,
                                   options.highlights.b / 255.0f};
  const std::array<float, 3> black{options.shadows.r / 255.0f, options.shadows.g / 255.0f,
                                   options.shadows.b / 255.0f};
  ColorMatrix matrix{};
  for (int to = 0; to < 3; ++to) {
    const float range = white[to] - black[to];
    for (int from = 0; from < 3; ++from) {
      matrix[to][from] =
          (hue[(to - from + 3) % 3] * saturation + luma[from] * (1 - saturation)) * gain * range;
    }
    matrix[to][3] = (1 - contrast) / 2 * range + black[to];
  }
  return matrix;
}

int table_side_of(Image table, const Piece& piece) {
  int side = 2;
  while (side < 256 && side * side * side < piece.size.x * piece.size.y) ++side;
  if (side * side * side != piece.size.x * piece.size.y || piece.size.x % side != 0 ||
      piece.size.y % side != 0 || piece.source.size() != piece.size) {
    fail(table,
         ": a colour table is N opaque squares of N by N pixels, such as 256x16 or 512x512, and this is ",
         piece.size.x, "x", piece.size.y);
  }
  return side;
}

}  // namespace

BloomEffect& new_bloom(Pass& pass, float radius, float density, float strength, Color tint) {
  auto& bloom = new_effect<BloomEffect>(pass);
  bloom.from_relief = false;
  // The first level reaches four pixels, and each further one twice as far.
  const float depth =
      limited(logarithm(limited(radius * density, 1, 4096) / 2) / logarithm(2), 1, BloomEffect::most_levels);
  bloom.levels = ceil_int(depth - 0.001f);
  for (int level = 0; level < bloom.levels; ++level) {
    // Levels finer than the game's own pixels only pass on the next, so that every resolution looks the same.
    const float most = static_cast<float>(2 << level) <= density ? 256 : 170;
    bloom.shares[level] =
        static_cast<std::uint32_t>(round_int(most * limited(depth - static_cast<float>(level + 1), 0, 1)));
  }
  const auto gain = [&](float channel) {
    return static_cast<Pixel>(round_int(limited(channel * tint.a / (255 * 255) * strength * 64, 0, 255)));
  };
  bloom.gain = gain(tint.r) | gain(tint.g) << 8 | gain(tint.b) << 16;
  return bloom;
}

}  // namespace detail

void Canvas::bloom(const BloomOptions& options) {
  if (!(options.strength > 0 && options.threshold < 1)) return;
  detail::add_filter(
      recorder_, options.layer_only, detail::no_texture, [&](detail::Pass& pass) -> detail::Effect& {
        auto& effect = detail::new_bloom(pass, options.radius, pixel_ratio(), options.strength, options.tint);
        effect.threshold = round_int(detail::limited(options.threshold * 255, 0, 254));
        // A pixel counts in full from twice the threshold, or at the brightest.
        const std::uint32_t ramp = std::clamp<std::uint32_t>(effect.threshold, 1, 255 - effect.threshold);
        effect.steepness = (255 * 256 + ramp - 1) / ramp;
        return effect;
      });
}

void Canvas::grade(const GradeOptions& options) {
  const detail::Piece table =
      options.table.empty() ? detail::Piece{} : recorder_.recording.atlas.find(options.table).first_frame;
  const int side = options.table.empty() ? 0 : detail::table_side_of(options.table, table);
  if (!(options.amount > 0)) return;
  detail::add_filter(recorder_, options.layer_only, table.texture,
                     [&](detail::Pass& pass) -> detail::Effect& {
                       auto& effect = detail::new_effect<detail::GradeEffect>(pass);
                       effect.matrix = detail::matrix_of(options);
                       effect.amount = round_int(std::min(options.amount, 1.0f) * 256);
                       effect.table_side = side;
                       effect.table_columns = side == 0 ? 0 : table.size.x / side;
                       effect.table_corner = table.source.position();
                       return effect;
                     });
}

}  // namespace reel
