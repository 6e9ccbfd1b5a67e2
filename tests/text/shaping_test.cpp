#include <reel/core/rng.hpp>
#include <reel/core/text_lines.hpp>
#include <sstream>

#include "core/rules.hpp"
#include "core/utf8.hpp"
#include "draw/text/coverage.hpp"
#include "fonts.hpp"
#include "glyph_line.hpp"

namespace reel::test {
namespace {

using Shaping = WithFonts;
using LineOrders = std::vector<std::vector<int>>;

const std::string hb_shape = "/usr/bin/hb-shape";

// `runs` are as scripts.txt has them.
std::string by_hb_shape(const std::string& font, std::span<const std::string_view> runs) {
  std::string line;
  int pen = 0;
  for (const std::string_view run : runs) {
    std::ostringstream codes;
    for (std::string_view text = run.substr(9); !text.empty();)
      codes << std::hex << static_cast<unsigned>(detail::take_character(text)) << ' ';
    std::istringstream glyphs(
        run_tool({hb_shape, "--font-funcs=ot", "--language=und", "--no-glyph-names", "--no-clusters",
                  concat("--direction=", run.substr(0, 3)), concat("--script=", run.substr(4, 4)),
                  concat("--unicodes=", codes.str()), font})
            .out);
    // It writes [NUMBER@X,Y+ADVANCE|...], and leaves out offsets of nothing.
    char mark = 0;
    for (int number = 0; glyphs >> mark >> number >> mark;) {
      Point offset;
      int advance = 0;
      if (mark == '@') glyphs >> offset.x >> mark >> offset.y >> mark;
      glyphs >> advance;
      line += concat(number, "@", pen + offset.x, ",", offset.y, " ");
      pen += advance;
    }
  }
  return concat(line, pen);
}

TEST(Scripts, GetTheGlyphsAndPlacesThatHbShapeGives) {
  SKIP_WITHOUT(hb_shape, "libharfbuzz-bin");
  SKIP_WITHOUT(system_fonts + "noto/NotoSansThai-Regular.ttf", "fonts-noto-core");
  const std::string cases = detail::read_file(source_path("tests/text/scripts.txt"));
  int compared = 0;
  for (const TextLine& row : text_lines(cases, "scripts.txt")) {
    if (row.text.starts_with('#')) continue;
    const std::vector<std::string_view> parts = between_bars(row.text);
    const std::string font = concat(system_fonts, parts[0]);
    detail::install_assets({.files = {{"font.ttf", detail::read_file(font)}}});
    EXPECT_EQ(glyph_line("font.ttf", parts[1]), by_hb_shape(font, std::span(parts).subspan(2))) << row.text;
    ++compared;
  }
  EXPECT_EQ(compared, 10);
}

TEST_F(Shaping, KerningIsFoundInEveryKindOfTable) {
  for (const Font font : {old_kerning, gpos_kerning, Font("extension.ttf"), Font("both.ttf")})
    EXPECT_NEAR(text_size("AV", {.font = font, .size = 100}).x, 68.3 + 67.1 - 13, 1) << font.text();
  EXPECT_EQ(text_size("fi", {.font = gpos_kerning, .size = 100}).x, 52) << "the ligature";
}

TEST(Kerning, IsFoundInExtensionLookups) {
  SKIP_WITHOUT_CORPUS();
  for (const char* name : {"kern_plain.ttf", "kern_extension.ttf", "kern_both.ttf"}) {
    const std::string path = corpus_path(concat("../cases/kerning/", name));
    if (!std::filesystem::exists(path)) GTEST_SKIP() << "there is no " << path;
    detail::install_assets({.files = {{"font.ttf", detail::read_file(path)}}});
    EXPECT_EQ(text_size("AV", {.font = Font("font.ttf"), .size = 100}).x, 100) << name;
  }
}

TEST_F(Shaping, TheRulesOf01KeepItsWidths) {
  const auto widths = [] {
    return std::array{text_size("AV", {.font = Font("both.ttf"), .size = 100}).x, text_size("e\u0301").x,
                      text_size("\u2068e").x};
  };
  const float letter = text_size("e").x;
  const float with_box = text_size("e\uFFFD").x;
  // Each letter takes half of a `kern` table's kerning.
  EXPECT_EQ(widths(), (std::array<float, 3>{62 + 61, letter, letter}));
  const detail::Rules none;
  const detail::Current<detail::Rules> old(none);
  EXPECT_EQ(widths(), (std::array<float, 3>{68 + 67, with_box, with_box}));
}

TEST_F(Shaping, ALetterAndItsAccentDrawAsTheAccentedLetter) {
  for (const TextStyle& style : {TextStyle{}, TextStyle{.font = dots}}) {
    EXPECT_EQ(plain("Te\u0301 i\u0308 C\u0327 n\u0303", style), plain("Té ï Ç ñ", style));
    EXPECT_EQ(styled("Te\u0301 i\u0308", style), plain("Té ï", style));
  }
  SKIP_WITHOUT(system_fonts + "dejavu/DejaVuSans.ttf", "fonts-dejavu-core");
  install_fonts({{"sans.ttf", detail::read_file(system_fonts + "dejavu/DejaVuSans.ttf")}});
  const TextStyle sans{.font = Font("sans.ttf"), .size = 30};
  EXPECT_EQ(plain("e\u0301", sans), plain("é", sans));
  // No one character is a q with an accent. The first font has the q alone, so the second gives both.
  EXPECT_EQ(text_size("q\u0301", sans), text_size("q", sans));
  EXPECT_LT(inked(plain("q\u0301", sans)).y, inked(plain("q", sans)).y - 3);
  EXPECT_EQ(text_size("q\u0301", {.font = {rounded, "sans.ttf"}, .size = 30}).x, text_size("q", sans).x);
}

TEST_F(Shaping, MixedTextIsOrderedLineByLine) {
  const TextStyle style{.font = {rounded, scripts}};
  EXPECT_EQ(letter_order("אב 12 ג", style), (LineOrders{{6, 5, 3, 4, 2, 1, 0}}));
  EXPECT_EQ(letter_order("a אב b", style), (LineOrders{{0, 1, 3, 2, 4, 5}}));
  TextStyle narrow = style;
  narrow.wrap = text_size("אב גד", style).x;
  EXPECT_EQ(letter_order("אב גד הו", narrow), (LineOrders{{4, 3, 2, 1, 0}, {7, 6}}));
  EXPECT_TRUE(reads_right_to_left("12 אב cd"));
  EXPECT_FALSE(reads_right_to_left("12 cd אב"));
}

TEST_F(Shaping, LinesFromTheRightStartLevelAtTheRightOfTheirBox) {
  const TextStyle style{.font = {rounded, scripts}};
  TextStyle right = style;
  right.align = Align::right;
  const int width = round_int(text_size("אבגד\nה", style).x);
  EXPECT_EQ(plain("אבגד\nה", style, {4, 4}), plain("אבגד\nה", right, {4 + width, 4}));
}

TEST_F(Shaping, ABitmapFontRunsFromTheRightWithItsBracketsMirrored) {
  // Its alef and bet are the A and V of dots.fnt.
  std::string font = detail::read_file(source_path("tests/compatibility/0.1/fair/assets/dots.fnt"));
  font.replace(font.find("id=65"), 5, "id=1488");
  font.replace(font.find("id=86"), 5, "id=1489");
  install_fonts({{"hebrew.fnt", font}});
  EXPECT_EQ(plain("א(ב)", {.font = Font("hebrew.fnt")}), plain("(V)A", {.font = dots}));
}

TEST_F(Shaping, ArabicLettersJoinAcrossAChangeOfColour) {
  const TextStyle style{.font = scripts, .size = 32};
  EXPECT_EQ(styled("مر[color=white]حب[/color]ا", style), plain("مرحبا", style));
  EXPECT_EQ(plain("مرحبا", style), plain("\uFEE3\uFEAE\uFEA3\uFE92\uFE8E", style)) << "the joined forms";
}

TEST_F(Shaping, ALanguageChoosesItsOwnFormsOfLetters) {
  SKIP_WITHOUT(system_fonts + "dejavu/DejaVuSans.ttf", "fonts-dejavu-core");
  install_fonts({{"sans.ttf", detail::read_file(system_fonts + "dejavu/DejaVuSans.ttf")}});
  const TextStyle sans{.font = Font("sans.ttf"), .size = 30};
  EXPECT_NE(styled("[lang=sr]б", sans), plain("б", sans));
  EXPECT_EQ(styled("[lang=ru]б", sans), plain("б", sans));
}

TEST_F(Shaping, AWordTooWideForALineKeepsItsMarksAndConjuncts) {
  SKIP_WITHOUT(system_fonts + "noto/NotoSansDevanagari-Regular.ttf", "fonts-noto-core");
  install_fonts({{"hindi.ttf", detail::read_file(system_fonts + "noto/NotoSansDevanagari-Regular.ttf")}});
  // The syllables begin at 0, 3 and 7.
  const LineOrders lines = letter_order("क्षत्रिय", {.font = Font("hindi.ttf"), .wrap = 1});
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ((std::array{lines[0][0], lines[1][0], lines[2][0]}), (std::array{0, 3, 7}));
}

std::string random_text(Rng& rng, std::initializer_list<std::string_view> list, int count) {
  const std::vector<std::string_view> parts(list);
  std::string text;
  while (count-- > 0) text += rng.pick(parts);
  return text;
}

TEST_F(Shaping, PixelFontsAreSetAsPlainTextSetsThem) {
  Rng rng(6);
  for (int round = 0; round < 60; ++round) {
    const std::string text = random_text(
        rng, {"A", "V", "To", "é", " ", " ", "-", "中", "。", "\n", "\r\n", "\t", "\u00A0", "7"}, 20);
    const TextStyle style{.font = round % 2 == 0 ? dots : Font{},
                          .align = static_cast<Align>(round % 3),
                          .wrap = round % 5 == 0 ? 0 : static_cast<float>(rng.integer(10, 90)),
                          .line_gap = 2,
                          .outline = colors::red,
                          .reveal = rng.real(0.5f, 1.2f)};
    const detail::Typesetter setter(style);
    const std::span<const detail::LinePlace> lines = setter.lines(text);
    const auto widest =
        std::max_element(lines.begin(), lines.end(), [](auto a, auto b) { return a.width < b.width; });
    ASSERT_EQ(styled_text_size(text, style), Vec2(widest->width, setter.height(lines.size(), 2))) << text;
    if (round % 4 == 1) {
      ASSERT_TRUE(styled(text, style, {60, 4}) == plain(text, style, {60, 4})) << text;
    }
  }
}

TEST_F(Shaping, WrappingKeepsEveryLetterAndTheWidth) {
  Rng rng(7);
  for (int round = 0; round < 100; ++round) {
    const std::string text =
        random_text(rng, {"A", "V", "o", " ", " ", "אב", "مر", "حبا", "12", "(", "\u202E"}, 30);
    const TextStyle style{.font = {gpos_kerning, scripts}, .wrap = static_cast<float>(rng.integer(25, 90))};
    ASSERT_LE(text_size(text, style).x, style.wrap) << text;
    const std::u32string letters = detail::untagged(without_markup(text)).characters;
    std::u32string left = letters;
    for (const std::vector<int>& line : letter_order(text, style)) {
      for (const int letter : line) left[letter] = ' ';
    }
    ASSERT_EQ(left, std::u32string(left.size(), ' ')) << text;
  }
}

TEST_F(Shaping, AReportNamesOnlyWhatWouldBeABox) {
  const detail::Face* const faces[] = {&detail::find_face(scripts)};
  EXPECT_EQ(detail::missing_characters("e\u0301 אב\t\u200F中\n中ж", faces), U"中ж");
}

}  // namespace
}  // namespace reel::test
