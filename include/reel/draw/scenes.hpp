// The screens of a game, one at a time, with a transition between them. A scene is a plain struct that may
// have `update(...)`, `draw(Canvas&, ...) const`, `enter(...)` and `exit(...)`.
#pragma once

#include <cstdint>
#include <optional>
#include <reel/assets/handles.hpp>
#include <reel/core/color.hpp>
#include <reel/core/machine.hpp>
#include <reel/core/time.hpp>
#include <string>
#include <utility>
#include <variant>

namespace reel {

class Canvas;
class Speakers;

enum class Curtain : std::uint8_t { fade, wipe, iris, diamonds };

struct Transition {
  Curtain curtain = Curtain::fade;
  /// Half to cover the old scene and half to uncover the new. 0 is a cut.
  Duration time = 400ms;
  Color color = colors::black;
  /// Where on the screen an iris closes; the middle by default.
  std::optional<Vec2> focus;
};

namespace detail {
/// How far a transition has come.
struct SceneChange {
  Transition transition;
  int covered = 0;  // In ticks.

  /// True once the screen is covered.
  bool close();
  void open() { covered -= covered > 0 ? 1 : 0; }
  void begin(const Transition& next);
  void draw(Canvas& canvas, bool closing) const;
};
}  // namespace detail

/// Starts in the first scene, whose `enter` is not called.
template <class... Each>
class Scenes {
 public:
  /// Asks for a change, which `step` makes, so a scene may call this from its own `update`.
  /// The old scene stands still while it is covered; the new one runs while it is uncovered.
  template <class Scene>
  void go(Scene next, const Transition& transition = {}) {
    if (!next_) change_.begin(transition);
    next_.emplace(std::in_place_type<Scene>, std::move(next));
  }
  /// Changes at once, as in a game's `start`. The old scene is destroyed, so it must not be the caller.
  template <class Scene, class... Context>
  void cut_to(Scene next, Context&... context) {
    next_.reset();
    change_ = {};
    machine_.go(std::move(next), context...);
  }

  /// Calls the scene's `update(context...)`, and `exit` and `enter` when a change is due.
  template <class... Context>
  void step(Context&... context) {
    if (!next_) {
      change_.open();
      machine_.step(context...);
    }
    if (!next_ || !change_.close()) return;
    std::variant<Each...> next = std::move(*next_);
    next_.reset();
    std::visit([&](auto& scene) { machine_.go(std::move(scene), context...); }, next);
  }

  /// Calls the scene's `draw(canvas, context...)` or `draw(canvas)`, then draws the transition over all.
  template <class... Context>
  void draw(Canvas& canvas, const Context&... context) const {
    machine_.visit([&](const auto& scene) { draw_scene(scene, canvas, context...); });
    change_.draw(canvas, leaving());
  }

  /// Each gives what the scene's member of that name does, with `context...` or with no arguments, for a game
  /// to pass on: `std::string status() const { return scenes.status(); }`. A scene with none has no status,
  /// no music and one player.
  template <class... Context>
  std::string status(const Context&... context) const {
    return ask(
        std::string(),
        [](const auto& scene, const auto&... all) -> decltype(scene.status(all...)) {
          return scene.status(all...);
        },
        context...);
  }
  template <class... Context>
  Music music(const Context&... context) const {
    return ask(
        Music(),
        [](const auto& scene, const auto&... all) -> decltype(scene.music(all...)) {
          return scene.music(all...);
        },
        context...);
  }
  template <class... Context>
  int players(const Context&... context) const {
    return ask(
        1,
        [](const auto& scene, const auto&... all) -> decltype(scene.players(all...)) {
          return scene.players(all...);
        },
        context...);
  }

  /// Calls the scene's `sound(speakers, context...)` or `sound(speakers)`, if it has one.
  template <class... Context>
  void sound(Speakers& speakers, const Context&... context) const {
    ask(
        false,
        [&speakers](const auto& scene, const auto&... all) -> decltype(scene.sound(speakers, all...), true) {
          scene.sound(speakers, all...);
          return true;
        },
        context...);
  }

  /// Calls the handler that takes the current scene, if there is one.
  template <class... Handler>
  void visit(Handler&&... handler) {
    machine_.visit(std::forward<Handler>(handler)...);
  }
  template <class... Handler>
  void visit(Handler&&... handler) const {
    machine_.visit(std::forward<Handler>(handler)...);
  }

  template <class Scene>
  bool is() const {
    return machine_.template is<Scene>();
  }
  /// Null in any other scene.
  template <class Scene>
  Scene* find() {
    return machine_.template find<Scene>();
  }
  template <class Scene>
  const Scene* find() const {
    return machine_.template find<Scene>();
  }
  /// Updates that the current scene has had.
  int age() const { return machine_.age(); }
  /// From `go` until the next scene is entered.
  bool leaving() const { return next_.has_value(); }

  template <class F>
  void fields(F&& field) {
    field("scene", machine_);
    field("next", next_);
    field("change", change_);
  }

 private:
  template <class Answer, class Question, class... Context>
  Answer ask(Answer answer, Question question, const Context&... context) const {
    machine_.visit([&](const auto& scene) {
      if constexpr (std::is_invocable_v<Question, decltype(scene), const Context&...>) {
        answer = question(scene, context...);
      } else if constexpr (std::is_invocable_v<Question, decltype(scene)>) {
        answer = question(scene);
      }
    });
    return answer;
  }

  // Not inside the lambda, where g++ 12 cannot compile a `requires` over a captured pack.
  template <class Scene, class... Context>
  static void draw_scene(const Scene& scene, Canvas& canvas, const Context&... context) {
    if constexpr (requires { scene.draw(canvas, context...); }) {
      scene.draw(canvas, context...);
    } else if constexpr (detail::HasDraw<Scene>) {
      static_assert(
          requires { scene.draw(canvas); },
          "a scene's draw must be const, and take the Canvas alone or all the arguments of Scenes::draw");
      scene.draw(canvas);
    }
  }

  Machine<Each...> machine_;
  std::optional<std::variant<Each...>> next_;
  detail::SceneChange change_;
};

}  // namespace reel
