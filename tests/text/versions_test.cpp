#include "core/log.hpp"
#include "draw/text/shaper.hpp"
#include "fonts.hpp"
#include "net/guest_list.hpp"
#include "session/recording.hpp"

namespace reel::test {
namespace {

using ShaperVersion = WithFonts;

TEST_F(ShaperVersion, AReplayNamesItAndAnotherIsWarnedOf) {
  const detail::Program program(detail::game_table<Easel>(), {});
  const std::string own = detail::shaper_name();
  const std::string bytes = detail::write_replay({}, program);
  const detail::LogCapture log;
  detail::read_replay(bytes, "run", program);
  EXPECT_TRUE(log.lines.empty());

  constexpr detail::Format format{"REELPLAY", "replay", 2};
  std::string body(detail::unseal(format, bytes).body);
  ASSERT_TRUE(mentions(body, {"HarfBuzz ", own}));
  body.replace(body.find(own), 10, "HarfBuzz X");
  detail::read_replay(detail::seal(format, body), "run", program);
  ASSERT_EQ(log.lines.size(), 1U);
  EXPECT_TRUE(mentions(log.lines[0], {"run", "HarfBuzz X", own}));
}

TEST_F(ShaperVersion, PlayersNameItOnlyIfTheGameHasAnOutlineFont) {
  const detail::Program program(detail::game_table<Easel>(), {});
  const auto sent = [&] {
    return std::get<detail::Hello>(
               detail::read_packet(detail::write_packet(detail::hello_from(program))).value())
        .shaper;
  };
  EXPECT_EQ(sent(), detail::shaper_name());
  detail::install_assets({.files = {{"dots.fnt", ""}}});
  EXPECT_EQ(sent(), "");
}

}  // namespace
}  // namespace reel::test
