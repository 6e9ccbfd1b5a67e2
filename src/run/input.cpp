#include <reel/core/error.hpp>
#include <reel/run/input.hpp>

#include "core/suggest.hpp"
#include "run/settings.hpp"

namespace reel {

Vec2 Input::direction() const {
  const auto down = [this](int action) { return static_cast<int>(now_.held >> action & 1); };
  const Vec2 wanted = now_.stick_x != 0 || now_.stick_y != 0
                          ? Vec2{now_.stick_x, now_.stick_y} / 127
                          : Vec2{down(detail::action_right) - down(detail::action_left),
                                 down(detail::action_down) - down(detail::action_up)};
  return dot(wanted, wanted) > 1 ? wanted.normalized() : wanted;
}

std::uint32_t Input::bit(Name action) const {
  if (!actions_) return 0;
  for (std::size_t index = 0; index < actions_->size(); ++index) {
    if ((*actions_)[index].name == action) return std::uint32_t{1} << index;
  }
  std::vector<std::string_view> known;
  known.reserve(actions_->size());
  for (const Action& other : *actions_) known.push_back(other.name.text());
  detail::raise_mistake(concat("there is no action '", action, "'", detail::suggestion(action.text(), known),
                               " A new one goes in run's .actions"));
}

}  // namespace reel
