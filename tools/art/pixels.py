"""Pictures as arrays of palette letters, and how one is laid over another."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
Mask = NDArray[np.bool_]

CLEAR = 0
DARKEN = ord("_")
LIGHTEN = ord("+")
MAX_SIDE = 4096


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8-sig").splitlines()


def read_palette(path: Path) -> tuple[Picture, Picture, Picture]:
    """Three tables indexed by letter: RGBA, the darker letter and the lighter letter."""
    rgba = np.zeros((128, 4), np.uint8)
    darker = np.full(128, DARKEN, np.uint8)
    lighter = np.full(128, LIGHTEN, np.uint8)
    for line in read_lines(path):
        if words := line.partition("#")[0].upper().split():
            letter = ord(words[0])
            rgba[letter] = [*bytes.fromhex(words[1]), 255]
            darker[letter], lighter[letter] = ord(words[2]), ord(words[3])
    rgba[DARKEN] = [*rgba[ord("K")][:3], 88]
    rgba[LIGHTEN] = [*rgba[ord("C")][:3], 56]
    return rgba, darker, lighter


RGBA, DARKER, LIGHTER = read_palette(Path(__file__).with_name("palette.txt"))


def inks(letters: str) -> Picture:
    """The codes of a run of letters, in either case; a dot is clear."""
    if not isinstance(letters, str):
        raise ValueError(f"expected colour letters, not {letters!r}")
    for letter in letters.upper():
        if letter != "." and not (letter.isascii() and RGBA[ord(letter)][3]):
            raise ValueError(f"'{letter}' is not in the palette")
    return np.array([CLEAR if letter == "." else ord(letter) for letter in letters.upper()], np.uint8)


def blank(width: float, height: float) -> Picture:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise ValueError(f"a picture's sides are 1 to {MAX_SIDE} pixels, not {width}x{height}")
    return np.zeros((int(height), int(width)), np.uint8)


def from_rows(rows: list[str]) -> Picture:
    """Short rows are clear to their right."""
    picture = blank(max(map(len, rows), default=0), len(rows))
    for y, row in enumerate(rows):
        picture[y, :len(row)] = inks(row)
    return picture


def solid(picture: Picture) -> Mask:
    """Where there is a colour, rather than nothing, shadow or glow."""
    mask: Mask = RGBA[picture, 3] == 255
    return mask


def lay(under: Picture, over: Picture, x: int = 0, y: int = 0, mode: str = "over") -> None:
    """Draws `over` on `under`, clipped. The other modes are inside, behind and erase."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + over.shape[1], under.shape[1]), min(y + over.shape[0], under.shape[0])
    if left >= right or top >= bottom:
        return
    old = under[top:bottom, left:right]
    new = over[top - y:bottom - y, left - x:right - x]
    drawn = new != CLEAR
    if mode == "erase":
        old[drawn] = CLEAR
        return
    if mode != "over":
        drawn &= solid(old) if mode == "inside" else ~solid(old)
    old[drawn] = np.select([new == DARKEN, new == LIGHTEN], [DARKER[old], LIGHTER[old]], new)[drawn]


def moved(picture: Picture, dx: int, dy: int) -> Picture:
    result = np.zeros_like(picture)
    height, width = picture.shape
    if abs(dx) < width and abs(dy) < height:
        kept = picture[max(-dy, 0):height - max(dy, 0), max(-dx, 0):width - max(dx, 0)]
        result[max(dy, 0):height + min(dy, 0), max(dx, 0):width + min(dx, 0)] = kept
    return result
