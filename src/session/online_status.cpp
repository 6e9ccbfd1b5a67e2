#include <reel/core/error.hpp>
#include <reel/run/online.hpp>

#include "core/running_tick.hpp"

namespace reel {

const OnlineStatus& online_status() {
  check(detail::Current<detail::RunningTick>::get() == nullptr,
        "call online_status from draw, not from update");
  static const OnlineStatus offline;
  const OnlineStatus* status = detail::Current<OnlineStatus>::get();
  return status ? *status : offline;
}

}  // namespace reel
