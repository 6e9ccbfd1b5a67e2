"""Includes point down the layers of docs/architecture.md only, and each system stays in its own folders."""

import posixpath
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# From the bottom. Folders that share a line are side by side: neither includes the other.
ORDER = [
    "core", "os", "os/posix os/windows", "assets", "sim", "audio", "draw", "render", "render/cpu render/gl",
    "input", "ui", "session", "net", "app", "host/desktop host/web", "dev/import", "dev/relay",
    "dev/inspect", "dev/explore", "dev",
]
RANK = {layer: rank for rank, line in enumerate(ORDER) for layer in line.split()}

# The public headers of `run` belong to three layers, and reel.hpp gathers them all.
PUBLIC = {
    "run/input.hpp": "input", "run/keys.hpp": "input", "run/config.hpp": "input", "run/settings.hpp": "input",
    "run/online.hpp": "input", "run/menu.hpp": "ui", "run": "session", "reel.hpp": "app",
    "physics.hpp": "draw", "explore.hpp": "dev/explore", "ready_types.hpp": "app",
}

# Each is a system's name, the folders that own it, its headers, and its names in code.
SYSTEMS = [
    ("SDL", ("src/host/desktop/", "src/dev/inspect/"), r"SDL.*", r"SDL_\w+"),
    ("ENet", ("src/host/desktop/", "cli/serve/"), r"enet/.*", r"enet_\w+"),
    ("Emscripten", ("src/host/web/", "src/audio/ogg.cpp"), r"emscripten.*", r"emscripten_\w+|EM_JS|EM_ASM"),
    ("POSIX", ("src/os/posix/",),
     r"(sys|arpa|netinet|linux|mach-o)/.*"
     r"|(unistd|fcntl|poll|spawn|dirent|dlfcn|pthread|semaphore|signal|netdb|pwd)\.h",
     r"(?<![\w.>])(fork|exec[lv]\w*|posix_\w+|pthread_\w+|sem_\w+|sigaction|getpid|fsync|fileno|mmap"
     r"|dlopen|dlsym|isatty|setenv|unsetenv|realpath|readlink|mkstemp|popen|usleep)\(|/proc/"),
    ("Win32", ("src/os/windows/",),
     r"(?i:windows|windef|win\w+|shlobj|shellapi|io|direct|process)\.h",
     r"\b(HANDLE|HWND|DWORD|WINAPI|GetLastError|_wfopen|_wgetenv)\b"),
]


def layer_of(path):
    """The innermost layer that holds a file, or None."""
    if path.startswith("include/reel/"):
        inner = path.removeprefix("include/reel/")
        folder = inner.split("/")[0]
        return PUBLIC.get(inner, PUBLIC.get(folder, folder if folder in RANK else None))
    folder = posixpath.dirname(path.removeprefix("src/"))
    while folder and folder not in RANK:
        folder = posixpath.dirname(folder)
    return folder or None


def include_faults(path, text):
    own = layer_of(path)
    if own is None:
        return [f"{path} is in no layer"]
    found = []
    for mark, name in re.findall(r'^\s*#\s*include\s*(["<])(.*?)[">]', text, re.MULTILINE):
        if name.startswith("reel/"):
            other = layer_of(posixpath.normpath("include/" + name))
        elif mark == '"' or layer_of("src/" + name):
            other = None if path.startswith("include/") or ".." in name else layer_of("src/" + name)
        else:
            continue
        if other is None or (other != own and RANK[other] >= RANK[own]):
            found.append(f"{path} includes {name}, which is not below {own}")
    return found


def system_faults(path, text):
    code = re.sub(r"//.*", "", text)
    if path.startswith("src/os/windows/"):
        code = code.replace("<fcntl.h>", "")  # The C library of Windows has one too.
    return [
        f"{path} uses {system}, which belongs in {' or '.join(owners)}"
        for system, owners, headers, names in SYSTEMS
        if not path.startswith(owners) and re.search(rf'#\s*include\s*["<]({headers})[">]|{names}', code)
    ]


def sources(*folders):
    for folder in folders:
        for file in sorted((ROOT / folder).rglob("*.?pp")):
            yield file.relative_to(ROOT).as_posix(), file.read_text(encoding="utf-8")


class Layers(unittest.TestCase):
    maxDiff = None

    def test_every_include_points_down(self):
        library = sources("src", "include")
        self.assertEqual([fault for source in library for fault in include_faults(*source)], [])

    def test_each_system_stays_in_its_folders(self):
        everything = sources("src", "include", "cli", "games", "examples", "starter")
        self.assertEqual([fault for source in everything for fault in system_faults(*source)], [])

    def test_no_two_files_define_a_type_of_one_name(self):
        """The linker would take one's inline functions for the other's."""
        homes = {}
        for path, text in sources("src", "include"):
            spaces = []
            for line in text.splitlines():
                if opened := re.fullmatch(r"namespace ?([\w:]*) \{", line):
                    spaces.append(opened[1])
                elif line.startswith("}  // namespace"):
                    spaces = spaces[:-1]
                elif found := re.match(r"(?:struct|class|enum class) (\w+)(?: final)?(?: :.*)? \{", line):
                    if all(spaces):
                        homes.setdefault("::".join([*spaces, found[1]]), set()).add(path)
        self.assertEqual({name: paths for name, paths in homes.items() if len(paths) > 1}, {})

    def test_the_manual_lists_the_layers_in_this_order(self):
        manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
        section = manual.split("## Layers")[1].split("\n## ")[0]
        listed = re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE)
        self.assertEqual(listed[::-1], list(dict.fromkeys(layer.split("/")[0] for layer in RANK)))

    def test_an_include_that_points_up_or_sideways_is_caught(self):
        for path, include in [
            ("src/draw/text/a.cpp", '"render/renderer.hpp"'),
            ("src/assets/a.hpp", "<reel/sim/tile.hpp>"),
            ("src/audio/a.hpp", "<reel/run/tick.hpp>"),
            ("src/app/a.cpp", "<dev/import/importer.hpp>"),
            ("src/core/a.cpp", '"../sim/map/map_access.hpp"'),
            ("src/host/web/a.cpp", '"host/desktop/flags.hpp"'),
            ("include/reel/sim/a.hpp", "<reel/draw/canvas.hpp>"),
            ("include/reel/sim/a.hpp", '"core/bytes.hpp"'),
            ("src/stray/a.cpp", "<vector>"),
        ]:
            self.assertEqual(len(include_faults(path, f"#include {include}")), 1, (path, include))

    def test_a_system_out_of_its_place_is_caught(self):
        for text in ["#include <SDL.h>", "SDL_Window* window;", "#include <unistd.h>", "id = getpid();",
                     "HANDLE file;", "#include <Windows.h>", 'read("/proc/self/exe");']:
            self.assertEqual(len(system_faults("src/session/a.cpp", text)), 1, text)


if __name__ == "__main__":
    unittest.main()
