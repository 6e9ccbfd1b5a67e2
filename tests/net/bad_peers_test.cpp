// Peers that break the rules are dropped, and nobody else notices.
#include "party.hpp"

namespace reel::test {
namespace {

using namespace detail;

// A real room of two beside the room in which a peer misbehaves.
struct WithABadPeer : AtAParty {
  void SetUp() override {
    length = 2400;
    bystanders = start_room(2);
  }

  // It takes the second seat of a new room, and then sends whatever the test says.
  void enter_as_guest() {
    host = &add({Step::host_room, {}, 2});
    run(1);
    venue = relay_room(*line, network, {.kind = RoomRequest::Kind::join, .code = host->host.code});
    Lobby lobby(program, *venue, {});
    for (int frames = 0; frames < 600 && !lobby.poll(); ++frames) run(1.001 / 60);
    ASSERT_TRUE(lobby.applicant.admitted());
    report = {.ticket = lobby.applicant.hello.ticket, .seat = 1};
  }

  // Gives the reason with which it was sent away.
  std::string misbehave(const std::function<void()>& deed) {
    std::string told;
    for (int frames = 0; frames < 30 * 60 && venue->trouble.empty(); ++frames, run(1.001 / 60)) {
      deed();
      while (const auto event = venue->poll()) {
        if (!event->packet) continue;
        if (const auto* halt = std::get_if<Halt>(&*event->packet)) told = halt->reason;
        if (const auto* progress = std::get_if<Progress>(&*event->packet))
          report.verified = progress->hashes.end();
      }
    }
    return told + "; " + venue->trouble;
  }

  void expect_the_others_unharmed() {
    if (host) {
      const int before = host->tick();
      run(1);
      EXPECT_GE(host->tick(), before + 55);
      kill(*host);
    }
    expect_all_to_end_alike();
    EXPECT_EQ(bystanders[0]->game().idle_ticks, (std::array{0, 0, 0, 0}));
  }

  std::vector<Machine*> bystanders;
  Machine* host = nullptr;
  const std::unique_ptr<Transport> line = network.dial_relay();
  std::unique_ptr<Venue> venue;
  Report report;
};

TEST_F(WithABadPeer, OneThatFloodsIsDroppedByTheRelay) {
  enter_as_guest();
  const auto flood = [&] {
    for (int count = 0; count < 500; ++count) venue->send(venue->leader, report);
  };
  EXPECT_TRUE(mentions(misbehave(flood), {"more than the relay allows"}));
  expect_the_others_unharmed();
}

TEST_F(WithABadPeer, OneThatTalksButGivesNoInputIsDropped) {
  enter_as_guest();
  EXPECT_TRUE(mentions(misbehave([&] { venue->send(venue->leader, report); }), {"could not keep up"}));
  expect_the_others_unharmed();
}

TEST_F(WithABadPeer, OneThatLiesAboutItsSeatIsDroppedAndItsInputIsNotTaken) {
  enter_as_guest();
  report.seat = 0;
  report.input.items.resize(40, {.held = 1U << action_back});
  EXPECT_TRUE(mentions(misbehave([&] { venue->send(venue->leader, report); }),
                       {"another's seat", "sent this player away"}));
  expect_the_others_unharmed();
}

TEST_F(WithABadPeer, OneThatSendsRubbishIsDropped) {
  enter_as_guest();
  const auto rubbish = [&] {
    line->send(0, room_message(RoomMessage::data, venue->leader, "\x08\xff"), false);
  };
  EXPECT_TRUE(mentions(misbehave(rubbish), {"malformed packet"}));
  expect_the_others_unharmed();
}

TEST_F(WithABadPeer, AGuestCannotEndTheMatchByAskingTo) {
  enter_as_guest();
  for (int count = 0; count < 5; ++count) venue->send(venue->leader, Halt{"all stop"});
  run(10);
  expect_the_others_unharmed();
}

TEST_F(WithABadPeer, AHostsMalformedStateIsRefused) {
  Outbox effects;
  World world(program, {}, effects);
  world.step({}, effects);
  const Start sound{{}, Handover::of(world, {}), {}, world.hash()};
  Start cut = sound;
  Start lying = sound;
  cut.handover = {1, sound.handover.value().bytes.substr(0, 40)};
  ++lying.hash;
  ASSERT_TRUE(world_of(sound, program, effects));
  for (const std::string& bytes :
       {write_start(cut), write_start(lying), write_start(sound) + "x", write_start({{.options = "?"}})}) {
    venue = relay_room(*line, network, {});
    for (; venue->code.empty(); run(0.1)) venue->poll();
    const Machine& guest = add({Step::join_room, venue->code});
    Upload upload;
    const auto serve = [&] {
      for (int frames = 0; frames < 300; ++frames, run(1.001 / 60)) {
        while (const auto event = venue->poll()) {
          if (const auto* hello = event->packet ? std::get_if<Hello>(&*event->packet) : nullptr) {
            upload = Upload(2 * hello->ticket, std::make_shared<std::string>(bytes));
            venue->send(event->peer, Roster{.seat_count = 2});
            venue->send(event->peer, Welcome{hello->ticket, 1, 2, 1, static_cast<int>(bytes.size())});
          }
          if (const auto* want = event->packet ? std::get_if<Want>(&*event->packet) : nullptr)
            upload.answer(*want, *venue, event->peer);
        }
      }
    };
    EXPECT_TRUE(mentions(error_of(serve), {"damaged state"}));
    kill(guest);
  }
  expect_the_others_unharmed();
}

TEST(Names, StayShortPlainText) {
  const auto sent = [](const std::string& name) {
    return std::get<Hello>(read_packet(write_packet(Hello{.name = name})).value()).name;
  };
  EXPECT_EQ(sent("<b>\x1b[2J\n\xc2\x9b"), "<b>?[2J??");
  EXPECT_EQ(sent("ながいながいながいながいながいながい"), "ながいながいながいながいながいな");
}

TEST(RoomCodes, AreReadAsPeopleTypeThem) {
  for (const char* typed :
       {"ABCD2345", " abcd-2345\r\n", "ABCD 2345", "https://example.org/game/?x=1&room=abcd2345&y#z"})
    EXPECT_EQ(room_code(typed), "ABCD2345");
  for (const char* typed : {"", "ABCD234", "ABCD23456", "ABCD234O", "ABCD2345!"})
    EXPECT_EQ(room_code(typed), "");
}

}  // namespace
}  // namespace reel::test
