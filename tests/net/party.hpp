// Machines that play one game in real time, on a fake network and with nothing to show it on.
#pragma once

#include <list>

#include "core/log.hpp"
#include "fake_host.hpp"
#include "input/script.hpp"
#include "random_script.hpp"
#include "support.hpp"

namespace reel::test {

/// Every input, and every random number, leaves its mark.
struct Tug {
  std::array<int, max_players> pulls{};
  std::array<int, max_players> idle_ticks{};
  std::uint64_t trail = 0;
  int saved = 0;

  void start(Tick& tick) { saved = static_cast<int>(tick.load<std::string>("large").size()); }
  void update(Tick& tick) {
    for (int player = 0; player < max_players; ++player) {
      const Input& input = tick.player(player);
      pulls[player] += (input.held("right") ? 1 : 0) + (input.pressed("left") ? 100 : 0);
      idle_ticks[player] += input.connected() ? 0 : 1;
      trail = trail * 31 + pulls[player];
      if (input.pressed("back")) tick.drop_player(player);
    }
    trail += tick.rng.bits();
  }
  void draw(Canvas&) const {}
};

struct AtAParty : testing::Test {
  struct Machine {
    Machine(AtAParty& party, const detail::Outbox::Online& request, int number, const detail::Saves& saves)
        : host(party.program, party.network) {
      host.saves = saves;
      host.player_name = concat("P", number);
      host.online = {read_script(random_script(number, {"left", "right"}, party.length, 0), "script",
                                 party.program.actions),
                     party.length};
      loop.emplace(host, store, nullptr, &request);
    }

    bool is_online() const { return loop->stage() == detail::Loop::Stage::online; }
    const detail::OnlineMatch& match() const {
      return dynamic_cast<const detail::OnlineMatch&>(loop->driver());
    }
    int tick() const { return loop->driver().world().tick(); }
    const Tug& game() const { return detail::as<Tug>(loop->driver().world().state().at); }

    // A loop with no app would run flat out, so the test gives its match one tick for each frame.
    void frame() {
      detail::Outbox effects;
      if (is_online() && !match().finished())
        return const_cast<detail::OnlineMatch&>(match()).advance({}, effects);
      loop->frame(0);
    }

    FakeHost host;
    detail::SaveStore store{nullptr};
    std::optional<detail::Loop> loop;
    bool frozen = false;
  };

  Machine& add(const detail::Outbox::Online& request, const detail::Saves& saves = {}) {
    return machines.emplace_back(*this, request, added++, saves);
  }
  Machine& join(Step step = Step::join_room) { return add({step, code}); }
  void kill(const Machine& gone) {
    machines.remove_if([&](const Machine& one) { return &one == &gone; });
  }

  void run(double seconds) {
    for (int frames = static_cast<int>(seconds * 60); frames > 0; --frames, network.pass(1.0 / 60)) {
      for (Machine& machine : machines) {
        if (!machine.frozen) machine.frame();
      }
    }
  }

  /// Fills a room, and gives its machines by seat.
  std::vector<Machine*> start_room(int seats) {
    std::vector<Machine*> seated{&add({Step::host_room, {}, seats})};
    run(1);
    code = seated[0]->host.code;
    for (int seat = 1; seat < seats; ++seat, run(1.5)) seated.push_back(&join());
    run(2);
    for (int seat = 0; seat < seats; ++seat)
      EXPECT_TRUE(seated[seat]->is_online() && seated[seat]->match().seat() == seat);
    return seated;
  }

  /// Also that each one's replay leads there.
  void expect_all_to_end_alike() {
    const auto is_over = [](const Machine& machine) {
      return machine.loop->stage() == detail::Loop::Stage::over;
    };
    for (int seconds = 0;
         seconds < length / 30 + 20 && !std::all_of(machines.begin(), machines.end(), is_over); ++seconds)
      run(1);
    const std::string ending = machines.front().loop->driver().world().summary();
    EXPECT_TRUE(ending.starts_with(concat("tick=", length, " "))) << ending;
    for (const Machine& machine : machines) {
      ASSERT_TRUE(is_over(machine));
      EXPECT_EQ(machine.match().trouble().value_or(detail::Trouble{}).message, "");
      EXPECT_EQ(machine.match().world().summary(), ending);
      detail::Outbox effects;
      detail::Match replay(program,
                           {.replay = read_replay(machine.match().replay(), "run", program), .strict = true},
                           effects);
      while (!replay.finished()) replay.advance({}, effects);
      EXPECT_FALSE(replay.trouble());
      EXPECT_EQ(replay.world().summary(), ending);
    }
  }

  std::string logged() const {
    std::string all;
    for (const std::string& line : log.lines) all += line + "\n";
    return all;
  }

  const detail::LogCapture log;
  const detail::Program program{detail::game_table<Tug>(), {}};
  /// To the relay and on, so 150 ms there and back between two machines, and 5% lost each way.
  FakeNetwork network{{0.027f, 0.048f, 0.025f}, 5};
  int length = 1800;
  int added = 0;
  std::string code;
  std::list<Machine> machines;
};

}  // namespace reel::test
