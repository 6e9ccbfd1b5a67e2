// The host's part in a match: it settles each seat's input, lets guests in, and goes on without those who
// hold it up.
#pragma once

#include "net/guest_list.hpp"
#include "net/table.hpp"

namespace reel::detail {

class Leader final : public Role {
 public:
  /// The table must outlive this.
  Leader(Table& table, GuestList list);

  void take(const Venue::Event& event, Outbox& effects) override;
  void prepare(double seconds) override;
  bool lets_step() const override;
  bool yields() override;
  void speak() override;
  bool finished() override;
  double round_trip() const override;
  void excuse(double seconds) override;
  void part() override;

 private:
  void welcome(Guest& guest, const Hello& hello);
  std::optional<int> common_tick(const Hello& hello) const;
  void take_report(Guest& guest, const Report& report);
  void take_evidence(Guest& guest, const Evidence& evidence);
  void halt_all(const std::string& reason);
  bool holds_up(const Guest& guest) const;
  bool makes_progress(const Guest& guest) const;
  void bench_laggards(double seconds);
  void fill_seats();
  Progress progress_for(const Guest& guest) const;

  Table& table_;
  Venue& venue_;
  Rollback& game_;
  GuestList list_;
  std::shared_ptr<const std::string> start_;  // Shared by those who come at about the same time.
  int start_tick_ = 0;
  double next_roster_ = 0;
};

}  // namespace reel::detail
