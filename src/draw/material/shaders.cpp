// Records a game's own shaders: on sprites, on a layer and on the screen.
#include <algorithm>
#include <reel/core/error.hpp>
#include <reel/core/time.hpp>

#include "assets/registry.hpp"
#include "draw/material/effects.hpp"
#include "draw/material/styler.hpp"

namespace reel {
namespace {

using detail::Drawing;
using detail::Pass;
using detail::ShaderEffect;
using Job = ShaderEffect::Job;

// Every device has sixteen units, and the sprite takes one.
constexpr int most_shader_textures = 15;

// Outside the atlas, so that it can repeat. It ends with the atlas when the assets change.
int texture_of_its_own(Drawing& recording, Image image) {
  detail::Textures& textures = recording.textures;
  for (int slot = 0; slot < textures.count(); ++slot) {
    if (textures[slot].role == detail::Texture::Role::atlas && textures[slot].content == image.hash())
      return slot;
  }
  const detail::SpriteData& sprite = *recording.atlas.find(image).sprite;
  const detail::SpriteFrame& frame = sprite.frames.front();
  const int slot = textures.add(detail::Texture::Role::atlas);
  detail::Texture& texture = textures[slot];
  texture.content = image.hash();
  texture.bitmap = detail::Bitmap::blank(frame.size);
  detail::copy_swapping(pixels_of(*sprite.pixels()).part(frame.source), {}, pixels_of(texture.bitmap),
                        frame.offset);
  texture.bitmap_changed();
  return slot;
}

void start_shader(ShaderEffect& effect, Drawing& recording, Job job) {
  recording.shaded = true;
  effect.job = job;
  effect.file = {};
  effect.generation = detail::assets_generation();
  effect.time = (static_cast<float>(recording.setup.tick - 1) + recording.setup.fraction) * tick_seconds;
  effect.density = 1;
  effect.values.clear();
  effect.numbers.clear();
}

// A later call for the same layer, or for the screen, takes the place of the earlier.
ShaderEffect& shader_in_order(Pass& pass, Job job, int layer, std::uint64_t order) {
  for (std::size_t index = 0; index < pass.effect_count; ++index) {
    if (pass.effects[index]->kind != &ShaderEffect::own_kind) continue;
    auto& effect = static_cast<ShaderEffect&>(*pass.effects[index]);
    if (effect.job == job && effect.layer == layer) return effect;
  }
  auto& effect = detail::next_material_effect<ShaderEffect>(pass);
  effect.job = job;
  effect.layer = layer;
  pass.runs.push_back({order,
                       static_cast<std::uint32_t>(pass.quads.size()),
                       0,
                       {.clip = {0, 0, pass.size.x, pass.size.y}, .effect = &effect}});
  return effect;
}

}  // namespace

ShaderValue::ShaderValue(Name uniform, Color color) : name_(uniform), count_(4) {
  const float alpha = static_cast<float>(color.a) / 255;
  const auto channel = [alpha](float level) { return level / 255 * alpha; };
  numbers_ = {channel(color.r), channel(color.g), channel(color.b), alpha};
}

void Canvas::fill_shader(detail::Effect& blank, File source, std::initializer_list<ShaderValue> values) {
  auto& effect = static_cast<ShaderEffect&>(blank);
  Drawing& recording = recorder_.recording;
  start_shader(effect, recording, effect.job);
  effect.file = source;
  effect.source = source.contents();
  effect.density = pixel_ratio();
  int textures = 0;
  for (const ShaderValue& value : values) {
    const std::span<const float> numbers =
        value.count_ > 0 ? std::span(value.numbers_).first(value.count_) : value.list_;
    ShaderEffect::Value stored{value.name_, effect.numbers.size(), numbers.size()};
    effect.numbers.insert(effect.numbers.end(), numbers.begin(), numbers.end());
    if (value.picture_) {
      check(value.picture_->frame_ == recording.frame,
            "a Picture lasts for one frame: make it again in each call of draw");
      if (!Rect{0, 0, value.picture_->size_.x, value.picture_->size_.y}.empty())
        stored.texture = value.picture_->texture_;
    } else if (!value.image_.empty()) {
      stored.texture = texture_of_its_own(recording, value.image_);
      stored.repeats = true;
    }
    textures += stored.texture != detail::no_texture ? 1 : 0;
    check(textures <= most_shader_textures, source, ": a shader can have at most ", most_shader_textures,
          " textures");
    need_texture(recorder_.pass(), stored.texture);
    effect.values.push_back(stored);
  }
}

void Canvas::set_sprite_shader(File source, std::initializer_list<ShaderValue> values) {
  if (source.empty()) return detail::set_style(recorder_, nullptr, nullptr);
  Pass& pass = recorder_.pass();
  auto* effect = &detail::next_material_effect<ShaderEffect>(pass);
  effect->job = Job::sprites;
  fill_shader(*effect, source, values);
  // Sprites that each set the same shader and values still share a batch.
  if (pass.effect_count > 1 && pass.effects[pass.effect_count - 2]->kind == effect->kind) {
    auto* last = static_cast<ShaderEffect*>(pass.effects[pass.effect_count - 2].get());
    if (last->job == Job::sprites && last->file == effect->file && last->values == effect->values &&
        last->numbers == effect->numbers) {
      --pass.effect_count;
      effect = last;
    }
  }
  detail::set_style(recorder_, nullptr, effect);
}

void Canvas::set_layer_shader(int layer, File source, std::initializer_list<ShaderValue> values) {
  const std::uint64_t first = std::uint64_t{static_cast<std::uint32_t>(layer) ^ 1U << 31} << 32;
  check(first > 0, "the lowest layer of all cannot have a shader: use a higher one");
  ShaderEffect& closer = shader_in_order(recorder_.pass(), Job::close_layer, layer, first + 0xfffffff0);
  shader_in_order(recorder_.pass(), Job::open_layer, layer, first - 1).closer = &closer;
  fill_shader(closer, source, values);
  recorder_.set_state(recorder_.state());  // The next sprite starts a run of its own.
}

void Canvas::set_screen_shader(File source, std::initializer_list<ShaderValue> values) {
  if (source.empty()) return set_shader({});
  Drawing& recording = recorder_.recording;
  check(&recorder_.pass() == &recording.screen,
        "set_screen_shader is for the screen: call it outside render, cached and pixel_layer");
  fill_shader(shader_in_order(recording.screen, Job::screen, 0, ~std::uint64_t{0}), source, values);
  recorder_.set_state(recorder_.state());
}

void Canvas::set_shader(std::string_view source, const std::array<float, 4>& values) {
  Drawing& recording = recorder_.recording;
  const bool shaded = recording.shaded;
  ShaderEffect& effect = shader_in_order(recording.screen, Job::screen, 0, ~std::uint64_t{0});
  start_shader(effect, recording, Job::screen);
  recording.shaded = shaded || !source.empty();
  effect.source = effect.screen_source = source;
  effect.numbers.assign(values.begin(), values.end());
  effect.values.push_back({"values", 0, values.size()});
  recording.recorder.set_state(recording.recorder.state());
}

}  // namespace reel
