#include "app/loop.hpp"

namespace reel::detail {

Loop::Loop(Host& host, SaveStore& saves, App* app, const Outbox::Online* request)
    : host_(host), saves_(saves), app_(app) {
  if (app_) {
    app_->choose_language();
    host_.language = app_->language();
  }
  auto first = host_.local_match(effects_);
  if (request) effects_.clear();  // This run is only the lobby's backdrop.
  switch_to(std::move(first));
  if (request) trip_ = host_.go_online(*this, *request, true);
}

bool Loop::frame(double seconds) {
  waiting_ = true;
  const bool local = stage_ == Stage::local;
  if (trip_ && !trip_->frame(seconds)) trip_.reset();
  if (local) local_frame(seconds);
  return stage_ != Stage::over || trip_;
}

void Loop::local_frame(double seconds) {
  if (!play(seconds)) {
    stage_ = Stage::over;
  } else if (app_ && app_->online_request) {
    trip_.reset();  // The last may still hold the port.
    trip_ = host_.go_online(*this, *app_->online_request, false);
    app_->online_request.reset();
  }
}

// Returns whether the run goes on.
bool Loop::play(double seconds) {
  if (!app_) return run_ahead();
  app_->frame(seconds);
  host_.language = app_->language();
  return !app_->over();
}

// A batch at a time, so that a long replay does not freeze a page.
bool Loop::run_ahead() {
  constexpr int batch = 2000;
  for (int count = 0; count < batch; ++count) {
    for (const Outbox::Save& save : effects_.saves) saves_.store(save);
    for (const Outbox::SettingsRequest& request : effects_.settings) {
      if (request.language != 0) host_.language = request.language;
    }
    if (effects_.quit || driver_->finished()) return false;
    effects_.clear();
    const int before = driver_->world().tick();
    driver_->advance({InputFrame{.language = host_.language}}, effects_);
    if (driver_->world().tick() == before) return true;
  }
  waiting_ = false;
  return true;
}

void Loop::switch_to(std::unique_ptr<Driver> next) {
  const std::unique_ptr<Driver> last = std::exchange(driver_, std::move(next));
  host_.follow(driver_.get());
  if (app_) app_->switch_to(*driver_, std::exchange(effects_, {}));
}

}  // namespace reel::detail
