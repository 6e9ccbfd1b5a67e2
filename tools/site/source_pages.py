"""Browsable source: a page for each folder and each file of code that the rest of the site links to."""

from pathlib import Path

from highlighting import highlighted_file
from markdown_sections import inline
from opening_comment import first_sentence, opening_comment
from site_folder import CODE_SUFFIXES, ROOT, Site, source_address


def _children(folder: Path) -> list[Path]:
    shown = (path for path in folder.iterdir() if not path.name.startswith((".", "__", "node_modules")))
    return sorted(shown, key=lambda path: (path.is_file(), path.name))


def _with_descendants(path: Path) -> set[Path]:
    return {path}.union(*map(_with_descendants, _children(path) if path.is_dir() else []))


def _listing(folder: Path) -> list[tuple[str, str]]:
    return [(source_address(path), path.name + "/" * path.is_dir()) for path in _children(folder)]


def _row(path: Path) -> tuple[str, str, str, list[tuple[str, str]]]:
    """A line of a folder's page: a file with what it is for, or a folder with what it holds."""
    if path.is_dir():
        return source_address(path), f"{path.name}/", "", _listing(path)
    source = path.read_text(encoding="utf-8") if path.suffix in (".cpp", ".hpp") else ""
    return source_address(path), path.name, inline(first_sentence(opening_comment(source))), []


def write_sources(site: Site) -> None:
    # A link to a missing file is left for the link check to report.
    paths = {path for linked in site.linked_sources if linked.exists() for path in _with_descendants(linked)}
    for path in paths:
        page = source_address(path)
        if path.is_file() and path.suffix not in CODE_SUFFIXES:
            site.copy(path, page)
            continue
        name = path.relative_to(ROOT)
        trail = [(source_address(ROOT / folder) if ROOT / folder in paths else None, folder.name)
                 for folder in reversed(name.parents[:-1])]
        menu = {f"{path.parent.name}/": _listing(path.parent)} if path.parent in paths else {}
        rows = [_row(child) for child in _children(path)] if path.is_dir() else []
        code = "" if path.is_dir() else highlighted_file(path.read_text("utf-8", "replace"), path.name)
        site.write(page, "source.html", title=name.as_posix(), name=path.name, trail=trail, menu=menu,
                   rows=rows, code=code)
