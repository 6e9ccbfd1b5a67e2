#include "net/guest_list.hpp"

#include <algorithm>

#include "core/layout.hpp"
#include "core/suggest.hpp"
#include "draw/text/face.hpp"

namespace reel::detail {
namespace {

std::string objection(const Hello& host, const Hello& guest) {
  if (guest.version != host.version)
    return "it has a different build, with another version of Reel's protocol";
  if (guest.game != host.game)
    return concat("it runs a different game, ", quote(guest.game), " and not ", quote(host.game));
  if (guest.build != host.build) return "it has a different build of the game";
  if (guest.assets != host.assets) return "it has different assets";
  if (guest.shaper != host.shaper)
    return concat("it shapes text with ", quote(guest.shaper), " and not ", quote(host.shaper));
  return {};
}

}  // namespace

Hello hello_from(const Program& program) {
  std::uint64_t build = mix_hash(program.shape, shape_of(*program.table.options.type));
  build = mix_hash(build, Rules::newest().bits);
  for (const Action& action : program.actions) build = mix_hash(build, action.name.hash());
  std::uint64_t assets = program.assets().pack().hash;
  for (const auto& [key, bytes] : program.assets().pack().files) {
    if (is_derived(key)) assets = hash_bytes(bytes, assets);
  }
  return {.game = plain_text(program.config.id, 200),
          .build = build,
          .assets = assets,
          .shaper = shaper_in_use(program.assets())};
}

Guest* GuestList::hear(const Venue::Event& event) {
  if (std::count(sent_away_.begin(), sent_away_.end(), event.peer) > 0) return nullptr;
  const Hello* hello = event.packet ? std::get_if<Hello>(&*event.packet) : nullptr;
  Guest* guest = find(event.peer);
  std::string reason = hello ? objection(own, *hello) : event.packet ? "" : "it sent a malformed packet";
  if (guest && !guest->packets.spend(1, venue_->now())) reason = "it sent too many packets";
  if (!reason.empty()) {
    send_away(event.peer, reason);
    return nullptr;
  }
  if (hello) {
    if (!guest) guest = &add(event.peer, {});
    guest->name = hello->name;
    guest->watches = hello->watches;
    guest->wish = hello->seat;
    guest->timing.take(hello->stamps, venue_->now());
  }
  if (guest) guest->last_heard = venue_->now();
  return guest;
}

Guest& GuestList::add(int peer, std::string name) {
  const double now = venue_->now();
  guests.push_back({.peer = peer, .name = std::move(name), .arrived = now, .last_heard = now});
  guests.back().last_progress = now;
  return guests.back();
}

Guest* GuestList::find(int peer) {
  for (Guest& guest : guests) {
    if (guest.peer == peer) return &guest;
  }
  return nullptr;
}

Guest* GuestList::in_seat(int seat) {
  for (Guest& guest : guests) {
    if (guest.seat == seat) return &guest;
  }
  return nullptr;
}

void GuestList::remove(int peer) {
  std::erase_if(guests, [&](const Guest& guest) { return guest.peer == peer; });
  std::erase(sent_away_, peer);
}

void GuestList::send_away(int peer, const std::string& reason) {
  warn("refused a guest: ", reason);
  venue_->send(peer, Halt{concat("the host refused this player: ", reason)});
  venue_->expel(peer);
  remove(peer);
  sent_away_.push_back(peer);
}

void GuestList::seat_newcomers(double patience) {
  for (Guest& guest : guests) {
    const auto is_free = [&](int seat) {
      const Guest* holder = in_seat(seat);
      return seat != own.seat && seat < seat_count &&
             (!holder ||
              (holder->last_heard <= guest.arrived && venue_->now() > holder->last_heard + patience));
    };
    if (guest.seat != nobody || guest.watches || venue_->now() > guest.last_heard + patience) continue;
    int seat = guest.wish != nobody && is_free(guest.wish) ? guest.wish : 0;
    while (seat < seat_count && !is_free(seat)) ++seat;
    if (seat == seat_count) continue;
    if (Guest* holder = in_seat(seat)) {
      holder->seat = nobody;
      holder->playing = false;
    }
    guest.seat = seat;
    guest.seats_held |= 1U << seat;
  }
}

Roster GuestList::roster() const {
  Roster roster{.seat_count = seat_count, .watchers = own.seat == nobody ? 1 : 0, .own_seat = own.seat};
  if (own.seat != nobody) roster.seats[own.seat] = {venue_->own_peer, true, own.name};
  for (const Guest& guest : guests) {
    if (guest.seat == nobody) {
      roster.watchers += venue_->now() < guest.last_heard + 2 ? 1 : 0;
    } else {
      roster.seats[guest.seat] = {guest.peer, guest.playing, guest.name,
                                  guest.timing.round_trip_milliseconds()};
    }
  }
  return roster;
}

void GuestList::send_roster() {
  Roster theirs = roster();
  for (const Guest& guest : guests) {
    theirs.own_seat = guest.seat;
    theirs.stamps = guest.timing.stamps(venue_->now());
    venue_->send(guest.peer, theirs);
  }
}

}  // namespace reel::detail
