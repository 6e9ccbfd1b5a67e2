"""The list of Reel's own words, which translators get, keeps up with the sources that say them."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIST = ROOT / "src/assets/languages/own_words.cpp"
STRING = r'"((?:[^"\\\n]|\\.)*)"'


def code(path):
    """With strings that follow each other joined."""
    return re.sub(r'(?<!\\)"\s*\n\s*"', "", path.read_text(encoding="utf-8"))


LISTED = set(re.findall(STRING, code(LIST).split("namespace", 1)[1]))
PATHS = [*ROOT.glob("src/**/*.?pp"), *ROOT.glob("web/reel/*.js"), ROOT / "web/index.html"]
SOURCES = {path: code(path) for path in PATHS if path != LIST}


def code_of(*names):
    return "\n".join(source for path, source in SOURCES.items() if path.name in names)


class OwnWords(unittest.TestCase):
    def test_every_text_that_is_looked_up_is_listed(self):
        used = {text for path, source in SOURCES.items() if path.suffix == ".cpp"
                for text in re.findall(r"own_words\(\s*" + STRING, source)}
        self.assertGreater(len(used), 10)
        self.assertEqual(used - LISTED, set(), f"add them to {LIST.name}")

    def test_every_notice_about_saves_is_listed(self):
        said = {text for text in re.findall(STRING, code_of("save_store.cpp", "page_storage.hpp"))
                if re.fullmatch(r" ?[A-Z].*\. ?", text)}
        self.assertGreater(len(said), 10)
        self.assertEqual({text.strip() for text in said} - LISTED, set(), f"add them to {LIST.name}")

    def test_every_reason_to_end_a_match_is_listed(self):
        everything = "\n".join(LISTED)
        source = code_of("lobby.cpp", "guest_list.cpp", "leader.cpp", "follower.cpp", "relay_venue.cpp")
        said = {text.strip()
                for call in re.findall(r"(?:return|trouble =|stop\(|send_away\(|Halt\{)[^;\n]*", source)
                for text in re.findall(STRING, call) if " " in text.strip()}
        self.assertGreater(len(said), 10)
        self.assertEqual({text for text in said if text not in everything}, set(), f"add them to {LIST.name}")

    def test_every_listed_text_is_still_said(self):
        everything = "\n".join(SOURCES.values())

        def is_said(words):
            """Whole, or in two pieces that the code joins."""
            return any(words[:cut].strip(" ,") in everything and words[cut:].strip() in everything
                       for cut in range(len(words) + 1) if cut in (0, len(words)) or words[cut] == " ")

        stale = [text for text in LISTED if not all(map(is_said, re.split(r"\{\w+\}", text)))]
        self.assertEqual(stale, [])

    def test_the_bundle_knows_a_game_that_translates_by_a_message_that_is_there(self):
        message = re.findall(r'REGEX "(the [^"]*)"', code(ROOT / "web/reel/bundle.cmake"))
        self.assertIn(message[0], SOURCES[ROOT / "src/assets/languages/catalog.cpp"])


unittest.main()
