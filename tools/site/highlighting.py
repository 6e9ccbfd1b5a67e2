"""Colours code with Pygments, a line at a time, so that a long line can wrap under its own indent."""

import html
import re

from pygments import highlight  # type: ignore[import]
from pygments.formatters.html import HtmlFormatter  # type: ignore[import]
from pygments.lexer import Lexer  # type: ignore[import]
from pygments.lexers import find_lexer_class_for_filename, get_lexer_by_name  # type: ignore[import]
from pygments.util import ClassNotFound  # type: ignore[import]

# Names, punctuation and spaces keep the text's colour, and their tags would be most of a page.
UNCOLOURED = re.compile(r'<span class="(?:n|o|p|w)">([^<]*)</span>')


def _lines(code: str, lexer: Lexer | None, numbered: bool) -> str:
    code = code.strip("\n")
    coloured: str = highlight(code, lexer, HtmlFormatter(nowrap=True)) if lexer else html.escape(code)
    lines = []
    for number, (plain, line) in enumerate(zip(code.split("\n"), coloured.split("\n")), 1):
        indent = len(plain) - len(plain.lstrip(" "))
        attributes = (f' id="L{number}"' if numbered else "") + (f' style="--in:{indent}"' if indent else "")
        line = UNCOLOURED.sub(r"\1", line)
        lines.append(f'<span class="line"{attributes}>{line}\n</span>')
    return f'<pre class="code{" numbered" if numbered else ""}"><code>{"".join(lines)}</code></pre>'


def highlighted_block(code: str, language: str) -> str:
    try:
        return _lines(code, get_lexer_by_name(language), numbered=False)
    except ClassNotFound:
        return _lines(code, None, numbered=False)


def highlighted_file(code: str, name: str) -> str:
    """Its lines are numbered, and have the anchors L1, L2 and so on."""
    lexer = find_lexer_class_for_filename(name)
    return _lines(code, lexer() if lexer else None, numbered=True)
