#include <reel/run/tick.hpp>

#include "core/encode.hpp"
#include "input/input_use.hpp"
#include "session/world.hpp"

namespace reel {

using Online = detail::Outbox::Online;

Tick::Tick(detail::World& world, const std::array<Input, max_players>& players)
    : world_(world),
      players_(players),
      number(world.tick_),
      input(players_[0]),
      rng(world.rng_),
      screen(input.screen()) {}

const Input& Tick::player(int index) const {
  check(index >= 0 && index < max_players, "there is no player ", index, "; they count from 0 to ",
        max_players - 1);
  return players_[index];
}

int Tick::seats() const { return input.now_.status.seats == 0 ? max_players : input.now_.status.seats; }

bool Tick::interrupted() const {
  detail::note_use(detail::use_interruption);
  return input.now_.status.interrupted;
}

void Tick::rumble(int player_index, float strength, Duration time) {
  world_.effects_->rumbles.push_back({player_index, strength, time});
}

void Tick::quit() { world_.effects_->quit = true; }

void Tick::host_value(const HostOptions& settings, detail::Value options) {
  check(options.type == world_.program_->table.options.type, "pass Tick::host the game's own Options struct");
  check(settings.players >= 2 && settings.players <= max_players, "a match is for 2 to ", max_players,
        " players");
  world_.effects_->online = {Online::Step::host, std::string(settings.address), settings.players,
                             detail::encode(options)};
}

void Tick::join(std::string_view address) {
  world_.effects_->online = {Online::Step::join, std::string(address)};
}

void Tick::leave() { world_.effects_->online = {Online::Step::leave}; }

void Tick::drop_player(int player_index) {
  player(player_index);
  world_.effects_->leavers |= 1U << player_index;
}

std::string_view FileOption::contents() const {
  if (!problem_.empty()) fail(problem_);
  return contents_;
}

}  // namespace reel
