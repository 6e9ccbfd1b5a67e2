#include "dev/explore/archive.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace reel::detail {
namespace {

constexpr std::size_t largest_view = 20'000;
// A number with more values than this would make every mix that has it new.
constexpr std::size_t few_values = 48;
constexpr int mixed_views = 4;

std::uint64_t key_of(double value) { return mix_hash(0, std::rotr(std::bit_cast<std::uint64_t>(value), 40)); }

}  // namespace

Archive::Archive(const Habits& habits, std::shared_ptr<Waypoint> start, bool has_hint)
    : habits_(habits), start_(std::move(start)), has_hint_(has_hint) {}

Archive::View& Archive::view_of(View::Kind kind, int slot) {
  if (slot >= std::ssize(view_indices_)) view_indices_.resize(slot + 1);
  int& index = view_indices_[slot][static_cast<int>(kind)];
  if (index == 0) {
    views_.push_back({kind, slot});
    index = static_cast<int>(views_.size());
  }
  return views_[index - 1];
}

// Standing on a ledge is not the same as falling past it, so whether the height has just changed counts too.
std::optional<std::uint64_t> Archive::cell_in(const Survey& survey, const Survey& before, int player) const {
  for (const Avatar& avatar : avatars_) {
    const std::optional<Vec2> place = avatar.player == player ? avatar.place_in(survey) : std::nullopt;
    if (!place) continue;
    const bool falls = avatar.y >= 0 && habits_.of(avatar.y).nature == Nature::restless;
    const bool is_level = avatar.place_in(before).value_or(*place).y == place->y;
    return mix_hash(mix_hash(survey.level + (is_level && falls ? 1 : 0),
                             key_of(std::floor(place->x / avatar.step + 0.5f))),
                    key_of(std::floor(place->y / avatar.step + 0.5f)));
  }
  return std::nullopt;
}

bool Archive::see(View& view, std::uint64_t key, double value) {
  const auto known = view.indices.find(key);
  if (known == view.indices.end()) {
    if (view.entries.size() >= 2 * largest_view) return false;
    view.indices[key] = static_cast<int>(view.entries.size());
    wanting_.push_back(&view.entries.emplace_back(Entry{.key = key, .value = value}));
    ++situations_;
    return news_.is_new = true;
  }
  Entry& entry = view.entries[known->second];
  entry.tries += 0.1f;  // What is often passed needs no visit of its own.
  if (!entry.waypoint || tick_ + 8 + tick_ / 16 < entry.waypoint->tick) wanting_.push_back(&entry);
  return false;
}

bool Archive::has_few_values(int slot) {
  return view_of(View::Kind::value, slot).entries.size() <= few_values;
}

void Archive::see_value(int slot, const Survey::Reading& reading, std::optional<std::uint64_t> cell) {
  const Habits::Habit& habit = habits_.of(slot);
  View& values = view_of(View::Kind::value, slot);
  const bool is_record =
      (habit.trend > 0 && reading.sum > values.highest) || (habit.trend < 0 && reading.sum < values.lowest);
  values.lowest = std::min(values.lowest, reading.sum);
  values.highest = std::max(values.highest, reading.sum);
  if (!is_record && habit.trend == 0 && values.entries.size() > 4 * few_values) return;
  const bool is_new = see(values, key_of(reading.sum), reading.sum);
  const bool is_earned = habit.nature == Nature::earned;
  const bool is_rare = is_new && values.entries.size() <= 16 && !habit.slot.in_menu;
  news_.is_progress = news_.is_progress || is_rare || (is_earned && is_record);
  if (!is_earned) return;
  if (cell && (habit.trend != 0 || values.entries.size() <= 8))
    see(view_of(View::Kind::value_and_place, slot), mix_hash(*cell, key_of(reading.sum)), reading.sum);
}

