// A match over the network: turns this machine's input into ticks, as the host or as a guest.
#pragma once

#include "net/input_backlog.hpp"
#include "net/lobby.hpp"
#include "net/table.hpp"
#include "session/driver.hpp"

namespace reel::detail {

class OnlineMatch : public Driver {
 public:
  /// Takes over from a lobby whose `poll` has said yes. Unless it is `sound` then, nothing else may be
  /// called.
  OnlineMatch(const Program& program, Lobby& lobby, OnlinePlan plan, Outbox& effects);
  bool sound() const { return table_.game != nullptr; }

  void advance(const Frames& local_input, Outbox& effects) override;
  bool finished() const override { return finished_ || !table_.trouble.empty(); }
  std::optional<Trouble> trouble() const override;
  const World& world() const override;
  std::string replay() const override;
  int own_seat() const override { return std::max(table_.game->own_seat, 0); }
  bool online() const override { return true; }
  int rollbacks() const override { return table_.game->rollbacks(); }

  /// Call it before this machine goes. The venue is not needed afterwards.
  void part();
  /// Nobody for a watcher.
  int seat() const { return table_.game->own_seat; }
  const Roster& roster() const { return table_.roster; }
  /// In ticks.
  int input_delay() const { return delay_; }
  /// Whether it ran for as many ticks as were planned.
  bool ran_its_length() const {
    return table_.plan.ticks && table_.is_over() && !table_.game->ended_by_game();
  }

 private:
  void receive(Outbox& effects);
  void change_role();
  void catch_up(Outbox& effects);
  void offer_input();
  bool step(Outbox& effects);
  void adapt_delay();

  Table table_;
  Hello hello_;
  std::unique_ptr<Role> role_;
  bool leads_;
  int last_leader_;
  InputBacklog waiting_input_;
  int delay_;
  double next_delay_change_ = 0;
  int last_yield_ = 0;
  double last_advance_;
  double stood_still_ = 0;  // For so many seconds, just now.
  bool finished_ = false;
};

}  // namespace reel::detail
