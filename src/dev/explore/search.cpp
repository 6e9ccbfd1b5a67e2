#include "dev/explore/search.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "app/platform.hpp"
#include "dev/explore/archive.hpp"
#include "dev/explore/growth.hpp"
#include "dev/explore/improviser.hpp"

namespace reel::detail {
namespace {

constexpr int longest_way = 60 * 60 * ticks_per_second;
// Together these bound what the search holds beside its snapshots.
constexpr int most_situations = 300'000;
constexpr int largest_trail = 1'000'000;
constexpr std::size_t most_findings = 20;
constexpr std::size_t most_levels = 12;
// Each crash loses a world for good, and each hang two seconds.
constexpr std::size_t most_lost_bytes = 64 << 20;
constexpr int most_hangs = 3;

// What the workers share, under the mutex.
struct Commons {
  Commons(Subject& searched, const ExploreOptions& given)
      : subject(searched), options(given), trail(static_cast<std::size_t>(given.megabytes) << 20) {}

  Subject& subject;
  const ExploreOptions& options;
  std::atomic<bool> over = false;
  std::mutex mutex;
  Habits habits{subject.slots};
  Trail trail;
  std::shared_ptr<Waypoint> start = trail.add(nullptr, {});
  Archive archive{habits, start, subject.program.table.situation != nullptr};
  SearchResult result;
  std::shared_ptr<Waypoint> latest = start;
  std::map<std::uint64_t, LevelVisits> levels;
  std::int64_t next_review = 0;
  std::int64_t next_soak = 50'000;
  std::size_t lost_bytes = 0;
  int hangs = 0;
};

class Worker {
 public:
  Worker(Commons& commons, std::uint64_t seed)
      : commons_(commons), pilot_(commons.subject), improviser_(commons.subject.program, seed) {
    pilot_.heeds_call = [this](const std::string& message) { return calls_.insert(message).second; };
  }

  void work() {
    const auto runs = [this] {
      while (!commons_.over) turn();
    };
    while (!pilot_.guarded(runs)) {
      const std::lock_guard lock(commons_.mutex);
      count_ticks();
      // One that came while known input was run again, or input was only tried out, will be met in a run too.
      if (from_) report();
      if (pilot_.flaw.kind == FaultKind::crash || !from_)
        commons_.lost_bytes += pilot_.survey.bytes + (64 << 10);
      commons_.hangs += pilot_.flaw.kind == FaultKind::hang ? 1 : 0;
      if (commons_.lost_bytes > most_lost_bytes || commons_.hangs >= most_hangs) commons_.over = true;
    }
  }

 private:
  // Whether it is time for something that one worker does for all, and then waits longer for each time.
  bool is_due(std::int64_t& next, std::int64_t least_gap, std::int64_t most_gap) const {
    const std::int64_t ticks = commons_.result.progress.ticks;
    if (ticks < next) return false;
    next = ticks + std::clamp(ticks, least_gap, most_gap);
    return true;
  }

  void turn() {
    std::unique_lock lock(commons_.mutex);
    from_.reset();
    count_ticks();
    if (commons_.result.progress.ticks >= commons_.options.ticks) commons_.over = true;
    if (commons_.over) return;
    if (commons_.archive.situations() > most_situations || commons_.trail.size() > largest_trail)
      commons_.archive.thin_out();
    const bool reviews = runs_ > 0 && is_due(commons_.next_review, 5'000, 400'000);
    const bool soaks = commons_.subject.until.empty() && is_due(commons_.next_soak, 100'000, 200'000);
    // A way to the goal should not lead through the menus to some easier level, unless there is no other.
    stays_ = !commons_.subject.until.empty() && commons_.result.progress.ticks < 8'000'000;
    const Archive::Choice choice = commons_.archive.choose(improviser_.rng);
    lock.unlock();
    if (reviews) review();
    go_to(choice.waypoint);
    from_ = choice.waypoint;
    moves_.clear();
    // Now and then another player presses something, as to join in.
    const bool is_joined = commons_.subject.until.empty() && improviser_.rng.chance(0.02f);
    improviser_.begin_run(from_->moves.empty() ? Move{} : from_->moves.back(),
                          std::min(max_players, pilot_.world().players() + (is_joined ? 1 : 0)), stays_);
    if (soaks) return soak();
    const bool made_progress = run();
    lock.lock();
    commons_.archive.reward(choice, made_progress);
  }

  void go_to(const std::shared_ptr<Waypoint>& waypoint) {
    std::unique_lock lock(commons_.mutex);
    const auto [snapshot, moves] = Trail::way_to(*waypoint);
    lock.unlock();
    pilot_.load(*snapshot);
    for (const Move& move : moves) pilot_.repeat(move);
    pilot_.inspect();
    if (moves.empty()) return;
    auto copy = std::make_shared<const World>(pilot_.world());
    lock.lock();
    commons_.trail.keep(waypoint, std::move(copy), pilot_.survey.bytes);
  }

