"""The reference: a page for each public header, with its declarations in the header's own order."""

import html
import re
from collections import defaultdict
from dataclasses import dataclass, field

from highlighting import highlighted_block
from markdown_sections import inline, render_comment
from opening_comment import first_sentence, opening_comment
from public_api import Declaration, read_public_api
from site_folder import ROOT, Site, link


@dataclass
class Entry:
    """A declaration as it is shown."""
    anchor: str
    name: str
    is_type: bool
    code: str
    description: str
    line: int
    members: list["Entry"]


@dataclass
class Header:
    name: str
    declarations: list[Declaration] = field(default_factory=list)

    @property
    def page(self) -> str:
        return f"reference/{self.name.removeprefix('reel/').removesuffix('.hpp')}.html"

    @property
    def comment(self) -> str:
        return opening_comment((ROOT / "include" / self.name).read_text(encoding="utf-8"))


def _anchor(name: str) -> str:
    return re.sub(r"\W+", "-", name)


class HeaderPage:
    def __init__(self, site: Site, header: Header, types: dict[str, str]) -> None:
        self._site, self._header, self._types = site, header, types
        self._anchors: set[str] = set()

    def _link_type(self, found: re.Match[str]) -> str:
        address = self._types.get(found[0])
        return f'<a href="{link(self._header.page, address)}">{found[0]}</a>' if address else found[0]

    def _entry(self, declaration: Declaration) -> Entry:
        anchor = _anchor(declaration.name)
        if anchor in self._anchors:  # An overload.
            anchor += f"-{len(self._anchors)}"
        else:
            self._site.make_searchable(f"{self._header.page}#{anchor}", f"Reference: {self._header.name}",
                                       declaration.name, f"<p>{html.escape(declaration.signature)}.</p>"
                                       + declaration.description)
        self._anchors.add(anchor)
        code = highlighted_block(declaration.signature, "cpp")
        if not declaration.is_type:
            code = re.sub(r"(?<![\w-])[A-Z]\w+", self._link_type, code)
        return Entry(anchor, declaration.name, declaration.is_type, code, declaration.description,
                     declaration.line, [self._entry(member) for member in declaration.members])

    def write(self, menu: dict[str, list[tuple[str, str]]]) -> None:
        header = self._header
        # Indented lines of a comment are laid out by hand, as Markdown's code is.
        about = render_comment(re.sub(r"^  ", "    ", header.comment, flags=re.M))
        self._site.make_searchable(header.page, "Reference", header.name, about)
        entries = [self._entry(each) for each in sorted(header.declarations, key=lambda each: each.line)]
        self._site.write(header.page, "reference.html", title=header.name, about=about, entries=entries,
                         menu=menu, source=self._site.address_of(ROOT / "include" / header.name))


def write_reference(site: Site) -> None:
    headers: dict[str, Header] = {}
    for declaration in sorted(read_public_api(), key=lambda each: each.header):
        headers.setdefault(declaration.header, Header(declaration.header)).declarations.append(declaration)
    types = {each.name: f"{header.page}#{_anchor(each.name)}" for header in headers.values()
             for each in header.declarations if each.is_type or each.signature.startswith(("enum", "using"))}
    folders: dict[str, list[Header]] = defaultdict(list)
    for header in headers.values():
        folders[header.name.rpartition("/")[0]].append(header)
    menu = {folder: [(header.page, header.name.rpartition("/")[2]) for header in inside]
            for folder, inside in sorted(folders.items())}
    for header in headers.values():
        HeaderPage(site, header, types).write(menu)
    summaries = {header.page: inline(first_sentence(header.comment)) for header in headers.values()}
    site.write("reference/index.html", "references.html", title="Reference", menu=menu, summaries=summaries,
               types=sorted(item for item in types.items() if "::" not in item[0]),
               source=site.address_of(ROOT / "include/reel"))
