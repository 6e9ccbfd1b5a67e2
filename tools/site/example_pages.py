"""A page for each example, where it plays beside its keys and its source, and a gallery of them all."""

import html
import struct
from dataclasses import dataclass
from pathlib import Path

from desktop_programs import take_picture
from highlighting import highlighted_file
from markdown_sections import inline
from opening_comment import Introduction, first_sentence
from site_folder import ROOT, Site


@dataclass
class Example:
    name: str
    summary: str
    page: str
    picture: str


def _write_example(site: Site, path: Path, program: Path, neighbours: list[Path]) -> Example:
    source = path.read_text(encoding="utf-8")
    introduction = Introduction.of(source)
    example = Example(name=path.stem, summary=inline(first_sentence(introduction.about)),
                      page=site.address_of(path), picture=f"pictures/examples/{path.stem}.png")
    picture = site.file(example.picture)
    take_picture(program, picture, "gl" if introduction.needs_gl else "cpu")
    width, height = struct.unpack_from(">II", picture.read_bytes(), 16)  # From the PNG's header.
    site.write(example.page, "example.html", title=example.name, about=inline(introduction.about),
               keys=introduction.keys, needs_gl=introduction.needs_gl, width=width, height=height,
               code=highlighted_file(source, path.name),
               neighbours=[(site.address_of(other), other.stem) for other in neighbours])
    site.make_searchable(example.page, "Example", example.name, html.escape(introduction.about))
    return example


def write_examples(site: Site, programs: Path) -> list[Example]:
    paths = sorted(ROOT.glob("examples/*.cpp"), key=lambda path: (path.stem != "hello", path))
    examples = [_write_example(site, path, programs / path.stem,
                               [paths[index - 1], paths[(index + 1) % len(paths)]])
                for index, path in enumerate(paths)]
    site.write("examples/index.html", "examples.html", title="Examples", examples=examples)
    return examples
