"""A page for each game, from its README, with its downloads and its source."""

import re
from dataclasses import dataclass
from pathlib import Path

from desktop_programs import take_picture, title_from_help
from markdown_sections import inline, make_sections_searchable, read_sections
from site_folder import ROOT, Site, plain_text


@dataclass
class Download:
    label: str
    address: str
    size: int


@dataclass
class Game:
    title: str
    summary: str
    page: str
    play: str
    picture: str
    source: str
    downloads: list[Download]


def _downloads(site: Site, name: str, windows: Path | None) -> list[Download]:
    zips = {"Web zip": f"{name}.zip"}
    if windows and (windows / f"{name}.zip").exists():
        zips["Windows zip"] = f"downloads/{name}-windows.zip"
        site.copy(windows / f"{name}.zip", zips["Windows zip"])
    return [Download(label, address, site.file(address).stat().st_size) for label, address in zips.items()]


def _picture(site: Site, program: Path, folder: Path, readme: str) -> str:
    """A README's picture shows play, where a screenshot would show only the title screen."""
    if shown := re.search(r'!\[[^]]*\]\(([^)]+)\)|<img src="([^"]+)"', readme):
        return site.address_of((folder / (shown[1] or shown[2])).resolve())
    address = f"pictures/games/{folder.name}.png"
    take_picture(program, site.file(address))
    return address


def _write_game(site: Site, folder: Path, program: Path, windows: Path | None) -> Game:
    readme = folder / "README.md"
    if not readme.exists():
        raise SystemExit(f"{readme} is missing: the site takes the game's words and picture from it")
    text = readme.read_text(encoding="utf-8")
    opening = plain_text(inline(text.split("\n\n")[1]))
    game = Game(title=title_from_help(program), summary=re.split(r"(?<=\.) ", opening)[0],
                page=site.address_of(readme), play=f"{folder.name}/index.html",
                picture=_picture(site, program, folder, text), source=site.address_of(folder),
                downloads=_downloads(site, folder.name, windows))
    sections = read_sections(site, readme, game.page)
    make_sections_searchable(site, game.page, "Game", sections)
    site.write(game.page, "game.html", title=game.title, game=game, sections=sections)
    return game


def write_games(site: Site, programs: Path, windows: Path | None) -> list[Game]:
    return [_write_game(site, path.parent, programs / path.parent.name, windows)
            for path in sorted(ROOT.glob("games/*/CMakeLists.txt"))]
