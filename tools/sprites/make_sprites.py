#!/usr/bin/python3
"""Writes the examples' Aseprite file and sprite sheet, from the platformer's pictures."""

import json
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw  # type: ignore[import]

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "games/platformer/assets"
OUTPUT = ROOT / "examples/assets"

FORWARD, PING_PONG = 0, 2
NORMAL, MULTIPLY = 0, 1
FOX = 24


@dataclass
class Tag:
    name: str
    row: int
    milliseconds: list[int]
    direction: int = FORWARD
    repeats: int = 0


FOX_TAGS = [
    Tag("idle", 0, [400, 140, 140, 240], PING_PONG),
    Tag("run", 1, [70] * 6),
    Tag("cheer", 5, [110] * 4, repeats=2),
]


def cell(picture: str, side: int, column: int, row: int = 0) -> Image.Image:
    sheet = Image.open(PICTURES / picture).convert("RGBA")
    return sheet.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))


def trim(picture: Image.Image) -> tuple[int, int, Image.Image]:
    box = picture.getchannel("A").getbbox()
    assert box, "the picture is empty"
    return box[0], box[1], picture.crop(box)


def text(value: str) -> bytes:
    return struct.pack("<H", len(value)) + value.encode()


def chunk(kind: int, body: bytes) -> bytes:
    return struct.pack("<IH", len(body) + 6, kind) + body


def layer(name: str, blend: int, opacity: int) -> bytes:
    visible_and_editable = 3
    return chunk(0x2004, struct.pack("<6HB3x", visible_and_editable, 0, 0, 0, 0, blend, opacity) + text(name))


def cel(index: int, picture: Image.Image, linked: bool = False) -> bytes:
    x, y, used = trim(picture)
    head = struct.pack("<HhhBH7x", index, x, y, 255, 1 if linked else 2)
    if linked:
        return chunk(0x2005, head + struct.pack("<H", 0))
    return chunk(0x2005, head + struct.pack("<HH", *used.size) + zlib.compress(used.tobytes()))


def tags_chunk() -> bytes:
    body, first = struct.pack("<H8x", len(FOX_TAGS)), 0
    for tag in FOX_TAGS:
        last = first + len(tag.milliseconds) - 1
        body += struct.pack("<HHBH10x", first, last, tag.direction, tag.repeats) + text(tag.name)
        first = last + 1
    return chunk(0x2018, body)


def body_slice() -> bytes:
    """A hit box whose pivot is between the feet."""
    has_pivot = 2
    key = struct.pack("<7i", 0, 7, 6, 10, 18, 5, 18)
    return chunk(0x2022, struct.pack("<II4x", 1, has_pivot) + text("body") + key)


def fox_file() -> bytes:
    size = (FOX, FOX + 2)
    shadow = Image.new("RGBA", size)
    ImageDraw.Draw(shadow).ellipse((4, FOX - 3, FOX - 5, FOX + 1), fill=(24, 20, 37, 255))
    frames: list[bytes] = []
    for tag in FOX_TAGS:
        for column, milliseconds in enumerate(tag.milliseconds):
            chunks = [cel(0, shadow, linked=bool(frames)), cel(1, cell("hero.png", FOX, column, tag.row))]
            if not frames:
                layers = [layer("shadow", MULTIPLY, 90), layer("fox", NORMAL, 255)]
                chunks = [*layers, tags_chunk(), body_slice(), *chunks]
            body = b"".join(chunks)
            head = struct.pack("<IHHH2xI", len(body) + 16, 0xF1FA, len(chunks), milliseconds, len(chunks))
            frames.append(head + body)
    body = b"".join(frames)
    return struct.pack("<I5HIH108x", len(body) + 128, 0xA5E0, len(frames), *size, 32, 1, 100) + body


def write_bug_sheet() -> None:
    """In TexturePacker's hash format: trimmed, and turned clockwise where that takes less width."""
    side = 16
    page = Image.new("RGBA", (10 * side, side))
    frames: dict[str, object] = {}
    animations: dict[str, list[str]] = {}
    left = 0
    for bug, action in (("beetle", "walk"), ("wasp", "fly")):
        names = [f"{bug}_{action}_{index}.png" for index in range(4)]
        animations[f"{bug}_{action}"] = names
        for column, name in enumerate([*names, f"{bug}_flat.png"]):
            x, y, used = trim(cell(f"{bug}.png", side, column))
            rotated = used.width > used.height
            stored = used.rotate(-90, expand=True) if rotated else used
            page.paste(stored, (left, 0))
            frames[name] = {
                "frame": {"x": left, "y": 0, "w": used.width, "h": used.height},
                "rotated": rotated,
                "trimmed": used.size != (side, side),
                "spriteSourceSize": {"x": x, "y": y, "w": used.width, "h": used.height},
                "sourceSize": {"w": side, "h": side},
            }
            left += stored.width
    page.crop((0, 0, left, side)).save(OUTPUT / "bugs.png", optimize=True)
    meta = {"image": "bugs.png", "format": "RGBA8888", "size": {"w": left, "h": side}, "scale": "1"}
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(frame)}" for name, frame in frames.items())
    rest = f'"animations": {json.dumps(animations)},\n"meta": {json.dumps(meta)}'
    (OUTPUT / "bugs.json").write_text(f'{{"frames": {{\n{lines}\n}},\n{rest}}}\n')


if __name__ == "__main__":
    (OUTPUT / "fox.aseprite").write_bytes(fox_file())
    write_bug_sheet()