  void review() {
    std::vector<std::shared_ptr<const World>> samples(8);
    std::unique_lock lock(commons_.mutex);
    for (auto& sample : samples)
      sample = Trail::way_to(*commons_.archive.choose(improviser_.rng).waypoint).first;
    lock.unlock();
    std::vector<Avatar> avatars = find_avatars(pilot_, samples, improviser_.useful_actions());
    lock.lock();
    commons_.archive.set_avatars(std::move(avatars));
    commons_.archive.reshuffle(improviser_.rng);
  }

  // Plays one more move, and gives whether the run can go on.
  bool advance(bool twice) {
    const Point screen{pilot_.world().screen().width, pilot_.world().screen().height};
    moves_.push_back(improviser_.next(screen));
    pilot_.input_read = 0;
    Pilot::Stop stop = twice ? pilot_.run_twice(moves_.back()) : pilot_.run(moves_.back());
    std::swap(before_, pilot_.survey);
    if (stop == Pilot::Stop::none) stop = pilot_.inspect();
    if (stop == Pilot::Stop::none) return !commons_.over && pilot_.world().tick() < longest_way;
    const std::lock_guard lock(commons_.mutex);
    if (stop == Pilot::Stop::flaw) report();
    if (stop == Pilot::Stop::goal && !std::exchange(commons_.result.reached, true)) {
      commons_.result.way = way_so_far();
      commons_.result.progress.status = pilot_.world().status();
      commons_.over = true;
    }
    return false;
  }

  // Returns whether it made progress.
  bool run() {
    Rng& rng = improviser_.rng;
    const bool twice = runs_++ % 16 == 0;
    // In moves. Each length gets a like share of the ticks: a jump needs many tries, and a fuse a long one.
    constexpr std::array lengths{2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 8, 8, 8, 16, 16, 32};
    bool made_progress = false;
    std::vector<int> changed;
    Move last = from_->moves.empty() ? Move{} : from_->moves.back();
    for (int left = rng.pick(lengths), made = 0; left > 0 && made < 200 && advance(twice); --left, ++made) {
      std::uint32_t pressed = 0;
      bool idle = true;
      for (int player = 0; player < max_players; ++player) {
        const Move::Hand& hand = moves_.back().hands[player];
        const Move::Hand& earlier = last.hands[player];
        pressed |= (hand.held & ~earlier.held) | hand.tapped;
        idle = idle && hand == Move::Hand{.pointer_x = earlier.pointer_x, .pointer_y = earlier.pointer_y};
      }
      last = moves_.back();
      const Archive::News news = take_stock(idle, pressed, changed);
      if (news.is_progress) left = std::max(left, 4);
      made_progress = made_progress || news.is_progress;
      if (news.is_feat ? ++feats_ % 4 == 1 : rng.chance(0.004f)) pilot_.draw();
      if (pilot_.survey.is_lost && (stays_ || rng.chance(0.5f))) break;
    }
    return made_progress;
  }

  Archive::News take_stock(bool idle, std::uint32_t pressed, std::vector<int>& changed) {
    const Survey& survey = pilot_.survey;
    std::unique_lock lock(commons_.mutex);
    commons_.habits.learn(before_, survey, idle, pressed, changed);
    const auto is_news = [&](int slot) {
      const Habits::Habit& habit = commons_.habits.of(slot);
      return habit.nature > Nature::restless && !habit.slot.is_real && 4 * habit.changes < habit.moves;
    };
    improviser_.hear(pilot_.input_read, std::any_of(changed.begin(), changed.end(), is_news));
    chart();
    if (stays_ && survey.is_lost) return {};
    const Archive::News news = commons_.archive.see(survey, before_, pilot_.world().tick());
    if (!news.is_wanted) return news;
    from_ = commons_.trail.add(from_, std::exchange(moves_, {}));
    from_->feats += news.is_feat ? 1 : 0;
    commons_.archive.keep(from_);
    if (news.is_progress && !survey.is_lost && from_->tick >= commons_.latest->tick * 3 / 4) {
      commons_.latest = from_;
      commons_.result.progress.status = pilot_.world().status();
    }
    lock.unlock();
    auto copy = std::make_shared<const World>(pilot_.world());
    lock.lock();
    commons_.trail.keep(from_, std::move(copy), survey.bytes);
    return news;
  }

  // Whether the last move lost the game or a life.
  bool has_died() const {
    const Survey& survey = pilot_.survey;
    const auto is_lost_life = [&](int slot) {
      const Habits::Habit& habit = commons_.habits.of(slot);
      if (habit.falls == 0 || !before_.find(slot) ||
          survey.readings[slot].first[0] >= before_.readings[slot].first[0])
        return false;
      return habit.slot.path.ends_with("lives") || habit.slot.path.ends_with("hearts");
    };
    return (survey.is_lost && !before_.is_lost) ||
           std::any_of(survey.present.begin(), survey.present.end(), is_lost_life);
  }

