#include "dev/explore/improviser.hpp"

#include <algorithm>
#include <reel/core/math.hpp>
#include <utility>

#include "input/input_use.hpp"

namespace reel::detail {
namespace {

constexpr std::uint32_t direction_bits = use_directions;
constexpr std::uint32_t click_bit = 1U << action_click;
constexpr std::uint32_t accept_bit = 1U << action_accept;

}  // namespace

Improviser::Improviser(const Program& program, std::uint64_t seed)
    : rng(seed), all_(static_cast<std::uint32_t>((std::uint64_t{1} << program.actions.size()) - 1)) {
  for (std::size_t action = 0; action < program.actions.size(); ++action) {
    if (lists_key(program.actions[action].keys, Key::escape)) leaving_ |= 1U << action;
  }
}

void Improviser::begin_run(const Move& last, int players, bool stays) {
  last_ = last;
  in_menu_ = false;
  players_ = players;
  buttons_ = 0;
  for (std::uint32_t left = all_ & ~direction_bits; left != 0; left &= left - 1) {
    const std::uint32_t bit = left & ~(left - 1);
    const bool is_read = (read_ & bit) != 0;
    // A game may ask for any key at all, or for the pointer without its button.
    if (rng.chance((bit & leaving_) != 0 ? (stays ? 0 : 0.03f) : is_read ? 0.8f : read_ == 0 ? 0.5f : 0.03f))
      buttons_ |= bit;
  }
  const bool steers = (read_ & direction_bits) != 0;
  points_ = (buttons_ & click_bit) != 0 || rng.chance(steers ? 0.05f : 0.8f);
  constexpr std::array paces{0.1f, 0.3f, 0.5f, 0.8f};
  constexpr std::array lengths{6, 12, 20, 20, 32};
  pressing_ = rng.pick(paces);
  turning_ = rng.pick(paces);
  longest_ = steers ? rng.pick(lengths) : rng.chance(0.8f) ? 5 : 20;
  favoured_ = rng.chance(0.5f) ? 1U << rng.integer(0, 3) : 0;
}

void Improviser::point(Move::Hand& hand, Point screen) {
  Point place{rng.integer(0, screen.x - 1), 0};
  place.y = rng.integer(0, screen.y - 1);
  if (!good_places_.empty() && rng.chance(0.5f)) place = rng.pick(good_places_);
  hand.pointer_x = static_cast<std::int16_t>(place.x);
  hand.pointer_y = static_cast<std::int16_t>(place.y);
}

void Improviser::improvise(Move::Hand& hand, Point screen) {
  hand.wheel = 0;
  hand.typed = 0;
  hand.tapped = 0;
  const bool steers = in_menu_ || (read_ & direction_bits) != 0;
  std::uint32_t way = hand.held & direction_bits;
  if (rng.chance(turning_)) {
    constexpr std::array<std::uint32_t, 14> ways{0, 0, 1, 2, 4, 8, 1, 2, 4, 8, 1 | 4, 1 | 8, 2 | 4, 2 | 8};
    way = favoured_ != 0 && rng.chance(0.6f) ? favoured_ : rng.pick(ways);
  }
  // Letting go between presses, for a game that takes one step to each.
  if (steers && rng.chance(0.08f)) hand.tapped = std::exchange(way, 0);
  const std::uint32_t was_held = hand.held;
  hand.held = steers ? way : 0;
  for (std::uint32_t left = buttons_ | (in_menu_ ? accept_bit : 0); left != 0; left &= left - 1) {
    const std::uint32_t bit = left & ~(left - 1);
    const bool is_click = bit == click_bit && !steers;
    if (!rng.chance((bit & leaving_) != 0 ? 0.1f : is_click ? 0.85f : pressing_)) continue;
    (rng.chance(is_click ? 0.8f : 0.35f) ? hand.tapped : hand.held) |= bit;
  }
  // A drag lets go where it has come to.
  const bool drops = (was_held & ~hand.held & click_bit) != 0 && (hand.tapped & click_bit) == 0;
  if (points_ && !drops) point(hand, screen);
  if (points_ && rng.chance(0.03f)) hand.wheel = static_cast<std::int8_t>(rng.integer(-3, 3));
  if ((read_ & use_text) != 0 && rng.chance(0.3f))
    hand.typed = static_cast<char>(rng.chance(0.1f) ? '\b' : rng.integer(' ', '~'));
  if ((read_ & use_aim) != 0 && rng.chance(0.5f)) {
    const Point lean =
        (Vec2{127, 0}.rotated(rng.real(0, 2 * pi)) * (rng.chance(0.15f) ? 0.0f : 1.0f)).round();
    hand.aim_x = static_cast<std::int8_t>(lean.x);
    hand.aim_y = static_cast<std::int8_t>(lean.y);
  }
}

Move Improviser::next(Point screen) {
  last_.ticks = rng.integer(std::max(3, longest_ / 3), longest_);
  const bool rests = rng.chance(0.06f);
  for (int player = 0; player < max_players; ++player) {
    Move::Hand& hand = last_.hands[player];
    if (rests || player >= players_) {
      hand = {.pointer_x = hand.pointer_x, .pointer_y = hand.pointer_y};
    } else {
      improvise(hand, screen);
    }
  }
  return last_;
}

void Improviser::hear(std::uint64_t read, bool changed_something) {
  in_menu_ = (read & use_menu) != 0;
  read_ |= read & ~(use_menu | use_interruption);
  const Move::Hand& hand = last_.hands[0];
  if (!changed_something || ((hand.held | hand.tapped) & click_bit) == 0) return;
  const Point place{hand.pointer_x, hand.pointer_y};
  const auto is_near = [&](Point other) {
    return std::abs(other.x - place.x) + std::abs(other.y - place.y) < 12;
  };
  if (std::any_of(good_places_.begin(), good_places_.end(), is_near)) return;
  if (good_places_.size() < 256) {
    good_places_.push_back(place);
  } else {
    rng.pick(good_places_) = place;
  }
}

}  // namespace reel::detail
