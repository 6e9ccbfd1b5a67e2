"""Filters: each takes a picture and gives a new one."""

import math
from typing import Callable

import numpy as np

from pixels import CLEAR, DARKER, LIGHTER, Picture, blank, inks, lay, moved, solid
from shapes import DITHER, Floats, whole


def flip(picture: Picture) -> Picture:
    return picture[:, ::-1].copy()


def turn(picture: Picture, quarters: int) -> Picture:
    return np.rot90(picture, -quarters).copy()


def mirror(picture: Picture) -> Picture:
    """Twice as wide: the picture and then its reflection."""
    return np.hstack([picture, flip(picture)])


def shift(picture: Picture, dx: float, dy: float) -> Picture:
    return moved(picture, whole(dx), whole(dy))


def crop(picture: Picture, x: int, y: int, width: int, height: int) -> Picture:
    result = blank(width, height)
    lay(result, picture, -x, -y)
    return result


def sample(picture: Picture, xs: Floats, ys: Floats) -> Picture:
    """The pixels at these places; clear outside the picture."""
    rows = np.floor(np.clip(ys, -1, picture.shape[0])).astype(np.int64)
    columns = np.floor(np.clip(xs, -1, picture.shape[1])).astype(np.int64)
    result: Picture = np.pad(picture, 1)[rows + 1, columns + 1]
    return result


def resize(picture: Picture, width: float, height: float) -> Picture:
    rows, columns = np.indices(blank(whole(width), whole(height)).shape) + 0.5
    return sample(picture, columns * picture.shape[1] / whole(width), rows * picture.shape[0] / whole(height))


def scale(picture: Picture, factor: float) -> Picture:
    return resize(picture, picture.shape[1] * factor, picture.shape[0] * factor)


def smooth(picture: Picture) -> Picture:
    """Twice the size, with stair steps halved rather than doubled."""
    result = scale(picture, 2)
    across = moved(picture, 1, 0), moved(picture, -1, 0)
    along = moved(picture, 0, 1), moved(picture, 0, -1)
    for y in (0, 1):
        for x in (0, 1):
            corner = (across[x] == along[y]) & (across[0] != across[1]) & (along[0] != along[1])
            result[y::2, x::2][corner] = across[x][corner]
    return result


def rotate(picture: Picture, degrees: float, x: float, y: float) -> Picture:
    """Clockwise about (x, y). Sampling a smoothed copy keeps thin lines whole."""
    cos, sin = round(math.cos(math.radians(degrees)), 9), round(math.sin(math.radians(degrees)), 9)
    ys, xs = np.indices(picture.shape) + 0.5
    return sample(smooth(smooth(picture)), (x + (xs - x) * cos + (ys - y) * sin) * 4,
                  (y - (xs - x) * sin + (ys - y) * cos) * 4)


def swap(picture: Picture, old: str, new: str) -> Picture:
    if len(old) != len(new):
        raise ValueError(f"swap needs as many new colours as old ones: '{old}' and '{new}'")
    table = np.arange(128, dtype=np.uint8)
    table[inks(old)] = inks(new)
    return table[picture]


def tint(picture: Picture, colour: str) -> Picture:
    return np.where(solid(picture), inks(colour)[0], picture).astype(np.uint8)


def shadow(picture: Picture, dx: int, dy: int, colour: str = "_") -> Picture:
    result = picture.copy()
    result[solid(moved(picture, dx, dy)) & ~solid(picture)] = inks(colour)[0]
    return result


def outline(picture: Picture, colour: str = "K") -> Picture:
    result = picture.copy()
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        result[solid(moved(picture, dx, dy)) & ~solid(picture)] = inks(colour)[0]
    return result


def shade(picture: Picture, depth: int = 1) -> Picture:
    """Lightens the top left rim of the silhouette and darkens `depth` pixels at its bottom right."""
    lit = solid(picture) & ~solid(moved(picture, 1, 1))
    dark = solid(picture) & ~solid(moved(picture, -depth, -depth))
    return np.select([dark, lit], [DARKER[picture], LIGHTER[picture]], picture).astype(np.uint8)


def dither(picture: Picture, kept: float) -> Picture:
    ys, xs = np.indices(picture.shape)
    return np.where(DITHER[ys % 4, xs % 4] < kept, picture, CLEAR).astype(np.uint8)


FILTERS: dict[str, Callable[..., Picture]] = {
    "flip": flip, "turn": turn, "mirror": mirror, "shift": shift, "crop": crop, "resize": resize,
    "scale": scale, "smooth": smooth, "rotate": rotate, "swap": swap, "tint": tint, "shadow": shadow,
    "outline": outline, "shade": shade, "dither": dither,
}
