// Reading translations, and finding a text in them.
#include <reel/run/languages.hpp>

#include "assets/languages/own_words.hpp"
#include "assets/languages/plurals.hpp"
#include "assets/languages/tags.hpp"
#include "core/words.hpp"
#include "dev/import/data/readers.hpp"
#include "files.hpp"

namespace reel::test {
namespace {

using namespace detail;

/// While one lives, this thread speaks a language of these files, which lie in the folder "t".
struct Spoken {
  Spoken(const Files& files, std::string_view tag, Name base = "en")
      : assets(packed(files)), speech{"t", base, nullptr, language_number(tag)} {}

  std::shared_ptr<const Assets> assets;
  Speech speech;
  Current<Assets> current_assets{*assets};
  Current<Speech> current_speech{speech};
};

std::string trouble_with(const std::string& name, const std::string& bytes) {
  const Spoken spoken({{name, bytes}}, "de");
  return error_of([] { tr("a"); });
}

const std::string russian_rule =
    "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";
const std::string russian_coins =
    "msgid \"{count} coin\"\nmsgid_plural \"{count} coins\"\n"
    "msgstr[0] \"{count} монета\"\nmsgstr[1] \"{count} монеты\"\nmsgstr[2] \"{count} монет\"\n";

TEST(Translations, TakePluralsFromAPoFilesRuleFromUnicodesOrFromATable) {
  for (const Files& files :
       {Files{{"t/game.po", concat("msgid \"\"\nmsgstr \"Language: ru\\nPlural-Forms: nplurals=3; plural=",
                                   russian_rule, ";\\n\"\n", russian_coins)}},
        Files{{"t/ru/LC_MESSAGES/game.po", russian_coins}},
        Files{{"t/all.csv",
               "Key;Plural;Russian (ru)\n{count} coin;One;{count} монета\n;few;{count} монеты\n{count} "
               "coin;many;{count} монет\n"}}}) {
    const Spoken spoken(files, "ru");
    std::string said;
    for (const int count : {0, 1, 2, 5, 11, 21, 112, -3})
      said += tr("{count} coin", "{count} coins", count) + ",";
    EXPECT_EQ(said, "0 монет,1 монета,2 монеты,5 монет,11 монет,21 монета,112 монет,-3 монеты,");
  }
}

TEST(Translations, UnicodesPluralsAgreeWithTheRulesThatGettextGives) {
  const std::pair<const char*, std::string> rules[] = {
      {"ja", "0"},
      {"de", "n != 1"},
      {"pt-BR", "n>1"},
      {"pt-PT", "!(n==1)"},
      {"uk", russian_rule},
      {"cs", "(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2"},
      {"pl", "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"},
      {"lt", "n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2"},
      {"sl", "n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3"},
      {"ar", "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"}};
  for (const auto& [tag, rule] : rules) {
    const std::string steps = compile_plural_rule(rule);
    const std::vector<PluralForm> forms = plural_forms(tag);
    for (std::uint64_t count = 0; count < 230; ++count)
      ASSERT_EQ(forms.at(run_plural_rule(steps, count)), plural_form(tag, count)) << tag << " " << count;
  }
  EXPECT_EQ(run_plural_rule(compile_plural_rule("20 - n * 2 - 12 / 2 / 3 + n / 0"), 4), 10U);
}

TEST(Translations, FallBackToTheParentThenTheBaseLanguageThenTheKey) {
  const Spoken spoken(
      {{"t/a.csv", "id,en,pt,pt_BR\nbus,Bus,Autocarro,Ônibus\nsea,Sea,Mar,\nsky,Sky,,\nsun,,,\n"}}, "pt-BR");
  EXPECT_EQ(concat(tr("bus"), tr("sea"), tr("sky"), tr("sun"), tr("moon")), "ÔnibusMarSkysunmoon");
  EXPECT_EQ(tr("{count} cat", "{count} cats", 0), "0 cats");
  EXPECT_EQ(current_language(), Name("pt-BR"));
  const std::vector<GameLanguage> all = game_languages();
  ASSERT_EQ(all.size(), 3U);
  EXPECT_EQ(concat(all[0].name, all[1].tag, all[2].name), "EnglishptPortuguês (Brasil)");
}

TEST(Translations, ReelsWordsStayEnglishForEnglishPlayersOfAGermanGame) {
  const Spoken spoken({{"t/a.csv", "key,de,en\nBack,Zurück,\ntitle,Der Turm,\n"}}, "en", "de");
  EXPECT_STREQ(own_words("Back"), "Back");
  EXPECT_EQ(tr("title"), "Der Turm");
}

TEST(Translations, ArgumentsGoByNameAndStayText) {
  const Spoken spoken({{"t/a.csv", "key,de\n{a} beat {b},[wave]{b}[/wave] verlor {{gegen}} {a} {c}\n"}},
                      "de");
  EXPECT_EQ(tr("{a} beat {b}", {{"a", "{b}"}, {"b", 2.5}}), "[wave]2.5[/wave] verlor {gegen} {b} {c}");
  EXPECT_EQ(tr_styled("{a} beat {b}", {{"a", "[wave]Al"}, {"b", 2}}),
            "[wave]2[/wave] verlor {gegen} \u2068[[wave]Al\u2069 {c}");
  EXPECT_EQ(tr("{name}: 3", {{"name", "דן"}}), "\u2068דן\u2069: 3");
}

TEST(Translations, APoFileReadsAsGettextReadsIt) {
  const std::string saved =
      "\xEF\xBB\xBF#, fuzzy\r\nmsgid \"\"\r\nmsgstr \"\"\r\n\"Language: de_DE\\n\"\r\n\"Plural-Forms: "
      "nplurals=INTEGER; plural=EXPRESSION;\\n\"\r\n\r\n"
      "#: a.cpp:1\nmsgid \"Open\"\nmsgstr \"Offen\"\n  msgctxt \"door\"\n  msgid\t\"Open\"\n  msgstr "
      "\"\\303\\x96ffnen\"\n"
      "#, c-format, fuzzy\n#| msgid \"Shot\"\nmsgid \"Shut\"\nmsgstr \"Schuss\"\n\n#, fuzzy\n#~ msgid "
      "\"Old\"\n#~ msgstr \"Alt\"\n\n"
      "msgid \"\"\n\"Two\\n\"\n\"lines \"\nmsgstr \"\"\n\"\\\"Zwei\\\"\\n\" \"# Zeilen\\\\ \"\n\nmsgid "
      "\"Empty\"\nmsgstr \"\"";
  const Spoken spoken({{"t/de.po", saved}}, "de-DE");
  EXPECT_EQ(concat(tr("Open"), tr(in_context("door", "Open")), tr("Shut"), tr("Old"), tr("Empty")),
            "OffenÖffnenShutOldEmpty");
  EXPECT_EQ(tr("Two\nlines "), "\"Zwei\"\n# Zeilen\\ ");
}

TEST(Translations, ATableReadsAsASpreadsheetSavedIt) {
  for (const char* saved :
       {"key,de\n\"Score: \",\"Punkte: \"\nNo,Nein\n",
        "\xEF\xBB\xBFTexts;;\r\n;;\r\nKEY;Notes;DE\r\nScore: ;short;Punkte: \r\n\r\nNo ;;Nein\r\n",
        "de,context,Key\n\"Punkte: \",,\"Score: \"\nNein,,No\n",
        "key , de\n\"Score: \" , \"Punkte: \"\nNo , Nein\n"}) {
    const Spoken spoken({{"t/a.csv", saved}}, "de");
    EXPECT_EQ(tr("Score: ") + tr("No"), "Punkte: Nein") << saved;
  }
}

TEST(Translations, WhatCannotBeReadNamesItsLineAndCause) {
  const std::array<std::string, 3> cases[] = {
      {"t/de.po", "msgid \"a\"\nmsgstr \"say \"b\"\"\n", "t/de.po:2: expected text in straight quotes"},
      {"t/de.po", "msgid \"a\"\nmsgstr “b”\n", "t/de.po:2: expected msgstr and text in straight quotes"},
      {"t/de.po", "msgid \"a\"\nmsgstr \"b\n", "t/de.po:2: a quote opens here and is not closed"},
      {"t/de.po", "\nmsgid \"a\"\n", "t/de.po:2: this entry has no msgstr"},
      {"t/de.po", "msgid \"a\"\nmsgstr \"C:\\game\"\n", "t/de.po:2: '\\g' is no escape"},
      {"t/de.po", "msgid \"a\"\nmsgstr \"\xFC\"\n", "t/de.po:2: the text is not UTF-8"},
      {"t/de.po", "msgid \"a\"\nmsgstr \"b\"\n<<<<<<< HEAD\n", "t/de.po:3: expected msgid"},
      {"t/de.po", "msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n",
       "t/de.po:3: 'a' has another translation into de at t/de.po:1"},
      {"t/de.po", russian_coins, "t/de.po:1: '{count} coin' has 3 plural forms, where de has 2"},
      {"t/de.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1;\"\n",
       "t/de.po:1: Plural-Forms is"},
      {"t/de.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n;\"\n",
       "gives form 2 for 2, but nplurals is 2"},
      {"t/de.po", "msgid \"\"\nmsgstr \"Language: fr\"\n",
       "its header says Language: fr, but its path says de"},
      {"t/ui.po", "msgid \"a\"\nmsgstr \"b\"\n", "t/ui.po: its language is not clear"},
      {"t/a.csv", "key,German\na,b\n", "t/a.csv:1: the column 'German' is not"},
      {"t/a.csv", "key,de,Max\na,b,12\n", "t/a.csv:1: the column 'Max' is not"},
      {"t/a.csv", "context,text,de\n,a,b\n", "t/a.csv:1: no column is named 'key'"},
      {"t/de.po", "\n", "t/de.po: the file is empty"},
      {"t/a.csv", "key,de,DE\na,b,c\n", "t/a.csv:1: there are two columns for de"},
      {"t/a.csv", "key,de\na,Hallo, du\n", "t/a.csv:2: ' du' is in column 3"},
      {"t/a.csv", "key,de\na,b\n,c\n", "t/a.csv:3: the row has no key"},
      {"t/a.csv", "key,plural,de\na,several,b\n", "t/a.csv:2: plural: 'several' is not zero, one"},
      {"u/a.csv", "key,de\n", "no .po or .csv translations at 't'"}};
  for (const auto& [name, saved, message] : cases)
    EXPECT_TRUE(mentions(trouble_with(name, saved), {message}));
}

TEST(Translations, APlayerGetsTheNearestLanguageToTheirFirstThatThereIs) {
  const std::vector<Name> tags{"en", "de", "nb", "pt-BR", "pt-PT", "sr", "sr-Latn", "zh-CN", "zh-Hant"};
  const std::pair<const char*, const char*> cases[] = {
      {"de_AT.UTF-8", "de"}, {"fr-CA,fr,DE,en", "de"}, {",C,en-GB,de", "en"},
      {"pt-PT", "pt-PT"},    {"pt", "pt-BR"},          {"no", "nb"},
      {"zh-HK", "zh-Hant"},  {"zh-Hans-HK", "zh-CN"},  {"sr_RS@latin", "sr-Latn"},
      {"sr-RS", "sr"}};
  for (const auto& [wanted, tag] : cases)
    EXPECT_EQ(tags[nearest_language(tags, wanted).value_or(0)].text(), tag) << wanted;
  EXPECT_EQ(nearest_language(tags, "fr,POSIX,"), std::nullopt);
}

TEST(Translations, NoticesAreRecognisedSentenceBySentence) {
  const Spoken spoken(
      {{"t/a.csv",
        "key;plural;de\nport {number};;Port {number}\nthe match is over;;schon vorbei\n"
        "the host refused this player: {reason};;Abgelehnt: {reason}\n"
        "Waiting on {place} for {count} more player;one;{place}: noch einer\n;other;{place}: noch {count}\n"
        "To go on from it later, rename {copy} to {name} in {folder};;{folder}: {copy} wird {name}\n"}},
      "de");
  EXPECT_EQ(translate_notice("Waiting on port 7777 for 1 more player"), "Port 7777: noch einer");
  EXPECT_EQ(translate_notice("Waiting on port 7777 for 3 more players"), "Port 7777: noch 3");
  EXPECT_EQ(translate_notice("the host refused this player: the match is over"), "Abgelehnt: schon vorbei");
  EXPECT_EQ(translate_notice(
                "The game could not save. To go on from it later, rename a.other to a in /my {name}. x"),
            "The game could not save. /my {name}. x: a.other wird a");
  EXPECT_EQ(translate_notice("the match is overer"), "the match is overer");
}

}  // namespace
}  // namespace reel::test
