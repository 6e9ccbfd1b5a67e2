"""Asks the desktop build of a game or example for its title and its picture."""

import subprocess
from pathlib import Path

PICTURE_TICK = 100


def title_from_help(program: Path) -> str:
    usage = subprocess.run([program, "--help"], check=True, capture_output=True, encoding="utf-8").stdout
    return usage.strip().partition("\n")[0]


def take_picture(program: Path, picture: Path, renderer: str = "cpu") -> None:
    subprocess.run([program, "--headless", "--renderer", renderer, "--ticks", str(PICTURE_TICK),
                    "--screenshot", picture], check=True, stdout=subprocess.DEVNULL)
