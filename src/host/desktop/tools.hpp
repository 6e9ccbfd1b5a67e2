// Where the tools of a game in development meet its window. A shipped game has none.
#pragma once

#include <SDL.h>

#include <memory>
#include <reel/core/geometry.hpp>

namespace reel::detail {

class App;
class Desktop;
class Driver;
class Match;
struct Launch;

class Tools {
 public:
  virtual ~Tools() = default;

  /// Gives the driver to play `match` through. The tools work for as long as the app uses that driver.
  virtual std::unique_ptr<Driver> adopt(Match match) = 0;
  /// Returns whether the game should not see the event.
  virtual bool take(const SDL_Event& event) = 0;
  virtual bool takes_text() const = 0;
  /// Call it before each frame, `seconds` after the last. Gives the time that has passed for the game.
  virtual double begin_frame(double seconds) = 0;
  /// The part of the window, from its top left, that is left for the game. Both are in real pixels.
  virtual Point room(Point window) const = 0;
  /// Draws over the game's picture, just before it is shown.
  virtual void paint() = 0;
};

struct ToolsPart {
  std::unique_ptr<Tools> (*open)(const Launch& launch, Desktop& desktop, App& app) = nullptr;
  /// Does what `--explore`, `--video` or `--compare-web` asks for, and gives the exit status.
  int (*examine)(Launch& launch) = nullptr;
};

}  // namespace reel::detail
