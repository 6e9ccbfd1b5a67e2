#!/usr/bin/python3
"""Checks that each link of a built site reaches its file and anchor, and that no other host is needed."""

import argparse
import re
import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

STYLE_LOAD = re.compile(r"""(?:url\(\s*|@import\s+(?=["']))["']?([^"')\s]+)""")


class Page(HTMLParser):
    """The anchors of a page or a style sheet, the links that a reader follows, and what it loads itself."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors = {"", "top"}
        self.links: list[str] = []
        self.loads: list[str] = []
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".css":
            self.loads = STYLE_LOAD.findall(text)
        else:
            self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value is None:
                continue
            if name == "id":
                self.anchors.add(value)
            elif name == "href" and tag == "a":
                self.links.append(value)
            elif name in ("href", "src", "data-src", "action", "poster"):
                self.loads.append(value)

    def handle_data(self, data: str) -> None:
        if self.cdata_elem == "style":
            self.loads += STYLE_LOAD.findall(data)


def _fault(site: Path, pages: dict[Path, Page], page: Path, address: str, loaded: bool) -> str | None:
    parts = urlsplit(address)
    if parts.scheme or parts.netloc:
        return "is loaded from another host" if loaded and parts.scheme != "data" else None
    target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
    if parts.path.startswith("/") or not target.is_relative_to(site):
        return "leaves the site's folder"
    if target.is_dir():
        target /= "index.html"
    if not target.is_file():
        return "leads to no file"
    if target in pages and unquote(parts.fragment) not in pages[target].anchors:
        return "leads to no such anchor"
    return None


def broken_links(site: Path) -> list[str]:
    site = site.resolve()
    pages = {path: Page(path) for path in sorted(site.rglob("*")) if path.suffix in (".html", ".css")}
    if site / "index.html" not in pages:
        return [f"{site}: there is no index.html"]
    return [f"{path.relative_to(site)}: {address} {fault}" for path, page in pages.items()
            for addresses, loaded in ((page.links, False), (page.loads, True))
            for address in dict.fromkeys(addresses) if (fault := _fault(site, pages, path, address, loaded))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    sys.exit("\n".join(broken_links(parser.parse_args().site)) or 0)


if __name__ == "__main__":
    main()