Archive::News Archive::see(const Survey& survey, const Survey& before, int tick) {
  tick_ = tick;
  news_ = {};
  wanting_.clear();
  const std::optional<std::uint64_t> cell = cell_in(survey, before, 0);
  for (int player = 0; player < max_players; ++player) {
    if (const auto own = cell_in(survey, before, player); own && !survey.is_lost)
      news_.is_progress = see(view_of(View::Kind::place, player), *own) || news_.is_progress;
  }
  std::uint64_t earned = survey.level;
  std::uint64_t handy = 0;
  for (const int slot : survey.present) {
    const Nature nature = habits_.of(slot).nature;
    if (nature < Nature::handy) continue;
    see_value(slot, survey.readings[slot], survey.is_lost ? std::nullopt : cell);
    std::uint64_t& together = nature == Nature::earned ? earned : handy;
    if (has_few_values(slot)) together = mix_hash(together, survey.readings[slot].hash);
  }
  news_.is_feat = see(view_of(View::Kind::earned), earned) && !survey.is_lost;
  if (cell && !survey.is_lost) see(view_of(View::Kind::earned_and_place), mix_hash(earned, *cell));
  see(view_of(View::Kind::handy), mix_hash(earned, handy));
  for (int index = 0; index < mixed_views; ++index) {
    View& view = view_of(View::Kind::mixed, index);
    std::uint64_t key = index % 2 == 0 ? cell.value_or(0) : 0;
    for (const int slot : view.mix) key = mix_hash(key, survey.find(slot) ? survey.readings[slot].hash : 0);
    if (!view.mix.empty()) see(view, key);
  }
  if (has_hint_) news_.is_progress = see(view_of(View::Kind::hint), survey.situation) || news_.is_progress;
  news_.is_wanted = !wanting_.empty();
  return news_;
}

void Archive::keep(const std::shared_ptr<Waypoint>& waypoint) {
  for (Entry* entry : wanting_) {
    entry->waypoint = waypoint;
    entry->tries *= 0.7f;  // The shorter way may have come in better shape.
  }
  wanting_.clear();
}

float Archive::weight_of(const View& view) const {
  if (view.entries.empty()) return 0;
  const float promise = view.promise + 0.01f;
  switch (view.kind) {
    case View::Kind::hint: return 20 * promise + 1;
    case View::Kind::place:
    case View::Kind::earned_and_place: return 8 * promise + 0.3f;
    case View::Kind::earned: return 4 * promise + 0.1f;
    case View::Kind::handy: return 2 * promise + (avatars_.empty() ? 0.5f : 0.05f);
    case View::Kind::mixed: return promise + (avatars_.empty() ? 0.1f : 0.02f);
    default: break;
  }
  const Habits::Habit& habit = habits_.of(view.slot);
  if (habit.nature == Nature::restless || (habit.nature == Nature::handy && view.kind != View::Kind::value))
    return 0;
  // Where there is nowhere to go, numbers are all that there is.
  if (avatars_.empty())
    return (promise + 0.1f) * (view.entries.size() <= few_values ? 2.0f : 0.5f) *
           (habit.slot.in_menu ? 0.1f : 1.0f);
  return promise * (habit.nature == Nature::earned ? 1.0f : 0.3f) * (habit.trend != 0 ? 1.0f : 0.25f) *
         (habit.slot.in_status ? 4.0f : 1.0f);
}

// A greedy choice favours the far end of a number that goes one way, and the ways that have earned most.
float Archive::appeal_of(const View& view, const Entry& entry, bool greedy) const {
  const float freshness = -std::log2(1 + entry.tries);
  if (!greedy || !entry.waypoint) return freshness;
  if (view.kind != View::Kind::value && view.kind != View::Kind::value_and_place)
    return freshness + static_cast<float>(entry.waypoint->feats);
  const View& values = views_[view_indices_[view.slot][static_cast<int>(View::Kind::value)] - 1];
  const double rank = (entry.value - values.lowest) / std::max(values.highest - values.lowest, 1e-9);
  return freshness +
         static_cast<float>(rank * habits_.of(view.slot).trend * static_cast<double>(values.entries.size()));
}

