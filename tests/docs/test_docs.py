"""Compiles every C++ block of the manual, and follows its links. Usage: test_docs.py COMPILER"""
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from manual_links import broken_links, pages

ROOT = Path(__file__).resolve().parents[2]
PAGES = pages(ROOT)
COMPILER = sys.argv.pop(1)


class Manual(unittest.TestCase):
    def test_every_block_of_code_compiles(self):
        # One run of the compiler, with each block in a namespace of its own.
        source = ["#include <reel/reel.hpp>"]
        for page in PAGES:
            text = page.read_text(encoding="utf-8")
            for block in re.finditer(r"^```cpp\n(.*?)^```", text, re.M | re.S):
                source[1:1] = re.findall(r"^#include.*", block[1], re.M)
                line = text.count("\n", 0, block.start(1)) + 1
                code = re.sub(r"^#include.*", "", block[1], flags=re.M)
                opening = f"namespace block{len(source)} {{ using namespace reel;"
                source.append(f'{opening}\n#line {line} "{page}"\n{code}}}')
        self.assertGreater(len(source), 20)
        flags = ["-std=c++20", "-fsyntax-only", "-Wall", "-Werror", "-Wno-unused", "-x", "c++"]
        result = subprocess.run([COMPILER, *flags, "-I", ROOT / "include", "-"], input="\n".join(source),
                                text=True, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_every_link_leads_to_a_file(self):
        self.assertEqual(broken_links(ROOT), [])

    def test_a_link_or_a_picture_with_no_file_is_found(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "README.md").write_text(
                '[here](README.md#top) [gone](gone.md#top) <img src="gone.png"> [up](..)\n'
                "[far](https://example.com) `[&](Cell cell)`", encoding="utf-8")
            self.assertEqual(broken_links(Path(folder)),
                             ["README.md: gone.md", "README.md: gone.png", "README.md: .."])


unittest.main()
