"""Reads the comment that opens an example or a header."""

import re
from dataclasses import dataclass

KEY_LINE = re.compile(r"^  (\S.*?) {3,}(\S.*)\n", re.M)


def opening_comment(source: str) -> str:
    found = re.match(r"(?://.*\n)*", source)
    return re.sub(r"^// ?", "", found[0] if found else "", flags=re.M)


def first_sentence(text: str) -> str:
    return re.split(r"(?<=[.?]) ", " ".join(text.partition("\n\n")[0].split()))[0]


@dataclass
class Introduction:
    """An example's: what it shows, then an indented line for each control, as `//   Up, Down   Choose`."""
    about: str
    keys: list[tuple[list[str], str]]

    @staticmethod
    def of(source: str) -> "Introduction":
        comment = opening_comment(source)
        return Introduction(about=" ".join(KEY_LINE.sub("", comment).split()),
                            keys=[(keys.split(", "), does) for keys, does in KEY_LINE.findall(comment)])

    @property
    def needs_gl(self) -> bool:
        return "needs the GL renderer" in self.about
