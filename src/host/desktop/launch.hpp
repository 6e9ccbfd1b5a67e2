// What headless and windowed runs share: starting matches as the flags say, and reporting the end.
#pragma once

#include "app/online_trip.hpp"
#include "host/desktop/clock.hpp"
#include "host/desktop/crash.hpp"
#include "host/desktop/flags.hpp"
#include "session/match.hpp"

namespace reel::detail {

class Tools;

struct Launch : Host, Network {
  Launch(const Program& game, const Flags& given, SaveStore& store, std::string folder)
      : program(game), flags(given), saves(store), saves_folder_(std::move(folder)) {}

  /// Only the first one takes up a run to resume.
  std::unique_ptr<Driver> local_match(Outbox& effects) override;
  std::unique_ptr<Trip> go_online(Loop& loop, const Outbox::Online& request, bool at_launch) override;
  void follow(const Driver* driver) override;

  const Clock& clock() const override { return clock_; }
  std::unique_ptr<Transport> connect(const Outbox::Online& request) override;
  Setup setup(const std::string& options) override;
  OnlinePlan plan() override;
  std::string link(const std::string& code) const override;
  void show_room(const std::string& code, int seat, bool in_lobby) override;

  /// Once the assets are there. It fails on a language that the game lacks.
  void take_language_flag();
  /// What the flags ask for. The host has a seat for each of the game's players, and at least two.
  std::optional<Outbox::Online> online_request() const;
  /// Writes what the flags ask for, prints the last line, and gives the exit status.
  /// `renderer` is needed for `--screenshot` alone.
  int finish(const Driver& driver, Renderer* renderer) const;

  const Program& program;
  const Flags& flags;
  SaveStore& saves;
  /// Local matches are played through them, if there are any.
  Tools* tools = nullptr;

 private:
  Match fresh_match(Outbox& effects) const;
  Match resumed_match() const;
  std::string relay() const;

  SteadyClock clock_;
  bool announces_room_ = false;
  std::string saves_folder_;  // Empty if the run keeps no saves.
  bool started_ = false;
  std::optional<CrashReplay> guard_;
};

int run_headless(Launch& launch);
int run_windowed(Launch& launch);

}  // namespace reel::detail
