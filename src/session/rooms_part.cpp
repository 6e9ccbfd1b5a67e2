// Rooms, for a game that asks for one. In a browser these calls bring all of online play with them.
#include "core/encode.hpp"
#include "session/world.hpp"

namespace reel {

namespace detail {
/// The host has it.
void link_rooms();

RoomSeats::RoomSeats(int given) : count(given) {
  link_rooms();
  check(count >= 2 && count <= max_players, "a match is for 2 to ", max_players, " players");
}
}  // namespace detail

void Tick::open_room(int players, detail::Value options, bool quick) {
  using Step = detail::Outbox::Online::Step;
  check(!options.type || options.type == world_.program_->table.options.type,
        "give a room the game's own Options struct");
  world_.effects_->online = {quick ? Step::quick_match : Step::host_room,
                             {},
                             detail::RoomSeats(players).count,
                             options.type ? detail::encode(options) : ""};
}

void Tick::join_room(std::string_view code) {
  world_.effects_->online = {detail::Outbox::Online::Step::join_room, std::string(code)};
}

void Tick::watch_room(std::string_view code) {
  world_.effects_->online = {detail::Outbox::Online::Step::watch_room, std::string(code)};
}

}  // namespace reel
