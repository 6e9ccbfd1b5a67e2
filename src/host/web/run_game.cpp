// `reel::run` in a browser. It sets the game up and returns; the page's script then calls `reel_frame`.
#include <emscripten.h>

#include <reel/run/run.hpp>
#include <utility>

#include "app/loop.hpp"
#include "assets/registry.hpp"
#include "core/encode.hpp"
#include "core/log.hpp"
#include "host/web/browser.hpp"
#include "host/web/online_part.hpp"
#include "host/web/page_shelf.hpp"
#include "host/web/page_storage.hpp"
#include "host/web/web_input.hpp"
#include "session/languages.hpp"
#include "session/match.hpp"

namespace reel::detail {
namespace {

class Session final : Host {
 public:
  Session(const GameTable& game, const Config& config)
      : program_(game, config),
        replaying_(page_launch_bytes("replay") >= 0),
        headless_(page_launch_number("headless") > 0),
        saves_(headless_ ? nullptr : &storage_) {
    const auto& shelf = linked<PageShelfPart>();
    PackHead head =
        read_pack_head(answer(page_launch_bytes("pack")), "game.pack", shelf.open ? shelf.open() : nullptr);
    if (head.parcel_bytes > 0 && !shelf.open) fail("game.pack is not this build's; build the game again");
    if (shelf.open && !headless_) shelf.fetch_ahead(head.pack);
    install_assets(std::move(head.pack));
    if (!headless_) {
      browser_ = new Browser(program_.config, answer(page_launch_bytes("renderer")));
      app_ = new App(*browser_, saves_, program_);
    }
    if (linked<LanguagePart>().choose) take_language_setting();
    Host& host = *this;
    const auto prepare = linked<PageOnlinePart>().prepare;
    loop_ = new Loop(host, saves_, app_, prepare ? prepare(program_, saves_, app_, host) : nullptr);
    if (app_ && !replaying_) listen_for_input(*app_);
  }

  /// Returns whether the game goes on.
  bool frame(double seconds) {
    if (headless_ ? loop_->frame(seconds) : play(seconds)) return true;
    const std::optional<Trouble> trouble = loop_->driver().trouble();
    page_finish(loop_->driver().world().summary().c_str(), trouble ? trouble->status : 0,
                trouble ? trouble->message.c_str() : "");
    return false;
  }

  const World& run_to(int tick) {
    for (Outbox unheard; match_->world().tick() < tick;) match_->advance({}, unheard);
    return match_->world();
  }

  void download_state() const {
    const std::string bytes = encode(match_->world().state());
    page_download(bytes.data(), bytes.size());
  }

  std::string replay() const { return loop_->driver().replay(); }

 private:
  std::unique_ptr<Driver> local_match(Outbox& effects) override {
    MatchPlan plan;
    if (const double ticks = page_launch_number("ticks"); ticks >= 0) plan.ticks = static_cast<int>(ticks);
    if (replaying_) {
      const std::string name = answer(page_launch_bytes("replay_name"));
      plan.replay = read_replay(answer(page_launch_bytes("replay")), name, program_);
    } else {
      plan.setup = {.seed = static_cast<std::uint64_t>(page_launch_number("seed")),
                    .saves = saves_.read_saves(),
                    .language = language};
    }
    return std::unique_ptr<Driver>(match_ = new Match(program_, std::move(plan), effects));
  }

  std::unique_ptr<Trip> go_online(Loop& loop, const Outbox::Online& request, bool) override {
    const auto go = linked<PageOnlinePart>().go_online;
    return go ? go(loop, request) : nullptr;
  }

  // A link may name a language that this game lacks, which is no reason not to play.
  void take_language_setting() {
    const std::string asked = answer(page_launch_bytes("language"));
    language = choose_language(program_, asked);
    if (app_ && linked<LanguagePart>().has(program_, asked)) app_->settings.language = asked;
  }

  void show_language() {
    const auto words = linked<LanguagePart>().page_words;
    if (!words || std::exchange(page_language_, app_->language()) == app_->language()) return;
    const World::Scope scope(loop_->driver().world(), page_language_);
    page_set_language(words(program_).c_str());
  }

  bool play(double seconds) {
    if (!browser_->can_show()) return true;  // Nobody should lose a life to a blank screen.
    // The page's button and the browser's Esc change it too.
    if (app_->settings.fullscreen != page_fullscreen()) {
      app_->settings.fullscreen = page_fullscreen();
      app_->apply_settings();
      app_->store_settings();
    }
    poll_controls();
    const bool goes_on = loop_->frame(seconds);
    show_language();
    show_controls();
    browser_->feed_speaker(seconds);
    if (!goes_on) browser_->show(app_->still());
    return goes_on;
  }

  const Program program_;
  const bool replaying_;
  const bool headless_;
  std::uint32_t page_language_ = 0;
  PageStorage storage_;
  SaveStore saves_;
  // They last as long as the page, which so carries no code to destroy them.
  Browser* browser_ = nullptr;
  App* app_ = nullptr;
  Loop* loop_ = nullptr;
  Driver* match_ = nullptr;  // The last local one.
};

Session* session = nullptr;  // Lasts as long as the page.

}  // namespace

int run_game(int, char**, const GameTable& game, const Config& config) {
  on_fatal(page_fail);
  session = new Session(game, config);
  return 0;
}

extern "C" {

EMSCRIPTEN_KEEPALIVE bool reel_frame(double seconds) { return session && session->frame(seconds); }

/// For comparing with a desktop: the hash after so many ticks of the replay or, with a negative number, the
/// state as a download.
EMSCRIPTEN_KEEPALIVE std::uint64_t reel_hash_at(int tick) {
  if (tick < 0) session->download_state();
  return session->run_to(tick).hash();
}

/// Works after a crash too, and then gives the input that led to it.
EMSCRIPTEN_KEEPALIVE void reel_download_replay() {
  if (!session) return;
  const std::string bytes = session->replay();
  page_download(bytes.data(), bytes.size());
}
}

}  // namespace reel::detail

bool reel::can_play_online() { return false; }
