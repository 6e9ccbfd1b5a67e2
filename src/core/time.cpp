#include <reel/core/error.hpp>
#include <reel/core/time.hpp>

namespace reel {

std::string clock_text(Duration time, int decimals) {
  check(decimals >= 0 && decimals <= 3, "clock_text takes 0 to 3 decimals");
  const int signed_milliseconds = time.units() / Duration::units_per_millisecond;
  const int milliseconds = signed_milliseconds < 0 ? -signed_milliseconds : signed_milliseconds;
  const int seconds = milliseconds / 1000;
  std::string text =
      concat(signed_milliseconds < 0 ? "-" : "", seconds / 60, ':', seconds % 60 / 10, seconds % 10);
  if (decimals > 0) text += '.' + concat(1000 + milliseconds % 1000).substr(1, decimals);
  return text;
}

}  // namespace reel
