#include "dev/relay/switchboard.hpp"

#include <deque>
#include <reel/core/rng.hpp>
#include <set>

#include "support.hpp"

namespace reel::test {
namespace {

using namespace detail;
using Way = RoomRequest::Kind;

struct AtARelay : testing::Test, Clock {
  struct Client : Switchboard::Caller {
    void send(std::string_view bytes, bool) override {
      heard.emplace_back(bytes);
      unread += is_slow ? bytes.size() : 0;
    }
    std::size_t backlog() const override { return unread; }
    void close() override { is_closed = true; }

    bool was(Refusal refusal) const {
      return is_closed && heard.back() == room_message(RoomMessage::refused, static_cast<int>(refusal));
    }
    std::string code() const { return heard.at(0).substr(2); }

    std::vector<std::string> heard;
    bool is_slow = false;
    std::size_t unread = 0;
    bool is_closed = false;
  };

  double seconds() const override { return now; }
  void say(Client& client, std::string bytes) { board.take(client, bytes); }
  Client& call(const std::string& address) {
    board.connect(clients.emplace_back(), address);
    return clients.back();
  }
  Client& enter(const RoomRequest& request, const std::string& address = "127.0.0.1") {
    Client& client = call(address);
    say(client, room_message(RoomMessage::enter, 0, write_room_request(request)));
    return client;
  }
  Client& join(const Client& host, const std::string& address = "127.0.0.1") {
    return enter({.kind = Way::join, .code = host.code()}, address);
  }

  double now = 100;
  Rng rng{1};
  std::deque<Client> clients;
  Switchboard board{*this,
                    [this] { return static_cast<std::uint32_t>(rng.bits()); },
                    {.rooms = 50, .connections = 100, .connections_an_address = 3}};
};

TEST_F(AtARelay, AMessageGoesToOneMemberOfItsOwnRoomUnderItsSendersNumber) {
  Client& host = enter({});
  Client& elsewhere = enter({});
  const Client& neighbour = join(elsewhere);
  const Client& guest = join(host);
  const std::size_t before = neighbour.heard.size();
  say(host, room_message(RoomMessage::data, 1, "hello"));
  EXPECT_EQ(guest.heard.back(), room_message(RoomMessage::data, 0, "hello"));
  EXPECT_EQ(neighbour.heard.size(), before);
}

TEST_F(AtARelay, EachLimitOnCountsHolds) {
  const Client& host = enter({});
  for (int member = 1; member < RelayLimits::members; ++member) EXPECT_FALSE(join(host).is_closed);
  EXPECT_TRUE(join(host).was(Refusal::room_full));
  for (int count = 0; count < 3; ++count) EXPECT_FALSE(call("192.0.2.1").is_closed);
  EXPECT_TRUE(call("192.0.2.1").was(Refusal::relay_full));
  std::set<std::string> codes{host.code()};
  for (int room = 1; room < 50; ++room) codes.insert(room_code(enter({}).code()));
  EXPECT_EQ(codes.size(), 50U);
  EXPECT_FALSE(codes.contains(""));
  EXPECT_TRUE(enter({}).was(Refusal::relay_full));
  while (board.counts().connections < 100) call("127.0.0.1");
  EXPECT_TRUE(call("127.0.0.1").was(Refusal::relay_full));
  now += RelayLimits::seconds_of_silence + 1;
  board.sweep();
  EXPECT_EQ(board.counts().connections + board.counts().rooms, 0U);
}

TEST_F(AtARelay, AfterTenWrongCodesEvenTheRightOneMustWait) {
  const Client& host = enter({});
  for (int guess = 0; guess < 10; ++guess)
    EXPECT_TRUE(enter({.kind = Way::join, .code = "AAAAAAAA"}, "192.0.2.1").was(Refusal::no_room));
  board.sweep();
  EXPECT_TRUE(join(host, "192.0.2.1").was(Refusal::guessing));
  EXPECT_FALSE(join(host, "192.0.2.2").is_closed);
  now += 7;
  EXPECT_FALSE(join(host, "192.0.2.1").is_closed);
}

TEST_F(AtARelay, WhatWaitsForASlowReaderIsBoundedAndItsRoomGoesOn) {
  Client& host = enter({});
  Client& slow = join(host);
  slow.is_slow = true;
  for (int count = 0; count < 3000; ++count, now += 0.005)
    say(host,
        room_message(count % 2 == 0 ? RoomMessage::data : RoomMessage::sure_data, 1, std::string(4000, 'x')));
  EXPECT_LT(slow.unread, 2 * RelayLimits::backlog + largest_message);
  EXPECT_FALSE(host.is_closed);
}

TEST_F(AtARelay, OnlyTheLeaderExpelsAndOnlyOneWhoHasTheMatchTakesOver) {
  Client& host = enter({});
  Client& newcomer = join(host);
  Client& player = join(host);
  say(player, room_message(RoomMessage::expel, 0));
  EXPECT_FALSE(host.is_closed);
  for (Client* client : {&host, &player}) say(*client, room_message(RoomMessage::ready));
  board.disconnect(host);
  EXPECT_EQ(newcomer.heard.back(), room_message(RoomMessage::leads, 2));
  board.disconnect(player);
  EXPECT_TRUE(newcomer.was(Refusal::host_left));
}

TEST_F(AtARelay, ItsCodesBeginWithItsLetterAndDesktopsAreSentToTheirRelay) {
  board.letter = 'A';
  board.others['B'] = 0x1234;
  EXPECT_EQ(enter({}).code()[0], 'A');
  EXPECT_EQ(enter({.kind = Way::join, .code = "BAAAAAAA"}).heard.back(),
            room_message(RoomMessage::elsewhere, 0, "\x34\x12"));
}

TEST_F(AtARelay, RubbishAndOtherVersionsAreRefusedByName) {
  EXPECT_TRUE(enter({.version = 9}).was(Refusal::version));
  EXPECT_TRUE(enter({.seats = 9}).was(Refusal::malformed));
  for (const std::string& bytes :
       {std::string("x"), room_message(RoomMessage::leads), std::string(largest_message + 1, 0)}) {
    Client& client = enter({});
    say(client, bytes);
    EXPECT_TRUE(client.was(Refusal::malformed));
  }
}

}  // namespace
}  // namespace reel::test
