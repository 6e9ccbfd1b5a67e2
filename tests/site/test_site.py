"""The site's tools: the link check, the manual's menu, the examples' keys and the reference."""
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools/site"))
from manual_pages import grouped_pages  # noqa: E402
from opening_comment import Introduction  # noqa: E402
from public_api import read_public_api  # noqa: E402


class LinkCheck(unittest.TestCase):
    def check(self, index: str, style: str = "") -> tuple[int, str]:
        with tempfile.TemporaryDirectory() as folder:
            site = Path(folder, "site")
            (site / "a b").mkdir(parents=True)
            Path(folder, "outside.html").touch()
            (site / "index.html").write_text(index)
            (site / "site.css").write_text(style)
            (site / "a b/index.html").write_text('<h2 id="part"><a href="../index.html">Back</a></h2>')
            result = subprocess.run([sys.executable, ROOT / "tools/site/check_links.py", site],
                                    text=True, capture_output=True)
        return result.returncode, result.stderr.strip()

    def test_sound_links_pass(self) -> None:
        self.assertEqual(self.check('<a id="me" href="#me"></a><a href="a%20b/?x=1#part"></a>'
                                    '<a href="https://example.com"></a><link href="data:,">'), (0, ""))

    def test_a_broken_link_fails_and_is_named(self) -> None:
        for markup, address, fault in [
                ('<a href="{}">', "gone.html", "leads to no file"),
                ('<img src="{}">', "gone.png", "leads to no file"),
                ('<a href="{}">', "#part", "leads to no such anchor"),
                ('<a href="{}">', "a%20b/index.html#gone", "leads to no such anchor"),
                ('<a href="{}">', "../outside.html", "leaves the site's folder"),
                ('<a href="{}">', "/index.html", "leaves the site's folder"),
                ('<script src="{}"></script>', "//example.com/a.js", "is loaded from another host"),
                ("<style>a {{ top: url({}) }}</style>", "http://example.com", "is loaded from another host")]:
            with self.subTest(address):
                self.assertEqual(self.check(markup.format(address)), (1, f"index.html: {address} {fault}"))

    def test_a_style_sheet_may_not_load_from_another_host(self) -> None:
        self.assertEqual(self.check("", '@import "https://example.com/a.css";'),
                         (1, "site.css: https://example.com/a.css is loaded from another host"))


class Menu(unittest.TestCase):
    def test_the_readme_groups_the_pages_and_none_is_left_out(self) -> None:
        readme = ("# R\n[c](docs/c.md)\n## The manual\n\n| One | Two |\n|---|---|\n"
                  "| [d](docs/d.md), [a](docs/a.md#x) | |\n| | [b](docs/b.md), [a](docs/a.md) |\n")
        self.assertEqual(grouped_pages(readme, ["a", "b", "c", "d"]),
                         {"One": ["d", "a"], "Two": ["b"], "More": ["c"]})


class Examples(unittest.TestCase):
    def test_the_opening_comment_gives_the_words_and_the_keys(self) -> None:
        self.assertEqual(Introduction.of("// A car\n// on hills.\n//   Up, W   Go on, fast\nint a;\n// No\n"),
                         Introduction("A car on hills.", [(["Up", "W"], "Go on, fast")]))

    def test_each_that_reads_input_lists_its_keys(self) -> None:
        for path in ROOT.glob("examples/*.cpp"):
            source = path.read_text(encoding="utf-8")
            if re.search(r"tick\.(input|player|any_player)\b|\b(Menu|Widgets)\b", source):
                with self.subTest(path.name):
                    self.assertTrue(Introduction.of(source).keys, "see 'The site' in docs/contributing.md")


class Reference(unittest.TestCase):
    def test_it_has_what_is_public_and_nothing_else(self) -> None:
        api = {each.name: each for whole in read_public_api() for each in [whole, *whole.members]}
        self.assertEqual(api["Body::resize_to"].signature, "void resize_to(Vec2 new_size, Vec2 pivot = {})")
        self.assertIn("<code>pivot</code> is the point", api["Body::resize_to"].description)
        self.assertEqual(api["Canvas"].header, "reel/draw/canvas.hpp")
        for name in ["run", "Key", "Image", "Simulation::Simulation", "Simulation::step", "colors::white"]:
            self.assertIn(name, list(api))
        for name in ["Input::merged", "Pool::Slot", "Pool::Slot::generation"]:
            self.assertNotIn(name, list(api))
        self.assertEqual([name for name, each in api.items() if "detail" in name + each.signature], [])


unittest.main()
