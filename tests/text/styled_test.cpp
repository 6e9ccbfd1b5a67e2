#include <reel/core/rng.hpp>

#include "fonts.hpp"

namespace reel::test {
namespace {

using Styled = WithFonts;

TEST_F(Styled, PlainTextShowsItsBrackets) {
  for (const TextStyle& style : {TextStyle{}, TextStyle{.font = rounded}}) {
    EXPECT_EQ(plain("[wave]a[[", style), styled("[[wave]a[[[[", style));
    EXPECT_GT(text_size("[wave]a", style).x, 4 * text_size("a", style).x);
  }
}

TEST_F(Styled, AColourTakesItsRunAndFadesWithTheStyle) {
  const Grid<Color> picture = styled("H[color=red]H[color=#00f]H[/color]H[/]H");
  const int ink = count(plain("H"), colors::white);
  EXPECT_EQ(count(picture, colors::white), 2 * ink);
  EXPECT_EQ(count(picture, colors::red), 2 * ink);
  EXPECT_EQ(count(picture, rgb(0x0000ff)), ink);
  EXPECT_EQ(styled("[color=#123456]H", {.color = colors::white.faded(0.5f)}),
            plain("H", {.color = rgb(0x123456).faded(0.5f)}));
  EXPECT_EQ(styled("[color=#12345680]H", {.outline = colors::red}),
            plain("H", {.color = {0x12, 0x34, 0x56, 0x80}, .outline = colors::red}));
}

TEST_F(Styled, TagsAreReadHoweverTheyAreSpacedAndSpelt) {
  for (const char* markup :
       {"[COLOR=Red]a[/Color]b", "[ colour = red ]a[/ color ]b", "[color=\"#E0403A\"]a[/]b"})
    EXPECT_EQ(styled(markup), styled("[color=red]a[/color]b")) << markup;
  EXPECT_EQ(styled("[color=red][size=16]a[/color]b[/size]c"), styled("[size=16][color=red]a[/]b[/]c"));
}

TEST_F(Styled, WhatIsNoTagStaysInTheText) {
  for (const char* text : {"[", "]", "[]", "[/]", "[A] Jump", "[color]", "[color=pink]", "[color=#12]",
                           "[size=-3]", "[size=big]", "[wave=2]", "[/wave]", "[icon=]", "[wave", "[wa\nve]"})
    EXPECT_EQ(without_markup(text), text);
  EXPECT_EQ(without_markup("[a [wave]b[/wave] [icon=gem.png][[c]"), "[a b \uFFFC[c]");
  EXPECT_TRUE(mentions(error_of([] { styled_text_size("[icon=gen.png]"); }), {"gen.png", "gem.png"}));
}

TEST_F(Styled, ARunGoesOnOverLineEndsAndWraps) {
  EXPECT_EQ(styled("[color=red]one\r\ntwo three", {.wrap = 30}),
            plain("one\ntwo\nthree", {.color = colors::red}));
  // The same paragraph, inside the run and after it.
  EXPECT_EQ(count(styled("[color=red]\nH\n[/color]\nH"), colors::red), count(plain("H"), colors::white));
}

TEST_F(Styled, AFontOrSizeMakesItsLineAsHighAsItNeeds) {
  EXPECT_EQ(styled_text_size("H[size=16]H[/size]\nH"), Vec2(6 + 10, 22 + 11));
  // Both stand on the large one's baseline, 18 below the top.
  EXPECT_EQ(inked(styled("H[size=16]H", {}, {0, 0})), (Rect{0, 4, 16, 14}));
  EXPECT_EQ(styled_text_size("[font=gpos.ttf]AV", {.font = rounded, .size = 100}).x, 55 + 67);
}

TEST_F(Styled, AnIconIsOneCharacterThatWrapsAndIsRevealed) {
  EXPECT_EQ(styled_text_size("H[icon=gem.png]H"), Vec2(6 + 7 + 5, 15));
  EXPECT_EQ(styled_text_size("H [icon=gem.png#0]", {.wrap = 10}), Vec2(6, 11 + 15));
  EXPECT_EQ(inked(styled("[icon=gem.png]", {.color = colors::red, .outline = colors::blue})),
            (Rect{4, 4, 6, 15}));
  EXPECT_EQ(count(styled("[size=30][icon=gem.png]"), colors::green), 12 * 30);
  EXPECT_EQ(count(styled("H[icon=gem.png]H", {.reveal = 0.5f}), colors::green), 0);
  EXPECT_EQ(styled("H[icon=gem.png]H", {.reveal = 2 / 3.0f}), styled("H[icon=gem.png]"));
}

TEST_F(Styled, RevealCountsNoTagsAndGoesInReadingOrder) {
  EXPECT_EQ(styled("a[color=red]bc[/color]d", {.reveal = 0.5f}), styled("a[color=red]b"));
  EXPECT_EQ(styled(escape_styled("ab") + "cd", {.reveal = 0.25f}), plain("a"));
  TextStyle style{.font = scripts, .align = Align::right};
  const Grid<Color> half = plain("אב", style, {80, 4});
  style.reveal = 0.5f;
  EXPECT_EQ(plain("אבגד", style, {80, 4}), half);
}

TEST_F(Styled, AWaveFollowsTheTickAndTakesNoRoom) {
  EXPECT_EQ(styled_text_size("[wave]HHH[shake]HHH"), text_size("HHHHHH"));
  for (const std::string_view markup : {"[wave]HHHHHH", "[shake]HHHHHH"}) {
    const auto write = [&](Canvas& canvas) { canvas.styled_text(markup, {4, 8}); };
    const detail::Painter painter(write);
    Easel::painter = &painter;
    Simulation<Easel> run({.size = {60, 30}});
    const Simulation<Easel> start = run;
    const Grid<Color> first = run.screenshot();
    run.step(20);
    EXPECT_NE(run.screenshot(), first);
    EXPECT_EQ(start.screenshot(), first);
    EXPECT_GT(inked(first).height, 7);
    EXPECT_LE(inked(first).height, 11);
  }
}

TEST_F(Styled, APlayersNameStaysText) {
  for (const char* name : {"[wave]Bob", "[/color]", "[icon=none.png]", "[", "[[", "a]", "wave", "red]"}) {
    EXPECT_EQ(styled("[color=red]" + escape_styled(name) + "![/color]"),
              plain(concat(name, "!"), {.color = colors::red}));
    EXPECT_EQ(without_markup("[" + escape_styled(name) + "]"), concat("[", name, "]"));
    EXPECT_EQ(without_markup("[font=" + escape_styled(name) + "]"), concat("[font=", name, "]"));
  }
}

TEST_F(Styled, APlayersNameDoesNotTurnTheSentenceAround) {
  const TextStyle style{.font = {rounded, scripts}};
  using Letters = std::vector<int>;
  EXPECT_EQ(letter_order(escape_styled("אב") + " 12 c", style)[0], (Letters{1, 0, 2, 3, 4, 5, 6}));
  EXPECT_EQ(letter_order(escape_styled("ab!") + " אב", style)[0], (Letters{5, 4, 3, 0, 1, 2}));
  EXPECT_EQ(letter_order(escape_styled("\u2069\u202Eab") + " cd", style)[0], (Letters{1, 0, 2, 3, 4}));
  EXPECT_TRUE(reads_right_to_left(escape_styled("Bob") + " אב"));
}

TEST_F(Styled, AnyBytesAreSetWithinTheWidth) {
  const std::vector<std::string_view> parts{"[",
                                            "]",
                                            "[/]",
                                            "[wave]",
                                            "[size=20]",
                                            "[font=dots.fnt]",
                                            "[icon=gem.png]",
                                            "[lang=ar]",
                                            "\xFF",
                                            "\xD7",
                                            "a",
                                            " ",
                                            "\n",
                                            "\r",
                                            "\u0301",
                                            "\u200D",
                                            "\u2067",
                                            "\u2069",
                                            "\u202B",
                                            "مر",
                                            "א",
                                            "(",
                                            ")",
                                            "1",
                                            {"\0", 1}};
  Rng rng(8);
  for (int round = 0; round < 150; ++round) {
    std::string markup;
    for (int part = rng.integer(0, 60); part > 0; --part) markup += rng.pick(parts);
    const TextStyle style{.font = {rounded, scripts}, .size = 8, .wrap = 100};
    ASSERT_LE(styled_text_size(markup, style).x, 100) << markup;
  }
}

TEST(StyledExample, ItsPagesReplayAlike) {
  const TempFolder folder;
  const Outcome outcome =
      run_program("styled_text", {"--headless", "--ticks", "20", "--sync-test", "--script",
                                  folder.write("keys", "5 accept\n7\n9 accept"), "--record",
                                  folder.path("run"), "--screenshot", folder.path("last.png")});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  const Outcome again = run_program("styled_text", {"--headless", "--replay", folder.path("run")});
  EXPECT_EQ(again.last_line(), outcome.last_line());
  EXPECT_EQ(again.err, "");
}

}  // namespace
}  // namespace reel::test
