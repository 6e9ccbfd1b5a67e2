#include "dev/explore/pilot.hpp"

#include <algorithm>

#include "core/log.hpp"
#include "core/watchers.hpp"
#include "input/input_use.hpp"
#include "session/screenshot.hpp"

namespace reel::detail {
namespace {

constexpr std::size_t largest_sane_state = 256 << 20;

// What a thread held when it crashed may be half changed, so it is never touched again.
template <class T>
void abandon(std::unique_ptr<T>& value) {
  static std::mutex mutex;
  static auto* const abandoned = new std::vector<T*>;
  const std::lock_guard lock(mutex);
  abandoned->push_back(value.release());
}

}  // namespace

std::string Flaw::identity() const {
  std::string words = concat(static_cast<char>('a' + static_cast<int>(kind)), in_draw, message);
  if (kind == FaultKind::unrepeatable) words.resize(std::min(words.size(), words.rfind(':')));
  std::erase_if(
      words, [](char letter) { return (letter >= '0' && letter <= '9') || letter == '-' || letter == '.'; });
  return words;
}

bool Pilot::guarded(const std::function<void()>& work) {
  std::optional<Flaw> thrown;
  is_drawing_ = false;
  pulse_ = 0;
  const auto trapping = [&] {
    const MistakeTrap trap;
    const Current<MistakeTrap> trapped(trap);
    try {
      work();
    } catch (const Mistake& mistake) {
      thrown = {FaultKind::failed_check, "a check failed: " + mistake.message};
    } catch (const std::exception& error) {
      thrown = {FaultKind::crash, concat("an exception: ", error.what())};
    } catch (...) {
      thrown = {FaultKind::crash, "an exception"};
    }
  };
  const Mishap mishap = run_guarded(trapping, pulse_, 2);
  if (!thrown && mishap.kind == Mishap::Kind::none) return true;
  flaw =
      thrown.value_or(mishap.kind == Mishap::Kind::hang ? Flaw{FaultKind::hang, "a tick does not end"}
                                                        : Flaw{FaultKind::crash, "a crash: " + mishap.cause});
  flaw.in_draw = is_drawing_;
  if (is_drawing_) flaw.message = "in draw, " + flaw.message;
  if (!thrown) {
    abandon(world_);
    abandon(second_);
    if (is_drawing_) abandon(drawing_);
  }
  world_.reset();
  if (is_drawing_) drawing_.reset();
  return false;
}

void Pilot::restart() {
  const LogCapture silence;
  ticks_into_move = 0;
  world_ = std::make_unique<World>(subject.program, subject.setup, effects_);
  if (meant_not_numbers_) return;
  surveyor_.read(*world_, survey);
  meant_not_numbers_ = survey.not_numbers;
}

void Pilot::load(const World& snapshot) {
  if (!meant_not_numbers_) restart();
  ticks_into_move = 0;
  if (world_) {
    *world_ = snapshot;
  } else {
    world_ = std::make_unique<World>(snapshot);
  }
}

void Pilot::step(World& world, const Frames& frames) {
  const LogCapture silence;
  effects_.clear();
  ++ticks_run;
  pulse_.store(pulse_.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  world.step(frames, effects_);
  pulse_.store(pulse_.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

void Pilot::repeat(const Move& move) {
  for (int age = 0; age < move.ticks; ++age) step(*world_, move.frames(age));
}

Pilot::Stop Pilot::run(const Move& move) {
  const auto broken_rule = subject.program.table.broken_rule;
  for (ticks_into_move = 0; ticks_into_move < move.ticks;) {
    const InputUse use;
    const CallWatch calls;
    {
      const Current<InputUse> noting(use);
      const Current<CallWatch> watching(calls);
      step(*world_, move.frames(ticks_into_move++));
    }
    input_read |= use.bits;
    if (calls.first && calls.first != unheeded_call_ && heeds_call) {
      flaw = {FaultKind::unportable, unportable_words(calls.first)};
      if (heeds_call(flaw.message)) return Stop::flaw;
      unheeded_call_ = calls.first;
    }
    if (broken_rule) {
      const World::Scope scope(*world_);
      if (const std::string rule = broken_rule(world_->state().at); !rule.empty()) {
        flaw = {FaultKind::broken_rule, "a rule is broken: " + rule};
        return Stop::flaw;
      }
    }
    if (!subject.until.empty() && world_->status().find(subject.until) != std::string::npos)
      return Stop::goal;
    if (effects_.quit) return Stop::quit;
  }
  return Stop::none;
}

Pilot::Stop Pilot::run_twice(const Move& move) {
  if (second_) {
    *second_ = *world_;
  } else {
    second_ = std::make_unique<World>(*world_);
  }
  const Stop stop = run(move);
  if (stop != Stop::none) return stop;
  for (int age = 0; age < move.ticks; ++age) step(*second_, move.frames(age));
  const World::Scope scope(*world_);
  const std::optional<std::string> field = world_->difference(*second_);
  if (field)
    flaw = {FaultKind::unrepeatable, "a tick gives another result when it is run again, at " + *field};
  return field ? Stop::flaw : Stop::none;
}

Pilot::Stop Pilot::inspect() {
  surveyor_.read(*world_, survey);
  const auto is_meant = [&](int slot) {
    return meant_not_numbers_ && std::count(meant_not_numbers_->begin(), meant_not_numbers_->end(), slot) > 0;
  };
  const auto stray = std::find_if_not(survey.not_numbers.begin(), survey.not_numbers.end(), is_meant);
  if (stray != survey.not_numbers.end()) {
    flaw = {FaultKind::not_a_number, concat(subject.slots.at(*stray).path, " is NaN")};
  } else if (survey.stray_body >= 0) {
    flaw = {FaultKind::outside_world,
            concat(subject.slots.at(survey.stray_body).path, " is far outside the world")};
  } else if (survey.bytes > largest_sane_state) {
    flaw = {FaultKind::growth, concat("the state has grown past ", largest_sane_state >> 20, " MB")};
  } else {
    return Stop::none;
  }
  return Stop::flaw;
}

void Pilot::draw() {
  const LogCapture silence;
  // The first frame loads pictures, which can take a while.
  const std::uint32_t beat = drawing_ ? 1 : 0;
  if (!drawing_) drawing_ = std::make_unique<DrawList>();
  is_drawing_ = true;
  pulse_ += beat;
  record_frame(*world_, *drawing_);
  pulse_ += beat;
  is_drawing_ = false;
}

}  // namespace reel::detail
