#include "dev/explore/expedition.hpp"

#include <algorithm>

#include "core/encode.hpp"
#include "session/game_assets.hpp"

namespace reel::detail {

SearchResult mount_expedition(Subject& subject, const ExploreOptions& options,
                              const std::function<bool(const SearchProgress&)>& tell) {
  SearchResult result = search(subject, options, tell);
  const auto jobs = static_cast<std::int64_t>(result.findings.size()) + (result.reached ? 1 : 0);
  const ShrinkBudget budget{std::clamp<std::int64_t>(result.progress.ticks / 2, 100'000, 1'000'000),
                            options.seconds > 0 ? std::max(1.0, 5.0 / static_cast<double>(jobs + 1)) : 0};
  if (result.reached) shorten(subject, result.way, budget);
  std::vector<Finding> confirmed;
  for (Finding& finding : result.findings) {
    if (shrink(subject, finding, budget)) confirmed.push_back(std::move(finding));
  }
  // The worst first.
  std::stable_sort(confirmed.begin(), confirmed.end(),
                   [](const Finding& a, const Finding& b) { return a.flaw.kind < b.flaw.kind; });
  result.findings = std::move(confirmed);
  return result;
}

Exploration explore_game(const GameTable& game, const Config& config, const void* game_options,
                         const ExploreOptions& options) {
  check(options.workers >= 0 && options.megabytes >= 0,
        "a search cannot have a negative number of workers or megabytes");
  const Program program(
      game, config,
      options.assets.empty() ? nullptr : std::make_shared<Assets>(load_game_assets(options.assets, {})));
  Subject subject{
      program, {options.seed, encode({game.options.type, const_cast<void*>(game_options)})}, options.until};
  const SearchResult result = mount_expedition(subject, options, [](const SearchProgress&) { return true; });
  Exploration told{
      result.reached, write_replay(recording_of(subject, result.way), program), {}, result.progress.ticks};
  for (const auto& [flaw, moves] : result.findings)
    told.faults.push_back({flaw.kind, flaw.message,
                           write_replay(recording_of(subject, moves, &flaw), program), length_of(moves)});
  return told;
}

}  // namespace reel::detail
