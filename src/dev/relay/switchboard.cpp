#include "dev/relay/switchboard.hpp"

#include <algorithm>
#include <utility>

#include "core/bytes.hpp"

namespace reel::detail {

bool Switchboard::let_in(const std::string& address) {
  const auto known = origins_.find(address);
  const bool is_loopback = address.starts_with("127.") || address == "::1";
  const bool has_many = known != origins_.end() && known->second.connections >= limits.connections_an_address;
  if (std::cmp_greater_equal(counts_.connections, limits.connections) || (has_many && !is_loopback)) {
    ++counts_.callers_refused;
    return false;
  }
  ++origins_[address].connections;
  ++counts_.connections;
  return true;
}

void Switchboard::let_out(const std::string& address) {
  --origins_[address].connections;
  --counts_.connections;
}

void Switchboard::connect(Caller& caller, std::string address) {
  if (!let_in(address)) {
    caller.send(room_message(RoomMessage::refused, static_cast<int>(Refusal::relay_full)), true);
    return caller.close();
  }
  caller.address_ = std::move(address);
  caller.last_heard_ = clock_.seconds();
  caller.index_ = callers_.size();
  callers_.push_back(&caller);
}

void Switchboard::take(Caller& caller, std::span<char> message) {
  if (!caller.index_) return;
  const double now = clock_.seconds();
  if (message.size() < 2 || message.size() > largest_message) return refuse(caller, Refusal::malformed);
  if (!caller.messages_.spend(1, now) || !caller.bytes_.spend(static_cast<double>(message.size()), now))
    return refuse(caller, Refusal::flooding);
  const auto kind = static_cast<RoomMessage>(message[0]);
  if (kind > RoomMessage::expel) return refuse(caller, Refusal::malformed);
  RoomState* room = caller.room_;
  if (!room) {
    // A beat can overtake the request.
    if (kind == RoomMessage::enter) enter(caller, {message.data() + 2, message.size() - 2});
    return;
  }
  caller.last_heard_ = now;
  switch (kind) {
    case RoomMessage::enter: return refuse(caller, Refusal::malformed);
    case RoomMessage::beat:
      if (caller.backlog() < RelayLimits::backlog) caller.send(room_message(RoomMessage::beat), false);
      return;
    case RoomMessage::ready:
      room->started = room->started || room->leader == &caller;
      caller.ready_ = room->started;
      return;
    case RoomMessage::expel:
      if (Caller* member = member_of(*room, message[1]);
          member && room->leader == &caller && member != &caller)
        refuse(*member, Refusal::expelled);
      return;
    default: return pass_on(caller, message);
  }
}

void Switchboard::pass_on(Caller& from, std::span<char> message) {
  Caller* to = member_of(*from.room_, message[1]);
  const bool reliable = static_cast<RoomMessage>(message[0]) != RoomMessage::data;
  if (!to || to == &from || to->backlog() > (reliable ? 2 : 1) * RelayLimits::backlog) {
    ++counts_.messages_dropped;
    return;
  }
  message[1] = static_cast<char>(from.member_);
  ++counts_.messages;
  counts_.bytes += message.size();
  to->send({message.data(), message.size()}, reliable);
}

void Switchboard::enter(Caller& caller, std::string_view bytes) {
  const std::optional<RoomRequest> request = read_room_request(bytes);
  if (!request) return refuse(caller, Refusal::malformed);
  if (request->version != RoomRequest::current_version) return refuse(caller, Refusal::version);
  caller.browser_ = request->browser;
  if (request->kind != RoomRequest::Kind::join) {
    if (RoomState* room = find_match(*request)) return seat(caller, *room);
    if (std::ssize(rooms_) >= limits.rooms) return refuse(caller, Refusal::relay_full);
    return seat(caller, open_room(*request));
  }
  if (const auto other = others.find(request->code[0]); other != others.end() && !request->browser) {
    Writer port;
    port.fixed(other->second, 2);
    caller.send(room_message(RoomMessage::elsewhere, 0, port.bytes), true);
    forget(caller);
    return caller.close();
  }
  // With no guesses left even a right code is refused, or guessing would go on.
  Allowance& guesses = origins_[caller.address_].wrong_codes;
  if (!guesses.has(1, clock_.seconds())) return refuse(caller, Refusal::guessing);
  const auto room = rooms_.find(request->code);
  if (room == rooms_.end()) {
    guesses.spend(1, clock_.seconds());
    return refuse(caller, Refusal::no_room);
  }
  if (std::ssize(room->second.members) >= RelayLimits::members) return refuse(caller, Refusal::room_full);
  seat(caller, room->second);
}

Switchboard::RoomState* Switchboard::find_match(const RoomRequest& request) {
  if (request.kind != RoomRequest::Kind::quick) return nullptr;
  for (auto& [code, room] : rooms_) {
    const bool suits = room.request.kind == RoomRequest::Kind::quick && room.request.key == request.key;
    if (suits && !room.started && std::ssize(room.members) < room.request.seats &&
        clock_.seconds() < room.leader->last_heard_ + 2) {
      return &room;
    }
  }
  return nullptr;
}

Switchboard::RoomState& Switchboard::open_room(const RoomRequest& request) {
  std::string code;
  while (code.empty() || rooms_.contains(code)) {
    code = letter ? std::string(1, *letter) : "";
    while (code.size() < code_length) code += code_letters[random_() % code_letters.size()];
  }
  ++counts_.rooms;
  ++counts_.rooms_opened;
  return rooms_[code] = {code, request};
}

void Switchboard::seat(Caller& caller, RoomState& room) {
  // A number is not soon used again, so that a late packet is not taken for a newcomer's.
  while (member_of(room, static_cast<char>(room.next_member))) ++room.next_member;
  caller.member_ = room.next_member++;
  caller.room_ = &room;
  caller.last_heard_ = clock_.seconds();
  if (!room.leader) room.leader = &caller;
  caller.send(room_message(RoomMessage::entered, caller.member_, room.code), true);
  for (const Caller* other : room.members)
    caller.send(room_message(RoomMessage::present, other->member_, std::string(1, other->browser_ ? 1 : 0)),
                true);
  caller.send(room_message(RoomMessage::leads, room.leader->member_), true);
  room.members.push_back(&caller);
}

void Switchboard::refuse(Caller& caller, Refusal refusal) {
  ++counts_.callers_refused;
  caller.send(room_message(RoomMessage::refused, static_cast<int>(refusal)), true);
  disconnect(caller);
  caller.close();
}

void Switchboard::forget(Caller& caller) {
  if (!caller.index_) return;
  callers_.back()->index_ = *caller.index_;
  callers_[*caller.index_] = callers_.back();
  callers_.pop_back();
  caller.index_.reset();
  caller.room_ = nullptr;
  let_out(caller.address_);
}

void Switchboard::disconnect(Caller& caller) {
  RoomState* room = caller.room_;
  forget(caller);
  if (!room) return;
  std::erase(room->members, &caller);
  tell_all(*room, RoomMessage::left, caller.member_);
  if (room->leader != &caller) return;
  room->leader = successor(*room, clock_.seconds() - 1);
  if (!room->leader) room->leader = successor(*room, clock_.seconds() - RelayLimits::seconds_of_silence);
  if (room->leader) return tell_all(*room, RoomMessage::leads, room->leader->member_);
  tell_all(*room, RoomMessage::refused, static_cast<int>(Refusal::host_left));
  for (Caller* member : room->members) {
    forget(*member);
    member->close();
  }
  rooms_.erase(rooms_.find(room->code));
  --counts_.rooms;
}

void Switchboard::sweep() {
  const double now = clock_.seconds();
  // From the end, as a caller that goes is replaced by the last; and a whole room may go with it.
  for (std::size_t index = callers_.size(); index > 0; index = std::min(index - 1, callers_.size())) {
    Caller& caller = *callers_[index - 1];
    const double patience = caller.room_ ? RelayLimits::seconds_of_silence : RelayLimits::seconds_to_enter;
    if (now < caller.last_heard_ + patience && caller.backlog() < 3 * RelayLimits::backlog) continue;
    disconnect(caller);
    caller.close();
  }
  for (auto& [code, room] : rooms_) {
    if (now < room.leader->last_heard_ + std::max(room.request.patience, 10) / 10.0) continue;
    if (Caller* next = successor(room, now - 0.5))
      tell_all(room, RoomMessage::leads, (room.leader = next)->member_);
  }
  std::erase_if(origins_, [&](const auto& origin) {
    return origin.second.connections == 0 && origin.second.wrong_codes.is_full(now);
  });
}

Switchboard::Caller* Switchboard::successor(const RoomState& room, double heard_since) {
  for (Caller* member : room.members) {
    if (member->ready_ && member->last_heard_ >= heard_since) return member;
  }
  return nullptr;
}

Switchboard::Caller* Switchboard::member_of(const RoomState& room, char number) {
  for (Caller* member : room.members) {
    if (member->member_ == static_cast<std::uint8_t>(number)) return member;
  }
  return nullptr;
}

void Switchboard::tell_all(const RoomState& room, RoomMessage kind, int member) {
  for (Caller* each : room.members) each->send(room_message(kind, member), true);
}

}  // namespace reel::detail
