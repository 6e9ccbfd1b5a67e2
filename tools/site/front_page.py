"""The front page. Its words are the README's, so that the two cannot disagree."""

import re
import subprocess

from example_pages import Example
from game_pages import Download, Game
from markdown_sections import make_sections_searchable, read_sections
from site_folder import ROOT, Site

PAGE = "index.html"
FEATURED = ["lights", "shader", "stack", "particles", "tiled", "inventory", "flow", "styled_text"]


def _source_archive(site: Site) -> Download | None:
    """The last commit, if this is a git checkout."""
    if not (ROOT / ".git").exists():
        return None
    address = "downloads/reel-source.tar.gz"
    subprocess.run(["git", "-C", ROOT, "archive", "--prefix=reel/", "-o", site.file(address).resolve(),
                    "HEAD"], check=True)
    return Download("Reel's source", address, site.file(address).stat().st_size)


def write_front_page(site: Site, games: list[Game], examples: list[Example]) -> None:
    sections = read_sections(site, ROOT / "README.md", PAGE)
    make_sections_searchable(site, PAGE, "Front page", sections)
    pitch, _, installing = sections[0].body.partition("</p>")
    # The games' cards take the place of the README's row of pictures.
    installing = re.sub(r"<p>(?:\s*<img[^>]*>)+\s*</p>", "", installing)
    site.write(PAGE, "front.html", title="", pitch=pitch + "</p>", installing=installing,
               archive=_source_archive(site), sections=sections[1:], games=games, example_count=len(examples),
               examples=[example for example in examples if example.name in FEATURED])
