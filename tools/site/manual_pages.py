"""The manual: a page for each file of docs/, in the order of the README's table."""

import re
from dataclasses import replace

from markdown_sections import make_sections_searchable, read_sections, title_of
from site_folder import ROOT, Site

CONTENTS_HEADING = "The manual"


def grouped_pages(readme: str, names: list[str]) -> dict[str, list[str]]:
    """Each column of the README's table is a group. A page that it does not list goes in a last one."""
    contents = readme.partition(f"\n## {CONTENTS_HEADING}\n")[2].partition("\n## ")[0]
    rows = [line.split("|")[1:] for line in contents.splitlines() if line.startswith("|")]
    if not rows:
        raise SystemExit(f"README.md: the site takes its navigation from a table under '{CONTENTS_HEADING}'")
    unlisted = list(names)
    groups: dict[str, list[str]] = {}
    for column, heading in enumerate(rows[0]):
        cells = " ".join(row[column] for row in rows[2:] if column < len(row))
        for name in re.findall(r"\]\(docs/([^)#]+)\.md", cells):
            if name in unlisted:
                unlisted.remove(name)
                groups.setdefault(heading.strip(), []).append(name)
    return groups | ({"More": unlisted} if unlisted else {})


def write_manual(site: Site) -> None:
    readme = ROOT / "README.md"
    files = {path.stem: path for path in sorted(ROOT.glob("docs/*.md"))}
    groups = grouped_pages(readme.read_text(encoding="utf-8"), list(files))
    menu = {group: [(site.address_of(files[name]), title_of(files[name])) for name in names]
            for group, names in groups.items()}
    for path in files.values():
        page = site.address_of(path)
        sections = read_sections(site, path, page)
        make_sections_searchable(site, page, "Manual", sections)
        site.write(page, "manual.html", title=sections[0].title, sections=sections, menu=menu)

    page = "manual/index.html"
    contents = [replace(section, level=1) for section in read_sections(site, readme, page)
                if section.title == CONTENTS_HEADING]
    site.write(page, "manual.html", title=CONTENTS_HEADING, sections=contents, menu=menu)