  void chart() {
    const Survey& survey = pilot_.survey;
    if (!commons_.levels.contains(survey.level) && commons_.levels.size() == most_levels) return;
    for (const Avatar& avatar : commons_.archive.avatars()) {
      const std::optional<Vec2> place = avatar.player == 0 ? avatar.place_in(survey) : std::nullopt;
      if (!place) continue;
      LevelVisits& level = commons_.levels[survey.level];
      if (!level.sample || !level.avatar.same_as(avatar)) level = {level.sample, avatar};
      if (!level.sample || pilot_.world().tick() < level.sample->tick())
        level.sample = std::make_shared<const World>(pilot_.world());
      const std::size_t known = level.visited.size();
      level.add(level.visited, *place);
      if (level.visited.size() > known && pilot_.world().tick() > level.furthest_tick && !survey.is_lost) {
        level.furthest = *place;
        level.furthest_tick = pilot_.world().tick();
      }
      if (before_.level == survey.level && has_died()) level.add(level.deaths, *place);
      return;
    }
  }

  void soak() {
    GrowthWatch growth(commons_.subject.slots);
    for (int next_look = 0; advance(false);) {
      improviser_.hear(pilot_.input_read, false);
      if (pilot_.world().tick() < next_look) continue;
      next_look = pilot_.world().tick() + GrowthWatch::ticks_between_looks;
      if (!growth.look(pilot_.survey)) break;
    }
    if (growth.culprit().empty()) return;
    pilot_.flaw = {FaultKind::growth, growth.culprit()};
    const std::lock_guard lock(commons_.mutex);
    report();
  }

  Moves way_so_far() const {
    Moves way = from_->whole_way();
    way.insert(way.end(), moves_.begin(), moves_.end());
    if (!moves_.empty()) way.back().ticks = pilot_.ticks_into_move;
    return way;
  }

  void report() {
    std::vector<Finding>& findings = commons_.result.findings;
    const std::string identity = pilot_.flaw.identity();
    const auto known = std::find_if(findings.begin(), findings.end(),
                                    [&](const Finding& one) { return one.flaw.identity() == identity; });
    if (known == findings.end()) {
      findings.push_back({pilot_.flaw, way_so_far()});
      if (findings.size() == most_findings || commons_.options.stops_at_a_fault) commons_.over = true;
    } else if (from_->tick + length_of(moves_) < length_of(known->moves)) {
      *known = {pilot_.flaw, way_so_far()};
    }
    commons_.result.progress.faults = static_cast<int>(findings.size());
  }

  void count_ticks() {
    commons_.result.progress.ticks += std::exchange(pilot_.ticks_run, 0);
    commons_.result.progress.situations = commons_.archive.situations();
  }

  Commons& commons_;
  Pilot pilot_;
  Improviser improviser_;
  Survey before_;
  std::set<std::string> calls_;
  bool stays_ = false;
  int runs_ = 0;
  int feats_ = 0;
  // Where the game is: at a waypoint, and then these moves on. Nowhere, while no run is under way.
  std::shared_ptr<Waypoint> from_;
  Moves moves_;
};

}  // namespace

SearchResult search(Subject& subject, const ExploreOptions& options,
                    const std::function<bool(const SearchProgress&)>& tell) {
  Commons commons(subject, options);
  Outbox unheard;
  commons.start->world = std::make_shared<const World>(subject.program, subject.setup, unheard);
  commons.result.progress.status = commons.start->world->status();
  commons.over = commons.result.reached =
      !subject.until.empty() && commons.result.progress.status.find(subject.until) != std::string::npos;

  const int count = options.workers > 0 ? options.workers
                                        : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  std::vector<std::future<void>> workers;
  workers.reserve(count);
  for (int index = 0; index < count; ++index) {
    workers.push_back(std::async(std::launch::async, [&commons, seed = mix_hash(options.seed, index)] {
      Worker(commons, seed).work();
    }));
  }
  const double start = steady_seconds();
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready) {
      std::unique_lock lock(commons.mutex);
      const SearchProgress progress = commons.result.progress;
      lock.unlock();
      if (!tell(progress) || (options.seconds > 0 && steady_seconds() > start + options.seconds))
        commons.over = true;
    }
    worker.get();
  }
  if (!commons.result.reached) commons.result.way = commons.latest->whole_way();
  for (auto& [key, level] : commons.levels) commons.result.levels.push_back(std::move(level));
  std::stable_sort(
      commons.result.levels.begin(), commons.result.levels.end(),
      [](const LevelVisits& a, const LevelVisits& b) { return a.sample->tick() < b.sample->tick(); });
  return std::move(commons.result);
}

}  // namespace reel::detail
