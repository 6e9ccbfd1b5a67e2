#include "dev/explore/shrink.hpp"

#include <algorithm>

#include "app/platform.hpp"

namespace reel::detail {
namespace {

// Tries to do without ever smaller parts of the input, and keeps each try that still ends as it should.
class Shrinker {
 public:
  /// With no flaw, it should end on the goal.
  Shrinker(Subject& subject, Moves& moves, Flaw* flaw, const ShrinkBudget& budget)
      : pilot_(subject), moves_(moves), flaw_(flaw), budget_(budget) {
    if (flaw)
      tries_left_ = flaw->kind == FaultKind::hang ? 4 : flaw->kind == FaultKind::crash ? 300 : tries_left_;
  }

  bool run() {
    if (!attempt(moves_, 0)) return false;
    for (int before = length_of(moves_) + 1; length_of(moves_) < before && can_go_on();) {
      before = length_of(moves_);
      for (std::size_t span = std::max<std::size_t>(moves_.size() / 2, 1); span > 0; span /= 2)
        drop_spans(span);
      simplify([](Move& move) { move.ticks = (move.ticks + 1) / 2; });
    }
    // What is left is easier to follow with nothing pressed that need not be.
    if (flaw_) simplify([](Move& move) { move.hands = {}; });
    find_very_tick();
    return true;
  }

 private:
  bool can_go_on() const {
    return pilot_.ticks_run < budget_.ticks && tries_left_ > 0 &&
           (budget_.seconds == 0 || steady_seconds() < start_ + budget_.seconds);
  }

  // From the end, where a try is cheapest and changes least of what follows.
  void drop_spans(std::size_t span) {
    for (std::size_t end = moves_.size(); end >= span && can_go_on();
         end = std::min(end - span, moves_.size())) {
      Moves fewer = moves_;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(end - span),
                  fewer.begin() + static_cast<std::ptrdiff_t>(end));
      attempt(fewer, end - span);
    }
  }

  template <class Change>
  void simplify(Change change) {
    for (std::size_t end = moves_.size(); end > 0 && can_go_on(); end = std::min(end - 1, moves_.size())) {
      Moves simpler = moves_;
      change(simpler[end - 1]);
      if (simpler[end - 1].ticks != moves_[end - 1].ticks || simpler[end - 1].hands != moves_[end - 1].hands)
        attempt(simpler, end - 1);
    }
  }

  // Some faults are looked for only at the end of a move.
  void find_very_tick() {
    if (!flaw_ || flaw_->is_fatal() || moves_.empty()) return;
    const std::size_t last = moves_.size() - 1;
    Moves sooner = moves_;
    for (sooner.back().ticks = 1; sooner.back().ticks < moves_.back().ticks && !attempt(sooner, last);)
      ++sooner.back().ticks;
  }

  Pilot::Stop play(const Move& move) {
    if (!flaw_) return pilot_.run(move);
    const FaultKind kind = flaw_->kind;
    const Pilot::Stop stop = kind == FaultKind::unrepeatable ? pilot_.run_twice(move) : pilot_.run(move);
    if (stop != Pilot::Stop::none) return stop;
    if (flaw_->in_draw) pilot_.draw();
    return kind >= FaultKind::not_a_number && kind <= FaultKind::growth ? pilot_.inspect() : stop;
  }

  // The moves before `first_changed` are those that it has.
  bool attempt(Moves tried, std::size_t first_changed) {
    constexpr std::size_t most_checkpoints = 32;
    const std::size_t spacing = moves_.size() / most_checkpoints + 1;
    auto fresh = checkpoints_;
    std::erase_if(fresh, [&](const auto& checkpoint) { return checkpoint.first > first_changed; });
    std::size_t at = fresh.empty() ? 0 : fresh.back().first;
    bool ends_right = false;
    const auto is_ours = [&] { return flaw_ && pilot_.flaw.identity() == flaw_->identity(); };
    pilot_.heeds_call = [&](const std::string& words) { return flaw_ && words == flaw_->message; };
    const bool survived = pilot_.guarded([&] {
      fresh.empty() ? pilot_.restart() : pilot_.load(*fresh.back().second);
      if (flaw_ && flaw_->in_draw && at == 0) pilot_.draw();
      while (at < tried.size()) {
        if (at >= (fresh.empty() ? 0 : fresh.back().first) + spacing)
          fresh.emplace_back(at, std::make_shared<World>(pilot_.world()));
        const Pilot::Stop stop = play(tried[at]);
        ends_right = stop == Pilot::Stop::goal ? !flaw_ : stop == Pilot::Stop::flaw && is_ours();
        if (stop != Pilot::Stop::none) return;
        ++at;
      }
    });
    if (!survived) {
      --tries_left_;
      ends_right = is_ours();
    }
    if (!ends_right) return false;
    const int ticks_into_move = pilot_.ticks_into_move;
    tried.resize(std::min(tried.size(), at + (ticks_into_move > 0 ? 1 : 0)));
    if (at < tried.size()) tried.back().ticks = ticks_into_move;
    if (flaw_) flaw_->message = pilot_.flaw.message;
    moves_ = std::move(tried);
    checkpoints_ = std::move(fresh);
    return true;
  }

  Pilot pilot_;
  Moves& moves_;
  Flaw* flaw_;
  ShrinkBudget budget_;
  double start_ = steady_seconds();
  int tries_left_ = 1 << 30;
  std::vector<std::pair<std::size_t, std::shared_ptr<const World>>>
      checkpoints_;  // Each before the move of that index.
};

}  // namespace

void shorten(Subject& subject, Moves& way, const ShrinkBudget& budget) {
  Shrinker(subject, way, nullptr, budget).run();
}

bool shrink(Subject& subject, Finding& finding, const ShrinkBudget& budget) {
  // Two minutes are enough to see a list grow.
  if (finding.flaw.message.find("without bound") != std::string::npos) {
    finding.moves = cut_short(finding.moves, length_of(finding.moves) - 8 * 60 * ticks_per_second);
    return true;
  }
  return Shrinker(subject, finding.moves, &finding.flaw, budget).run() ||
         finding.flaw.kind != FaultKind::hang;
}

Recording recording_of(Subject& subject, const Moves& moves, const Flaw* flaw) {
  Recording recording{.setup = subject.setup};
  for (const Move& move : moves) {
    for (int age = 0; age < move.ticks; ++age) recording.add_input(recording.ticks, move.frames(age));
  }
  if (flaw && (flaw->kind == FaultKind::unrepeatable || flaw->kind == FaultKind::unportable))
    return recording;
  const int runnable = recording.ticks - (flaw && flaw->is_fatal() ? 1 : 0);
  Pilot pilot(subject);
  pilot.guarded([&] {
    pilot.restart();
    while (pilot.world().tick() < runnable) {
      pilot.step(recording.input.at(pilot.world().tick()));
      recording.add_result(pilot.world());
    }
    if (runnable == recording.ticks) recording.last_hash = pilot.world().hash();
  });
  return recording;
}

}  // namespace reel::detail
