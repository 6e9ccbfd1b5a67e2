#!/usr/bin/python3
"""Draws the sheets of art sources as PNGs, in the `assets` folder beside each source's own folder."""

import argparse
import sys
from pathlib import Path

import numpy as np
from PIL import Image  # type: ignore[import]

from painter import Painter
from pixels import RGBA, Picture
from syntax import SourceError

ROOT = Path(__file__).resolve().parents[2]


def matches(path: Path, picture: Picture) -> bool:
    """Compares pixels, as the bytes of a PNG depend on the version of zlib."""
    try:
        with Image.open(path) as image:
            return np.array_equal(np.asarray(image.convert("RGBA")), RGBA[picture])
    except OSError:
        return False


def save(path: Path, picture: Picture) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(RGBA[picture]).save(path, optimize=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, help="default: all of the games' and examples' art")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a PNG is out of date")
    options = parser.parse_args()
    status = 0
    every_source = sorted([*ROOT.glob("games/*/art/*.art"), *ROOT.glob("examples/art/*.art")])
    for source in options.sources or every_source:
        try:
            for name, picture in Painter(source).sheets.items():
                path = source.resolve().parents[1] / "assets" / name
                if matches(path, picture):
                    continue
                if options.check:
                    print(f"{path} differs from {source}; run tools/art/art.py", file=sys.stderr)
                    status = 1
                else:
                    save(path, picture)
                    print(f"{path} {picture.shape[1]}x{picture.shape[0]}")
        except (SourceError, OSError, UnicodeError) as error:
            print(f"{source}: {error}" if isinstance(error, UnicodeError) else error, file=sys.stderr)
            return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
