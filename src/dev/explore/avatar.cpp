// A place is a number that a direction changes, that stays changed after it is let go, and that changes more
// the longer it is held. Speeds fail the second test, and the way one faces the third.
#include "dev/explore/avatar.hpp"

#include <algorithm>
#include <cmath>

namespace reel::detail {
namespace {

struct Response {
  int probes = 0;
  int lasting = 0;
  int growing = 0;
  int opposed = 0;
  int prompt = 0;
  std::vector<float> steps;
};

using Responses = std::map<std::pair<int, int>, Response>;  // By slot and item.
using Trace = std::array<Survey, 3>;  // After 2 ticks, after 12, and at rest after 36 and more.

bool trace(Pilot& pilot, const World& from, int player, std::uint32_t held, Trace& seen) {
  pilot.load(from);
  const auto go = [&](int ticks, std::uint32_t bits) {
    Move move{ticks};
    move.hands[player].held = bits;
    pilot.repeat(move);
  };
  const auto look = [&](int index) {
    pilot.inspect();
    seen[index] = pilot.survey;
  };
  go(2, 0);
  go(2, held);
  look(0);
  go(8, held);
  go(2, 0);
  look(1);
  // In taps, for a game that takes one step to a press.
  for (int tap = 0; tap < 2; ++tap) {
    go(10, held);
    go(2, 0);
  }
  go(16, 0);
  look(2);
  return seen[0].level == seen[2].level;
}

void compare(const Trace& idle, const std::vector<Trace>& moved, Responses& responses) {
  for (const int slot : idle[2].present) {
    for (int item = 0; item < std::min(idle[2].readings[slot].count, Survey::Reading::listed); ++item) {
      const auto change = [&](const Trace& other, int when) {
        const Survey::Reading* theirs = other[when].find(slot);
        const Survey::Reading* ours = idle[when].find(slot);
        return theirs && ours && theirs->count == ours->count && item < ours->count
                   ? theirs->first[item] - ours->first[item]
                   : 0;
      };
      float least = 0;
      float most = 0;
      float step = 0;
      bool grows = false;
      bool is_prompt = false;
      for (const Trace& other : moved) {
        const float early = change(other, 1);
        const float late = change(other, 2);
        least = std::min(least, late);
        most = std::max(most, late);
        grows = grows || (early != 0 && late / early > 1.4f);
        is_prompt = is_prompt || change(other, 0) != 0;
        if (late != 0) step = std::max(step, std::abs(late) / 3);
      }
      Response& response = responses[{slot, item}];
      ++response.probes;
      response.lasting += least != most ? 1 : 0;
      response.growing += grows ? 1 : 0;
      response.opposed += least < 0 && most > 0 ? 1 : 0;
      response.prompt += is_prompt && least != most ? 1 : 0;
      if (step > 0) response.steps.push_back(step);
    }
  }
}

// `hero.x` goes with `hero.y`, and `column` with `row`.
std::pair<int, int> axes_of(const SlotTable& slots, int slot) {
  const std::string path = slots.at(slot).path;
  for (const auto& [across, down] :
       {std::pair<std::string, std::string>{"x", "y"}, {"X", "Y"}, {"column", "row"}, {"col", "row"}}) {
    for (const bool is_across : {true, false}) {
      const std::string& own = is_across ? across : down;
      if (!path.ends_with(own)) continue;
      const int other = slots.find(path.substr(0, path.size() - own.size()) + (is_across ? down : across));
      if (other >= 0) return is_across ? std::pair(slot, other) : std::pair(other, slot);
    }
  }
  return {slot, -1};
}

std::vector<Avatar> likeliest(const SlotTable& slots, int player, Responses& responses) {
  std::vector<std::pair<float, Avatar>> ranked;
  for (auto& [key, response] : responses) {
    const Slot slot = slots.at(key.first);
    if (response.growing == 0 || slot.is_quiet || slot.in_menu || slot.in_status || slot.is_length) continue;
    const auto [x, y] = axes_of(slots, key.first);
    if (y < 0 && response.opposed == 0) continue;  // As a count of presses.
    const float share =
        static_cast<float>(response.lasting + response.growing + response.opposed + response.prompt) /
        static_cast<float>(response.probes + 1);
    const bool is_speed =
        slot.path.find("velocity") != std::string::npos || slot.path.find("speed") != std::string::npos;
    const float score =
        share * (y >= 0 ? 2.0f : 1.0f) * (slot.is_position ? 1.5f : 1.0f) * (is_speed ? 0.3f : 1.0f);
    std::sort(response.steps.begin(), response.steps.end());
    const float step = response.steps[response.steps.size() * 3 / 4];
    if (share > 0.3f)
      ranked.push_back(
          {score, {player, x, y, key.second, slot.is_real ? step : std::max(1.0f, std::floor(step))}});
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<Avatar> avatars;
  avatars.reserve(ranked.size());
  for (const auto& [score, avatar] : ranked) avatars.push_back(avatar);
  return avatars;
}

}  // namespace

std::optional<Vec2> Avatar::place_in(const Survey& survey) const {
  const Survey::Reading* across = survey.find(x);
  const Survey::Reading* down = survey.find(y);
  if (!across || item >= across->count) return std::nullopt;
  return Vec2{across->first[item], down ? down->first[item] : 0};
}

std::vector<Avatar> find_avatars(Pilot& pilot, const std::vector<std::shared_ptr<const World>>& samples,
                                 std::uint32_t actions) {
  std::array<Responses, max_players> responses;
  std::vector<Survey> surveys;
  Trace idle;
  std::vector<Trace> moved;
  for (const auto& sample : samples) {
    for (int player = 0; player < sample->players(); ++player) {
      if (!trace(pilot, *sample, player, 0, idle)) continue;
      moved.clear();
      for (std::uint32_t left = actions; left != 0 && moved.size() < 6; left &= left - 1) {
        if (!trace(pilot, *sample, player, left & ~(left - 1), moved.emplace_back())) moved.pop_back();
      }
      compare(idle, moved, responses[player]);
      if (player == 0) surveys.push_back(idle[0]);
    }
  }
  // The best that each sample has is all that is needed.
  std::vector<Avatar> chosen;
  for (int player = 0; player < max_players; ++player) {
    std::vector<const Survey*> unplaced;
    unplaced.reserve(surveys.size());
    for (const Survey& survey : surveys) unplaced.push_back(&survey);
    for (const Avatar& avatar : likeliest(pilot.subject.slots, player, responses[player])) {
      if (std::erase_if(unplaced,
                        [&](const Survey* survey) { return avatar.place_in(*survey).has_value(); }) > 0)
        chosen.push_back(avatar);
    }
  }
  return chosen;
}

}  // namespace reel::detail
