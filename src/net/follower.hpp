// A guest's part in a match: it offers its input, takes the host's word, and checks its results by the
// host's.
#pragma once

#include "net/applicant.hpp"
#include "net/table.hpp"

namespace reel::detail {

class Follower final : public Role {
 public:
  /// The table must outlive this. An applicant that is not yet admitted asks to go on from the table's game.
  Follower(Table& table, Applicant applicant);

  void take(const Venue::Event& event, Outbox& effects) override;
  void prepare(double seconds) override;
  bool lets_step() const override;
  bool yields() override;
  void speak() override;
  bool finished() override;
  double round_trip() const override { return applicant_.timing.round_trip; }
  void excuse(double seconds) override { last_heard_ += seconds; }

 private:
  struct Dispute {
    int tick = 0;
    double since = 0;
    std::optional<World> ours;
    std::optional<Download> theirs;
  };

  void apply();
  void settle_in(Outbox& effects);
  void take_progress(const Progress& progress);
  void take_guess(int peer, const Report& report);
  void compare_hashes();
  void end_dispute();
  bool is_complete() const;

  Table& table_;
  Venue& venue_;
  Applicant applicant_;
  bool attached_;
  TickRun<std::uint64_t> host_hashes_;
  int verified_;
  int acknowledged_ = 0;  // How much of that the host has heard of.
  std::optional<Dispute> dispute_;
  std::optional<double> complete_since_;
  double last_heard_;
  double last_sent_ = 0;
};

}  // namespace reel::detail
