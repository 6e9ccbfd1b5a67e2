"""The site's folder: where each file of the repository appears in it, and how a page is written there."""

import html
import json
import posixpath
import re
import shutil
from pathlib import Path
from urllib.parse import quote

import jinja2

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LUNR = Path("/usr/share/javascript/lunr/lunr.min.js")
# The games' own folders lie beside these, and are not ours to clear.
OWN_FOLDERS = ["downloads", "examples", "games", "manual", "pictures", "reference", "source", "static"]
OWN_PAGES = {r"README\.md": "index.html", r"docs/([^/]+)\.md": r"manual/\1.html",
             r"docs": "manual/index.html", r"games/([^/]+)/README\.md": r"games/\1.html",
             r"examples/([^/]+)\.cpp": r"examples/\1.html", r"examples": "examples/index.html"}
CODE_SUFFIXES = {"", ".art", ".cmake", ".cpp", ".css", ".csv", ".glsl", ".hpp", ".html", ".js", ".md",
                 ".notes", ".po", ".py", ".sh", ".txt"}


def source_address(path: Path) -> str:
    """Code and folders get a page. Any other file, such as a picture, is served as it is."""
    name = path.relative_to(ROOT).as_posix()
    if path.is_dir():
        return f"source/{name}/index.html"
    return f"source/{name}.html" if path.suffix in CODE_SUFFIXES else f"source/{name}"


def link(page: str, address: str) -> str:
    """Every link is relative, so that the site works in any folder of any host."""
    return quote(posixpath.relpath(address, posixpath.dirname(page) or "."), safe="/#")


def plain_text(markup: str) -> str:
    spaced = re.sub(r"</(?:p|td|th|li|pre)>", " ", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", spaced)).split())


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.linked_sources: set[Path] = set()
        self._searchable: list[dict[str, str]] = []
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(HERE / "templates"), autoescape=True, trim_blocks=True,
            lstrip_blocks=True, undefined=jinja2.StrictUndefined)
        for name in OWN_FOLDERS:
            shutil.rmtree(folder / name, ignore_errors=True)
        shutil.copytree(HERE / "static", folder / "static", ignore=shutil.ignore_patterns("*.d.ts"))
        self.copy(LUNR, "static/lunr.min.js")

    def file(self, address: str) -> Path:
        """Where to write what will be served at `address`."""
        path = self.folder / address
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def copy(self, path: Path, address: str) -> None:
        shutil.copyfile(path, self.file(address))

    def address_of(self, path: Path) -> str:
        """Where a file of the repository is read in the site. Asking is what brings it there."""
        for pattern, page in OWN_PAGES.items():
            if found := re.fullmatch(pattern, path.relative_to(ROOT).as_posix()):
                return found.expand(page)
        self.linked_sources.add(path)
        return source_address(path)

    def write(self, page: str, template: str, **values: object) -> None:
        text = self._templates.get_template(template).render(
            page=page, link=lambda address: link(page, address), **values)
        self.file(page).write_text(text, encoding="utf-8")

    def make_searchable(self, address: str, place: str, title: str, markup: str) -> None:
        self._searchable.append({"address": address, "place": place, "title": title,
                                 "text": plain_text(markup)})

    def write_search(self) -> None:
        entries = json.dumps(self._searchable, ensure_ascii=False, separators=(",", ":"))
        self.file("static/entries.js").write_text(f"export default {entries};\n", encoding="utf-8")
        self.write("search.html", "search.html", title="Search")
