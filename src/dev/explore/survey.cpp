#include "dev/explore/survey.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <reel/core/text_lines.hpp>
#include <reel/draw/particles.hpp>
#include <reel/run/menu.hpp>
#include <reel/run/tape.hpp>
#include <reel/sim/animator.hpp>

#include "core/layout.hpp"

namespace reel::detail {

int SlotTable::add(const Slot& slot) {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = numbers_.try_emplace(slot.path, static_cast<int>(slots_.size()));
  if (is_new) slots_.push_back(slot);
  return entry->second;
}

Slot SlotTable::at(int number) const {
  const std::lock_guard lock(mutex_);
  return slots_[number];
}

int SlotTable::find(const std::string& path) const {
  const std::lock_guard lock(mutex_);
  const auto found = numbers_.find(path);
  return found == numbers_.end() ? -1 : found->second;
}

// A place in the state's type. Its children are made when they are first met, as a type may hold itself.
struct Surveyor::Branch {
  enum class Meaning { plain, skipped, body, camera, map };

  const Type* type = nullptr;
  const Layout* layout = nullptr;
  Slot slot;
  int number = -1;
  bool in_list = false;
  Meaning meaning = Meaning::plain;
  std::vector<std::unique_ptr<Branch>> children;
};

Surveyor::Surveyor(SlotTable& slots) : slots_(slots) {}
Surveyor::~Surveyor() = default;

std::unique_ptr<Surveyor::Branch> Surveyor::grow(const Type& type, Slot slot, bool in_list) {
  const auto is = [&]<class... Each>() { return ((&type == &type_of<Each>()) || ...); };
  auto branch = std::make_unique<Branch>();
  using Meaning = Branch::Meaning;
  branch->meaning = is.operator()<Tape, MenuStyle, Clip, Burst>() ? Meaning::skipped
                    : is.operator()<Body>()                       ? Meaning::body
                    : is.operator()<Camera>()                     ? Meaning::camera
                    : is.operator()<TileMap>()                    ? Meaning::map
                                                                  : Meaning::plain;
  slot.is_quiet |= is.operator()<Countdown, Animator, Camera, Rng, Particles, MenuActivity>();
  slot.in_menu |= is.operator()<Menu, std::optional<Menu>>();
  slot.is_position |= type.kind == Kind::position;
  slot.is_real = type.kind == Kind::real;
  slot.is_length = type.kind == Kind::list || type.kind == Kind::text;
  slot.is_scene = type.kind == Kind::variant && !in_list && !slot.path.ends_with('?');
  branch->type = &type;
  branch->layout = &layout_of(type);
  branch->in_list = in_list;
  branch->children.resize(branch->layout->parts.size());
  if (!has_fields(type) || branch->meaning == Meaning::body) branch->number = slots_.add(slot);
  branch->slot = std::move(slot);
  return branch;
}

void Surveyor::note(int slot, double value) {
  if (slot >= std::ssize(survey_->readings)) survey_->readings.resize(slot + 1);
  Survey::Reading& reading = survey_->readings[slot];
  if (value != value) {
    survey_->not_numbers.push_back(slot);
    value = 0;
  }
  value = std::clamp(value, -1e30, 1e30);
  if (reading.count == 0) survey_->present.push_back(slot);
  if (reading.count < Survey::Reading::listed) reading.first[reading.count] = static_cast<float>(value);
  ++reading.count;
  reading.sum += value;
  reading.hash = mix_hash(reading.hash, std::rotr(std::bit_cast<std::uint64_t>(value + 0.0), 40));
}

void Surveyor::walk(Branch& branch, void* at) {
  const Value value{branch.type, at};
  if (nudge_.slot >= 0 && branch.number == nudge_.slot && is_number(*branch.type) && nudge_.item-- == 0)
    set_real_number(value, real_number(value) + nudge_.amount);
  switch (branch.type->kind) {
    case Kind::boolean:
    case Kind::integer:
    case Kind::natural: return note(branch.number, static_cast<double>(whole_number(value)));
    case Kind::real: return note(branch.number, real_number(value));
    case Kind::name: return note(branch.number, static_cast<double>(as<Name>(at).hash() >> 44));
    case Kind::text:
      note(branch.number, static_cast<double>(text_of(value).size()));
      survey_->bytes += text_of(value).size();
      survey_->readings[branch.number].hash =
          hash_bytes(text_of(value), survey_->readings[branch.number].hash);
      return;
    case Kind::position:
    case Kind::record: break;
    default: return walk_items(branch, value);
  }
  using Meaning = Branch::Meaning;
  if (branch.meaning == Meaning::skipped) return;
  if (branch.meaning == Meaning::body) bodies_.emplace_back(branch.number, as<Body>(at).box());
  has_camera_ = has_camera_ || branch.meaning == Meaning::camera;
  if (branch.meaning == Meaning::camera && !branch.in_list && !survey_->camera)
    survey_->camera = static_cast<Camera*>(at);
  if (branch.meaning == Meaning::map && !branch.in_list && !survey_->map && !as<TileMap>(at).file().empty()) {
    survey_->map = static_cast<const TileMap*>(at);
    survey_->level = mix_hash(survey_->level, survey_->map->file().hash() + survey_->map->level_index());
  }
  const std::vector<Part>& parts = branch.layout->parts;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (!branch.children[index]) {
      Slot slot = branch.slot;
      slot.path +=
          concat(slot.path.empty() ? "" : ".", parts[index].name.empty() ? concat(index) : parts[index].name);
      slot.is_quiet |= branch.type->kind == Kind::position && parts[index].name.starts_with("previous");
      branch.children[index] = grow(*parts[index].type, std::move(slot), branch.in_list);
    }
    walk(*branch.children[index], parts[index].in(value).at);
  }
}

