"""Renders the repository's Markdown as a code host would, with its links led to the site's own pages."""

import html
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

from highlighting import highlighted_block
from site_folder import Site, link, plain_text

PAGES = MarkdownIt("commonmark", {"highlight": lambda code, language, _: highlighted_block(code, language)})
PAGES.enable("table")
# In a comment, angle brackets are C++.
COMMENTS = MarkdownIt("commonmark", {"html": False})


@dataclass
class Section:
    """A heading, and the HTML from there to the next one."""
    level: int
    anchor: str
    heading: str
    body: str

    @property
    def title(self) -> str:
        return plain_text(self.heading)


def inline(text: str) -> str:
    return str(COMMENTS.renderInline(text))


def render_comment(text: str) -> str:
    return str(COMMENTS.render(text))


def title_of(path: Path) -> str:
    return plain_text(inline(path.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")))


def read_sections(site: Site, path: Path, page: str) -> list[Section]:
    """The file at `path`, to be shown in `page`."""
    def relink(found: re.Match[str]) -> str:
        target = urlsplit(html.unescape(found[2]))
        if target.scheme or target.netloc or not target.path:
            return found[0]
        address = site.address_of((path.parent / unquote(target.path)).resolve())
        return f'{found[1]}{link(page, address)}{"#" if target.fragment else ""}{target.fragment}"'

    markup = PAGES.render(path.read_text(encoding="utf-8"))
    markup = re.sub(r'(<(?:a|img)\b[^>]*?\b(?:href|src)=")([^"]*)"', relink, markup)
    # A wide table scrolls by itself, rather than the whole page.
    markup = markup.replace("<table>", '<div class="table"><table>').replace("</table>", "</table></div>")
    before, *parts = re.split(r"<h([1-6])>(.*?)</h\1>", markup)
    if before.strip() or not parts:
        raise SystemExit(f"{path}: it must begin with its title, as '# Title'")
    sections = []
    seen: Counter[str] = Counter()
    for level, heading, body in zip(parts[::3], parts[1::3], parts[2::3]):
        anchor = re.sub(r"[^\w -]", "", plain_text(heading).lower()).replace(" ", "-")
        sections.append(Section(int(level), f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor, heading,
                                body))
        seen[anchor] += 1
    return sections


def make_sections_searchable(site: Site, page: str, place: str, sections: list[Section]) -> None:
    first, *others = sections
    site.make_searchable(page, place, first.title, first.body)
    for section in others:
        site.make_searchable(f"{page}#{section.anchor}", f"{place}: {first.title}", section.title,
                             section.body)
