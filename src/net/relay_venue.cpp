// Play in a room: every machine is connected to the relay, which says who leads.
#include <utility>

#include "net/venue.hpp"

namespace reel::detail {
namespace {

std::string refusal_words(Refusal refusal, const std::string& code) {
  switch (refusal) {
    case Refusal::version: return "the relay is from another release of Reel";
    case Refusal::no_room: return concat("there is no room ", code, "; it may have closed");
    case Refusal::room_full: return "the room is full";
    case Refusal::relay_full: return "the relay is full";
    case Refusal::guessing: return "too many wrong codes came from this address; wait a minute";
    case Refusal::host_left: return "the host closed the room";
    case Refusal::expelled: return "the host sent this player away";
    case Refusal::flooding: return "this machine sent more than the relay allows";
    default: return "the relay could not read what this machine sent";
  }
}

class RelayRoom final : public Venue {
 public:
  RelayRoom(Transport& line, const Clock& clock, RoomRequest request)
      : Venue(clock), line_(line), request_(std::move(request)) {
    is_room = true;
    place = line.place();
  }

  std::optional<Event> poll() override {
    // Time in which this machine stood still is no fault of the relay's.
    if (const double gap = now() - std::exchange(last_poll_, now()); gap > 1) last_heard_ += gap;
    while (trouble.empty()) {
      const auto event = line_.poll();
      if (!event) break;
      if (auto news = take(*event)) return news;
    }
    if (!trouble.empty()) return std::nullopt;
    if (connected_ && now() > last_heard_ + silence_limit / 2.0 && own_peer != nobody) return hang_up();
    if (connected_ && now() >= next_beat_) {
      line_.send(0, room_message(RoomMessage::beat), false);
      next_beat_ = now() + 0.2;
    }
    if (own_peer == nobody && now() > last_heard_ + silence_limit) {
      trouble =
          concat(code.empty() ? "cannot reach the relay at " : "lost the connection to the relay at ", place);
    } else if (!connected_ && now() >= next_try_) {
      line_.dial({request_.code, request_.key, port_});
      next_try_ = now() + 4;
    }
    return std::nullopt;
  }

  void expel(int peer) override { line_.send(0, room_message(RoomMessage::expel, peer), true); }

  void stand_ready() override {
    started_ = true;
    line_.send(0, room_message(RoomMessage::ready), true);
  }

 private:
  void carry(int peer, std::string_view bytes, bool reliable) override {
    if (own_peer == nobody) return;
    line_.send(0, room_message(reliable ? RoomMessage::sure_data : RoomMessage::data, peer, bytes), reliable);
  }

  Event hang_up() {
    line_.drop(0);
    connected_ = false;
    own_peer = leader = nobody;
    next_try_ = now() + 0.5;
    return {Event::Kind::new_leader};
  }

  std::optional<Event> take(const Transport::Event& event) {
    if (event.kind == Transport::Event::Kind::disconnected) return hang_up();
    if (event.kind == Transport::Event::Kind::connected) {
      connected_ = true;
      line_.send(0, room_message(RoomMessage::enter, 0, write_room_request(request_)), true);
      return std::nullopt;
    }
    if (event.bytes.size() < 2) return std::nullopt;
    const int member = static_cast<unsigned char>(event.bytes[1]);
    const std::string_view rest = std::string_view(event.bytes).substr(2);
    switch (static_cast<RoomMessage>(event.bytes[0])) {
      case RoomMessage::data:
      case RoomMessage::sure_data: return Event{Event::Kind::packet, member, read_packet(rest)};
      case RoomMessage::beat: last_heard_ = now(); break;
      case RoomMessage::entered: enter(member, rest); break;
      case RoomMessage::left: return Event{Event::Kind::left, member};
      case RoomMessage::leads: leader = member; return Event{Event::Kind::new_leader};
      case RoomMessage::refused: return refuse(static_cast<Refusal>(member));
      case RoomMessage::elsewhere: port_ = static_cast<int>(Reader(rest).fixed(2)); return hang_up();
      default: break;
    }
    return std::nullopt;
  }

  void enter(int member, std::string_view given) {
    own_peer = member;
    code = room_code(given);
    last_heard_ = now();
    request_.kind = RoomRequest::Kind::join;  // If it has to call again.
    request_.code = code;
  }

  std::optional<Event> refuse(Refusal refusal) {
    if (refusal == Refusal::host_left && quick_ && !started_) {
      request_.kind = RoomRequest::Kind::quick;
      request_.code.clear();
      code.clear();
      return hang_up();
    }
    trouble = refusal_words(refusal, request_.code);
    return std::nullopt;
  }

  Transport& line_;
  RoomRequest request_;
  const bool quick_ = request_.kind == RoomRequest::Kind::quick;
  bool started_ = false;
  bool connected_ = false;
  int port_ = 0;
  double last_poll_ = now();
  double last_heard_ = now();
  double next_try_ = now();
  double next_beat_ = now();
};

}  // namespace

std::unique_ptr<Venue> relay_room(Transport& dialling, const Clock& clock, RoomRequest request) {
  return std::make_unique<RelayRoom>(dialling, clock, std::move(request));
}

}  // namespace reel::detail
