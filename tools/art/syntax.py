"""Reads an art source into a tree of commands, and works out the expressions in them."""

import ast
import operator
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Callable, Mapping

from pixels import read_lines

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod, ast.USub: operator.neg,
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.Gt: operator.gt,
    ast.LtE: operator.le, ast.GtE: operator.ge,
}


class SourceError(Exception):
    """A mistake in a source, with its file and line."""


@dataclass
class Command:
    place: str
    words: list[str]
    body: list["Command"] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)


def parse_line(text: str, place: str) -> tuple[list[Command], Command]:
    """`a ; b : c ; d` is a, then b with c and d as its body. Also gives the last command on the line."""
    head, colon, rest = text.partition(" : ")
    commands = [Command(place, words) for part in head.split(";") if (words := part.split())]
    if not commands:
        raise SourceError(f"{place}: expected a command")
    last = commands[-1]
    if colon:
        commands[-1].body, last = parse_line(rest, place)
    return commands, last


def parse(path: Path) -> list[Command]:
    root = Command(str(path), [])
    open_blocks = [(-1, root)]
    for number, raw in enumerate(read_lines(path), 1):
        line = raw.partition("#")[0].expandtabs(2).rstrip()
        if not (text := line.lstrip()):
            continue
        indent = len(line) - len(text)
        while open_blocks[-1][0] >= indent:
            open_blocks.pop()
        parent = open_blocks[-1][1]
        if not text.startswith("|"):
            commands, last = parse_line(text, f"{path}:{number}")
            parent.body += commands
            open_blocks.append((indent, last))
        elif parent is root:
            raise SourceError(f"{path}:{number}: a row of pixels must be indented under `part` or `grid`")
        else:
            parent.rows += [row.strip() for row in text[1:].split("|")]
    return root.body


@cache
def expression(word: str) -> ast.expr:
    try:
        return ast.parse(word, mode="eval").body
    except SyntaxError:
        raise ValueError(f"cannot read '{word}'") from None


def evaluate(word: str, names: Mapping[str, Any]) -> Any:
    """A word in capitals is a run of colours; anything else is arithmetic, written as in Python."""
    return word if re.fullmatch(r"[A-Z_+.]+", word) else value(expression(word), names)


def value(node: ast.expr, names: Mapping[str, Any]) -> Any:
    match node:
        case ast.Constant(constant):
            return constant
        case ast.Name(name) if name.isupper():
            return name
        case ast.Name(name):
            if name not in names:
                raise ValueError(f"unknown name '{name}'")
            return names[name]
        case ast.Tuple(items):
            return tuple(value(item, names) for item in items)
        case ast.Subscript(items, index):
            return value(items, names)[int(value(index, names))]
        case ast.Call(function, arguments):
            return value(function, names)(*(value(argument, names) for argument in arguments))
        case ast.UnaryOp(op, operand) if type(op) in OPERATORS:
            return OPERATORS[type(op)](value(operand, names))
        case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if type(op) in OPERATORS:
            return OPERATORS[type(op)](value(left, names), value(right, names))
    raise ValueError(f"cannot work out '{ast.unparse(node)}'")
