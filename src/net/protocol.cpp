#include "net/protocol.hpp"

#include <algorithm>

namespace reel::detail {
namespace {

constexpr int last_tick = 1 << 30;

// One list of a packet's fields serves both ways. With a reader it fills them in; otherwise it only looks.
class Wire {
 public:
  explicit Wire(Reader* in) : in_(in) {}

  void number(int& value, int low = 0, int high = last_tick) {
    if (!in_) return out.natural(std::clamp(value, low, high) - low);
    const std::uint64_t above = in_->natural();
    if (above > static_cast<std::uint64_t>(high - low)) in_->reject();
    value = low + (in_->ok() ? static_cast<int>(above) : 0);
  }
  void seat(int& value) { number(value, nobody, max_players - 1); }
  void flag(bool& value) {
    int both = value ? 1 : 0;
    number(both, 0, 1);
    if (in_) value = both == 1;
  }
  void word(std::uint64_t& value) { in_ ? void(value = in_->fixed(8)) : out.fixed(value, 8); }
  void bytes(std::string& value) { in_ ? void(value = in_->text()) : out.text(value); }
  void text(std::string& value, int most) {
    in_ ? void(value = plain_text(in_->text(), most)) : out.text(plain_text(value, most));
  }
  void stamps(Stamps& value) {
    number(value.sent, 0, UINT16_MAX);
    number(value.echo, nobody, UINT16_MAX);
  }
  template <class Item>
  void length(std::vector<Item>& items, std::size_t most) {
    int count = static_cast<int>(items.size());
    number(count, 0, static_cast<int>(most));
    if (in_) items.resize(count);
  }
  void run(TickRun<std::uint64_t>& hashes) {
    number(hashes.first);
    length(hashes.items, TickRun<std::uint64_t>::longest);
    for (std::uint64_t& hash : hashes.items) word(hash);
  }
  void run(TickRun<InputFrame>& frames) {
    number(frames.first);
    length(frames.items, TickRun<InputFrame>::longest);
    InputFrame before;
    for (InputFrame& frame : frames.items) {
      in_ ? void(frame = read_frame(*in_, before)) : write_frame(out, frame, before);
      before = frame;
    }
  }
  void skip_rest() {
    if (in_) in_->take(in_->rest().size());
  }

  Writer out;

 private:
  Reader* in_;
};

void list(Wire& wire, Hello& hello) {
  wire.number(hello.version);
  if (hello.version != Hello::current_version) return wire.skip_rest();
  wire.text(hello.game, 200);
  wire.word(hello.build);
  wire.word(hello.assets);
  wire.text(hello.shaper, 100);
  wire.number(hello.ticket, 0, last_tick / 2);
  wire.seat(hello.seat);
  wire.flag(hello.watches);
  wire.text(hello.name, longest_name);
  wire.run(hello.hashes);
  wire.stamps(hello.stamps);
}

void list(Wire& wire, Roster& roster) {
  wire.number(roster.seat_count, 2, max_players);
  for (Roster::Seat& seat : roster.seats) {
    wire.number(seat.peer, nobody, UINT8_MAX);
    wire.flag(seat.playing);
    wire.text(seat.name, longest_name);
    wire.number(seat.round_trip, 0, 9999);
  }
  wire.number(roster.watchers, 0, UINT8_MAX);
  wire.seat(roster.own_seat);
  wire.stamps(roster.stamps);
}

void list(Wire& wire, Progress& progress) {
  wire.number(progress.ticket);
  wire.stamps(progress.stamps);
  wire.number(progress.tick);
  wire.number(progress.lead, -128, 127);
  wire.seat(progress.seat);
  for (TickRun<InputFrame>& run : progress.inputs) wire.run(run);
  wire.run(progress.hashes);
}

void list(Wire& wire, Evidence& evidence) {
  wire.number(evidence.tick);
  wire.number(evidence.size, 0, largest_transfer);
}

void list(Wire& wire, Halt& halt) { wire.text(halt.reason, Halt::longest_reason); }

void list(Wire& wire, Welcome& welcome) {
  wire.number(welcome.ticket, 0, last_tick / 2);
  wire.seat(welcome.seat);
  wire.number(welcome.seat_count, 2, max_players);
  wire.number(welcome.tick);
  wire.number(welcome.size, 0, largest_transfer);
}

void list(Wire& wire, Want& want) {
  wire.number(want.transfer);
  wire.length(want.pieces, Want::most);
  for (int& piece : want.pieces) wire.number(piece);
}

void list(Wire& wire, Fragment& piece) {
  wire.number(piece.transfer);
  wire.number(piece.index);
  wire.bytes(piece.bytes);
}

void list(Wire& wire, Report& report) {
  wire.number(report.ticket);
  wire.stamps(report.stamps);
  wire.number(report.tick);
  wire.number(report.lead, -128, 127);
  for (int& count : report.known) wire.number(count);
  wire.number(report.verified);
  wire.seat(report.seat);
  wire.run(report.input);
}

template <std::size_t Index = 0>
std::optional<Packet> blank_packet(std::size_t kind) {
  if constexpr (Index < std::variant_size_v<Packet>) {
    return kind == Index ? Packet(std::in_place_index<Index>) : blank_packet<Index + 1>(kind);
  } else {
    return std::nullopt;
  }
}

}  // namespace

void cut_to_fit(std::vector<InputFrame>& run) {
  Writer out;
  for (std::size_t count = 0; count < run.size(); ++count) {
    write_frame(out, run[count], count == 0 ? InputFrame{} : run[count - 1]);
    if (out.bytes.size() > largest_packet / 6) run.resize(count);
  }
}

std::string plain_text(std::string_view text, int most) {
  std::string plain(text.substr(0, 4 * static_cast<std::size_t>(most)));
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const auto byte = static_cast<unsigned char>(plain[at]);
    if ((byte & 0xC0) != 0x80 && --most < 0) return plain.substr(0, at);
    if (byte < ' ' || byte == 0x7F) plain[at] = '?';
    // U+0080 to U+009F are controls too.
    if (byte == 0xC2 && (plain[at + 1] & 0xE0) == 0x80) plain.replace(at, 2, "?");
  }
  return plain;
}

std::string write_packet(const Packet& packet) {
  Wire wire(nullptr);
  wire.out.byte(static_cast<std::uint8_t>(packet.index()));
  std::visit([&](auto& body) { list(wire, body); }, const_cast<Packet&>(packet));
  return std::move(wire.out.bytes);
}

std::optional<Packet> read_packet(std::string_view bytes) {
  Reader in(bytes);
  Wire wire(&in);
  std::optional<Packet> packet = bytes.size() <= largest_packet ? blank_packet(in.byte()) : std::nullopt;
  if (packet) std::visit([&](auto& body) { list(wire, body); }, *packet);
  if (!in.ok() || !in.rest().empty()) packet.reset();
  return packet;
}

}  // namespace reel::detail
