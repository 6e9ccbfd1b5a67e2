// Calls whichever of several lambdas takes a variant's current type; shared by Events and Machine.
#pragma once

#include <variant>

namespace reel::detail {

template <class... Each>
struct Handlers : Each... {
  using Each::operator()...;
};
template <class... Each>
Handlers(Each...) -> Handlers<Each...>;

template <class Set, class Variant>
void dispatch(Set& handlers, Variant& variant) {
  std::visit(
      [&](auto& value) {
        if constexpr (requires { handlers(value); }) handlers(value);
      },
      variant);
}

}  // namespace reel::detail