void Surveyor::walk_items(Branch& branch, Value value) {
  const Kind kind = branch.type->kind;
  const std::size_t count = branch.type->count(value.at);
  note(branch.number, static_cast<double>(count));
  if (branch.slot.is_scene) survey_->level = mix_hash(survey_->level, count);
  if (count == 0 && kind != Kind::variant) return;
  const Part& part = item_part(value);
  std::unique_ptr<Branch>& child = branch.children[kind == Kind::variant ? count : 0];
  if (!child) {
    Slot slot = branch.slot;
    slot.path += kind == Kind::variant ? "." + part.name : kind == Kind::list ? "[]" : "?";
    child = grow(*part.type, std::move(slot), branch.in_list || kind == Kind::list);
  }
  if (kind == Kind::list) survey_->bytes += count * part.type->size;
  each_item(value, [&](Value item) { walk(*child, item.at); });
}

// Its author has put there what matters most: words, and numbers after `=`.
void Surveyor::read_status(const std::string& status) {
  const auto slot_of = [&](std::string_view key) {
    auto known = status_slots_.find(key);
    if (known == status_slots_.end() && status_slots_.size() < 64)
      known =
          status_slots_.emplace(key, slots_.add({.path = concat("status() ", key), .in_status = true})).first;
    return known == status_slots_.end() ? status_slots_.begin()->second : known->second;
  };
  for (const std::string_view word : words(status)) {
    const std::size_t equals = word.find('=');
    const std::string_view rest = word.substr(equals + 1);
    std::int64_t number = 0;
    if (std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr != rest.data() + rest.size())
      number = static_cast<std::int64_t>(hash_bytes(rest) >> 44);
    note(slot_of(word.substr(0, equals + 1)), static_cast<double>(number));
    survey_->is_lost = survey_->is_lost || word == "lost" || word == "dead" || word == "died";
  }
}

// With no camera and no map, a game cannot be showing much that lies many screens away.
void Surveyor::find_stray_body(Point screen) {
  const Camera* camera = survey_->camera;
  if (bodies_.empty() || (has_camera_ && !camera)) return;
  const float margin =
      static_cast<float>(std::max(screen.x, screen.y)) * (camera || survey_->map ? 2.0f : 16.0f);
  Box world = camera ? camera->bounds : Box{{}, screen};
  if (survey_->map && (!camera || world == Box{})) world = survey_->map->bounds();
  const bool bounds_x = world.width > 0 && (!camera || camera->loop.x == 0);
  const bool bounds_y = world.height > 0 && (!camera || camera->loop.y == 0);
  for (const auto& [slot, box] : bodies_) {
    if ((bounds_x && (box.right() < world.x - margin || box.x > world.right() + margin)) ||
        (bounds_y && (box.bottom() < world.y - margin || box.y > world.bottom() + margin))) {
      survey_->stray_body = slot;
    }
  }
}

void Surveyor::read(const World& world, Survey& survey) {
  for (const int slot : survey.present) survey.readings[slot] = {};
  survey.present.clear();
  survey.not_numbers.clear();
  survey = {std::move(survey.readings), std::move(survey.present), sizeof(World) + world.state().type->size};
  survey_ = &survey;
  bodies_.clear();
  has_camera_ = false;
  const World::Scope scope(world);
  if (!root_) root_ = grow(*world.state().type, {}, false);
  walk(*root_, world.state().at);
  read_status(world.status());
  find_stray_body(world.program().config.size);
  if (const auto situation = world.program().table.situation) survey.situation = situation(world.state().at);
}

}  // namespace reel::detail
