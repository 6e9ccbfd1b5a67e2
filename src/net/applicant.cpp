#include "net/applicant.hpp"

namespace reel::detail {

void Applicant::start_over() {
  ++hello.ticket;
  welcome.reset();
  download_.reset();
  timing = {};
  next_hello_ = 0;
}

void Applicant::take(const Packet& packet, double now) {
  if (const auto* roster = std::get_if<Roster>(&packet)) timing.take(roster->stamps, now);
  if (const auto* piece = std::get_if<Fragment>(&packet); piece && download_) download_->take(*piece);
  const auto* given = std::get_if<Welcome>(&packet);
  if (!given || given->ticket != hello.ticket || given->seat >= given->seat_count || welcome) return;
  welcome = *given;
  if (given->size > 0) download_.emplace(2 * hello.ticket, given->size);
}

void Applicant::speak(Venue& venue) {
  if (venue.leader == nobody) return;
  if (download_) download_->ask(venue, timing.round_trip);
  if (venue.now() < next_hello_) return;
  hello.stamps = timing.stamps(venue.now());
  venue.send(venue.leader, hello);
  next_hello_ = venue.now() + 0.1;
}

std::optional<Start> Applicant::start() const {
  return download_ ? read_start(download_->bytes()) : std::nullopt;
}

std::optional<int> Applicant::percent() const {
  return download_ ? std::optional(download_->percent()) : std::nullopt;
}

}  // namespace reel::detail
