"""Shapes, flat in one colour or lit from the top left in a ramp: dark, base, light and perhaps a glint."""

import math
from typing import Callable

import numpy as np
from numpy.typing import NDArray

from pixels import CLEAR, Mask, Picture, blank, inks, moved

Floats = NDArray[np.float64]
Patch = tuple[Picture, int, int]  # A picture and where its top left corner goes.

DITHER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def whole(value: float) -> int:
    return math.floor(value + 0.5)


def centres(left: float, top: float, right: float, bottom: float) -> tuple[Floats, Floats, int, int]:
    """The centres of the pixels that cover a box, and the first one's corner."""
    x, y = math.floor(left), math.floor(top)
    ys, xs = np.indices(blank(max(math.ceil(right) - x, 1), max(math.ceil(bottom) - y, 1)).shape)
    return xs + x + 0.5, ys + y + 0.5, x, y


def paint(ramp: str, mask: Mask, level: NDArray[np.int64]) -> Picture:
    colours = inks(ramp)
    return np.where(mask, colours[np.minimum(level, len(colours) - 1)], CLEAR).astype(np.uint8)


def rounded(ramp: str, nx: Floats, ny: Floats) -> Picture:
    """Lights a surface whose normal is (nx, ny, towards the viewer)."""
    flat = nx * nx + ny * ny
    light = -0.45 * nx - 0.6 * ny + 0.66 * np.sqrt(np.maximum(1 - flat, 0))
    return paint(ramp, flat <= 1, np.digitize(light, [0.3, 0.86, 0.975]))


def bevelled(ramp: str, mask: Mask) -> Picture:
    cover = mask.astype(np.uint8)
    level = np.ones(mask.shape, np.int64)
    level[(moved(cover, 1, 0) & moved(cover, 0, 1)) == 0] = 2
    level[(moved(cover, -1, 0) & moved(cover, 0, -1)) == 0] = 0
    return paint(ramp, mask, level)


def rect(ramp: str, x: float, y: float, width: float, height: float, radius: float = 0) -> Patch:
    width, height = whole(width), whole(height)
    xs, ys, _, _ = centres(0, 0, width, height)
    dx = np.maximum(np.abs(xs - width / 2) - (width / 2 - radius), 0)
    dy = np.maximum(np.abs(ys - height / 2) - (height / 2 - radius), 0)
    return bevelled(ramp, dx * dx + dy * dy <= radius * radius), whole(x), whole(y)


def oval(ramp: str, x: float, y: float, rx: float, ry: float = 0) -> Patch:
    """Centred on (x, y); a circle if there is one radius."""
    rx, ry = max(rx, 0.01), max(ry or rx, 0.01)
    xs, ys, left, top = centres(x - rx, y - ry, x + rx, y + ry)
    return rounded(ramp, (xs - x) / rx, (ys - y) / ry), left, top


def limb(ramp: str, x0: float, y0: float, r0: float, x1: float, y1: float, r1: float) -> Patch:
    """Two circles and all that lies between them."""
    reach = max(r0, r1)
    xs, ys, left, top = centres(min(x0, x1) - reach, min(y0, y1) - reach,
                                max(x0, x1) + reach, max(y0, y1) + reach)
    dx, dy = x1 - x0, y1 - y0
    along = np.clip(((xs - x0) * dx + (ys - y0) * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
    radius = np.maximum(r0 + (r1 - r0) * along, 0.01)
    return rounded(ramp, (xs - x0 - dx * along) / radius, (ys - y0 - dy * along) / radius), left, top


def pairs(numbers: tuple[float, ...]) -> list[tuple[float, float]]:
    if not numbers or len(numbers) % 2:
        raise ValueError("points come as pairs of x and y")
    return list(zip(numbers[::2], numbers[1::2]))


def poly(ramp: str, *numbers: float) -> Patch:
    points = pairs(numbers)
    xs, ys, left, top = centres(min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2]))
    mask = np.zeros(xs.shape, np.bool_)
    for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1]):
        if y0 != y1:
            mask ^= ((ys < y0) != (ys < y1)) & (xs < x0 + (ys - y0) * (x1 - x0) / (y1 - y0))
    return bevelled(ramp, mask), left, top


def dots(colour: str, *numbers: float) -> Patch:
    xs, ys = np.array([(whole(x), whole(y)) for x, y in pairs(numbers)]).T
    picture = blank(np.ptp(xs) + 1, np.ptp(ys) + 1)
    picture[ys - ys.min(), xs - xs.min()] = inks(colour)[0]
    return picture, int(xs.min()), int(ys.min())


def line(colour: str, *numbers: float) -> Patch:
    points = [(whole(x), whole(y)) for x, y in pairs(numbers)]
    path: list[float] = []
    for (x0, y0), (x1, y1) in zip(points, points[1:]):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            path += [x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps]
    return dots(colour, *path)


def fade(colours: str, x: int, y: int, width: int, height: int, blend: float = 0.4) -> Patch:
    """Bands from top to bottom; `blend` is the share of each band that is dithered into the next."""
    ys, xs = np.indices(blank(width, height).shape)
    level = (ys + 0.5) * len(colours) / height + (DITHER[ys % 4, xs % 4] - 0.5) * blend
    return inks(colours)[np.clip(level, 0, len(colours) - 1).astype(np.int64)], whole(x), whole(y)


SHAPES: dict[str, Callable[..., Patch]] = {
    "rect": rect, "oval": oval, "limb": limb, "poly": poly, "dots": dots, "line": line, "fade": fade,
}