Archive::Choice Archive::choose(Rng& rng) {
  float total = 0.02f;  // For the start.
  for (const View& view : views_) total += weight_of(view);
  float left = rng.real(0, total);
  for (int index = 0; index < std::ssize(views_); ++index) {
    View& view = views_[index];
    if (left -= weight_of(view); left >= 0) continue;
    const bool greedy = rng.chance(0.5f);
    const int last = static_cast<int>(view.entries.size()) - 1;
    Entry* best = nullptr;
    for (int look = 0; look < 24; ++look) {
      Entry& entry = view.entries[last - rng.integer(0, std::min(last, look < 6    ? 8
                                                                       : look < 14 ? 128
                                                                                   : last))];
      if (!best || appeal_of(view, entry, greedy) > appeal_of(view, *best, greedy)) best = &entry;
    }
    best->tries += 1;
    if (best->waypoint) return {best->waypoint, index};
    break;
  }
  return {start_};
}

void Archive::reward(const Choice& choice, bool made_progress) {
  if (choice.view < 0) return;
  float& promise = views_[choice.view].promise;
  promise += ((made_progress ? 1.0f : 0.0f) - promise) / 16;
}

void Archive::forget(View& view) {
  situations_ -= static_cast<int>(view.entries.size());
  view.entries = {};
  view.indices = {};
  view.promise = View{}.promise;
}

void Archive::set_avatars(std::vector<Avatar> avatars) {
  // A scene that no sample was from keeps the one that it had.
  bool is_changed = false;
  for (const Avatar& old : avatars_) {
    const auto same =
        std::find_if(avatars.begin(), avatars.end(), [&](const Avatar& one) { return one.same_as(old); });
    if (same == avatars.end()) {
      avatars.push_back(old);
    } else if (same->step < 2 * old.step && old.step < 2 * same->step) {
      same->step = old.step;
    } else {
      is_changed = true;
    }
  }
  avatars_ = std::move(avatars);
  for (View& view : views_) {
    const bool has_place = view.kind == View::Kind::place || view.kind == View::Kind::value_and_place ||
                           view.kind == View::Kind::earned_and_place;
    if (is_changed && has_place) forget(view);
  }
}

void Archive::reshuffle(Rng& rng) {
  std::vector<int> slots;
  for (View& view : views_) {
    if (view.kind != View::Kind::value && view.kind != View::Kind::value_and_place) continue;
    const Nature nature = habits_.of(view.slot).nature;
    if (nature == Nature::restless || (nature == Nature::handy && view.kind != View::Kind::value))
      forget(view);
    if (nature != Nature::restless && view.kind == View::Kind::value && !habits_.of(view.slot).slot.in_menu)
      slots.push_back(view.slot);
  }
  for (int index = 0; index < mixed_views; ++index) {
    View& view = view_of(View::Kind::mixed, index);
    forget(view);
    rng.shuffle(slots);
    view.mix.assign(slots.begin(), slots.begin() + std::min<std::ptrdiff_t>(std::ssize(slots), 2 + index));
  }
}

void Archive::thin_out() {
  std::size_t longest = 0;
  for (const View& view : views_) longest = std::max(longest, view.entries.size());
  for (View& view : views_) {
    if (view.entries.size() <= longest / 4) continue;
    std::vector<Entry> entries = std::move(view.entries);
    std::vector<float> tries;
    tries.reserve(entries.size());
    for (const Entry& entry : entries) tries.push_back(entry.tries);
    std::sort(tries.begin(), tries.end());
    situations_ -= static_cast<int>(entries.size());
    view.entries = {};
    view.indices = {};
    // Of those that were tried just as often, every second goes.
    for (std::size_t index = 0; index < entries.size(); ++index) {
      const float middle = tries[tries.size() / 2];
      if (entries[index].tries > middle || (entries[index].tries == middle && index % 2 == 0)) continue;
      view.indices[entries[index].key] = static_cast<int>(view.entries.size());
      view.entries.push_back(std::move(entries[index]));
      ++situations_;
    }
  }
}

}  // namespace reel::detail
