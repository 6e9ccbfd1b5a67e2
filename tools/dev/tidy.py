#!/usr/bin/python3
"""Runs clang-tidy on every C++ file of the checkout, joined into few units.

Most of clang-tidy's time goes on headers, so it should see them as seldom as it can. A unit's files are
pasted together rather than included, because some checks and warnings look only at the main file.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MINGW = "x86_64-w64-mingw32"
SYSTEM_HEADERS = "/usr/include"  # For GoogleTest.
# Programs that wrote an earlier release's files, against that release's private headers.
FROZEN = re.compile(r"tests/compatibility/[\d.]+/")

# Each file in these is a program.
PROGRAM_FOLDERS = ROOT / "examples", ROOT / "fuzz"
# These include themselves again for each instruction set, or stand in for another file.
ALONE = re.compile(r"(kernels|effect_vectors|no_shaper|harfbuzz)\.cpp")


@dataclass
class Unit:
    files: list[Path]
    flags: list[str]


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, text=True, stdout=subprocess.PIPE).stdout


def built_units(build: Path, wanted: set[Path]) -> list[Unit]:
    """Takes the files that the build compiles out of `wanted`."""
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"])
        members = [source]
        if source.parent.name == "Unity":
            members = list(map(Path, re.findall(r'#include "(.*)"', source.read_text(encoding="utf-8"))))
        if files := [file.resolve() for file in members if file.resolve() in wanted]:
            wanted.difference_update(files)
            words = shlex.split(entry["command"])
            units.append(Unit(files, words[1:words.index("-o")]))
    return units


def other_units(files: set[Path]) -> list[Unit]:
    """What this system's build leaves out: code for other systems, and programs that scripts compile."""
    units: dict[Path, Unit] = {}
    for file in sorted(files):
        folders = file.relative_to(ROOT).parts
        flags = ["-std=c++20", f"-I{ROOT}/include", f"-I{ROOT}/src"]
        if "web" in folders or "browser" in folders:
            flags += [*shlex.split(output_of("em++", "--cflags")), "-fthreadsafe-statics"]
        elif "windows" in folders:
            headers = output_of(f"{MINGW}-g++-posix", "-print-file-name=include/c++").strip()
            flags += [f"--target={MINGW}", f"-isystem{headers}", f"-isystem{headers}/{MINGW}",
                      f"-I{ROOT}/tests/support", f"-idirafter{SYSTEM_HEADERS}", '-DPROGRAM_FOLDER=""']
        units.setdefault(file.parent if folders[0] == "src" else file, Unit([], flags)).files.append(file)
    return list(units.values())


def joined_by_folder(units: list[Unit]) -> list[Unit]:
    """Joins what the build keeps apart only for the linker's sake, or to optimise it."""
    joined: dict[Path, Unit] = {}
    for unit in units:
        file = unit.files[0]
        in_library = file.is_relative_to(ROOT / "src") and not ALONE.search(file.name)
        key = file.parent if in_library or file.parent in PROGRAM_FOLDERS else file
        joined.setdefault(key, Unit([], unit.flags)).files += unit.files
    return [Unit(sorted(unit.files), unit.flags) for unit in joined.values()]


def numbered_lines(unit: Unit) -> list[tuple[str, str]]:
    """The unit's text, with where each line is from. Programs get a namespace each, after all includes."""
    includes, lines = [], []
    for index, file in enumerate(unit.files):
        own = [(f"{file}:{number}", line)
               for number, line in enumerate(file.read_text(encoding="utf-8").split("\n"), 1)]
        if file.parent in PROGRAM_FOLDERS:
            includes += [(place, line) for place, line in own if line.startswith("#include")]
            body = [(place, line.removeprefix('extern "C" '))
                    for place, line in own if not line.startswith("#include")]
            own = [(str(file), f"namespace program_{index} {{"), *body, (str(file), "}")]
        lines += own
    return includes + lines


def findings(unit: Unit) -> str:
    lines = numbered_lines(unit)
    folders = [f"-iquote{folder}" for folder in dict.fromkeys(file.parent for file in unit.files)]
    with tempfile.TemporaryDirectory() as work:
        joined = Path(work, "unit.cpp")
        joined.write_text("\n".join(line for _, line in lines), encoding="utf-8")
        command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(joined), "--"]
        result = subprocess.run([*command, *folders, *unit.flags], text=True, capture_output=True)
    if result.returncode == 0:
        return ""
    report = f"In the unit of {unit.files[0]}:\n{result.stdout or result.stderr}"
    return re.sub(re.escape(str(joined)) + r":(\d+)", lambda place: lines[int(place[1]) - 1][0], report)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a folder configured for clang")
    parser.add_argument("paths", nargs="*", help="check only the files in these")
    parser.add_argument("-j", "--jobs", type=int, default=1)
    arguments = parser.parse_intermixed_args()
    names = output_of("git", "ls-files", "-z", "-co", "--exclude-standard", "--", *arguments.paths)
    files = {ROOT / name for name in names.split("\0") if name.endswith(".cpp") and not FROZEN.match(name)}
    units = joined_by_folder(built_units(arguments.build, files))
    units += other_units({file for file in files if file.exists()})
    units.sort(key=lambda unit: -sum(file.stat().st_size for file in unit.files))
    failures = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for report in pool.map(findings, units):
            print(report, end="", flush=True)
            failures += bool(report)
    count = sum(len(unit.files) for unit in units)
    print(f"clang-tidy: {count} files in {len(units)} units, {failures} failed")
    return int(failures > 0 or not units)


if __name__ == "__main__":
    sys.exit(main())
