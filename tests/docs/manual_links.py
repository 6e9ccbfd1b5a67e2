"""Follows the links of the manual, in the repository or as it is installed. Usage: manual_links.py FOLDER"""
import re
import sys
from pathlib import Path


def pages(root: Path) -> list[Path]:
    return sorted([*root.glob("*.md"), *root.glob("docs/*.md"), *root.glob("games/*/*.md")])


def broken_links(root: Path) -> list[str]:
    broken = [] if pages(root) else [f"{root} holds no manual"]
    for page in pages(root):
        prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.S)
        for target in re.findall(r'(?:\]\(|\b(?:src|href)=")([^)#:"]+)[)#"]', prose):
            path = (page.parent / target).resolve()
            if not (path.exists() and path.is_relative_to(root.resolve())):
                broken.append(f"{page.relative_to(root)}: {target}")
    return broken


if __name__ == "__main__":
    sys.exit("\n".join(f"broken link in {each}" for each in broken_links(Path(sys.argv[1]))) or 0)
