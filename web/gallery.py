#!/usr/bin/python3
"""Writes the gallery: a picture of each game and example, and each example playing beside its source."""

import argparse
import html
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PICTURE_TICK = 100

KEYWORDS = ("auto bool break case const constexpr continue else enum false float for if int namespace return "
            "static struct switch true using void while").split()
TOKENS = re.compile(r"""(?P<comment>//.*)|(?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')"""
                    rf"""|(?P<keyword>#\w+|\b(?:{"|".join(KEYWORDS)})\b)|(?P<number>\b\d[\w.']*)|.""", re.M)


def highlighted(source: str) -> str:
    def mark(token: re.Match[str]) -> str:
        text = html.escape(token[0], quote=False)
        return f'<span class="{token.lastgroup}">{text}</span>' if token.lastgroup else text

    return TOKENS.sub(mark, source)


def summary(source: Path) -> str:
    """The first sentence of an example's opening comment, or of what follows a README's heading."""
    opening = re.match(r"(?:# .*\n\n)?((?:.+\n)*)", source.read_text(encoding="utf-8"))
    words = " ".join((opening[1] if opening else "").replace("//", " ").replace("`", "").split())
    return html.escape(re.split(r"(?<=\.) ", words)[0])


def page(title: str, body: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="gallery.css">
{body}
</html>
"""


def card(name: str, link: str, source: Path) -> str:
    return (f'<a class="card" href="{link}"><img src="pictures/{name}.png" alt="" loading="lazy">'
            f"<h3>{name}</h3><p>{summary(source)}</p></a>")


def example_page(source: Path) -> str:
    name = source.stem
    return page(f"{name} · Reel", f"""<header><h1><a href="index.html">Reel</a> / {name}</h1>
<p>{summary(source)} <a href="{name}.zip">Download the zip</a></p></header>
<main class="example"><iframe src="{name}/index.html" title="{name}" allow="fullscreen; gamepad"></iframe>
<pre tabindex="0"><code>{highlighted(source.read_text(encoding="utf-8"))}</code></pre></main>""")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the desktop builds, which take the pictures")
    parser.add_argument("site", type=Path, help="the folder of the browser builds")
    arguments = parser.parse_args()
    site: Path = arguments.site
    games = {path.parent.name: path for path in sorted(ROOT.glob("games/*/README.md"))}
    examples = {path.stem: path for path in sorted(ROOT.glob("examples/*.cpp"),
                                                   key=lambda path: (path.stem != "hello", path))}
    (site / "pictures").mkdir(exist_ok=True)
    for name in [*games, *examples]:
        subprocess.run([arguments.programs / name, "--headless", "--ticks", str(PICTURE_TICK), "--screenshot",
                        site / "pictures" / f"{name}.png"], check=True, stdout=subprocess.DEVNULL)
    for name, source in examples.items():
        (site / f"example-{name}.html").write_text(example_page(source), encoding="utf-8")

    game_cards = "\n".join(card(name, f"{name}/index.html", source) for name, source in games.items())
    example_cards = "\n".join(card(name, f"example-{name}.html", source) for name, source in examples.items())
    (site / "index.html").write_text(page("Reel", f"""<header><h1>Reel</h1>
<p>A C++20 framework for 2D games. These are the same programs that run on the desktop.</p></header>
<main><h2>Games</h2><div class="cards games">{game_cards}</div>
<h2>Examples</h2><div class="cards">{example_cards}</div></main>"""), encoding="utf-8")
    shutil.copy(ROOT / "web/gallery.css", site)


if __name__ == "__main__":
    main()
