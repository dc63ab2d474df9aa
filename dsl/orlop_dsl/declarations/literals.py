"""Values that are written out in full, such as `2`, `"port"` or `2 in 1..6`."""

from typing import Any

from orlop import InputError
from orlop._base import LARGEST_NUMBER, listing
from orlop_dsl.syntax.tree import Node


def literal(node: Node) -> Any:
    """The value of something written out in full."""
    match node.kind:
        case "number":
            return number(node.parts[0])
        case "negative" if node.parts[1].kind == "number":
            return -literal(node.parts[1])
        case "text":
            return node.parts[0].unquoted
        case "true" | "false" | "none":
            return {"true": True, "false": False, "none": None}[node.kind]
        case "list":
            return tuple(literal(part) for part in node.parts)
    raise InputError('This must be a plain value, such as 2, true or "port".', node.where)


def number(token: Node) -> float:
    if len(token.text) > 20 or float(token.text) > LARGEST_NUMBER:
        raise InputError(f"A number can be at most {LARGEST_NUMBER:,}.", token.where)
    return float(token.text) if "." in token.text else int(token.text)


def plain_signs(figure: str) -> str:
    """A figure copied from print, with a hyphen for any dash or minus sign."""
    return figure.translate(dict.fromkeys(map(ord, "\u2212\u2013\u2014"), "-"))


def with_limits(value: Node) -> tuple[Any, Node | None]:
    if value.kind == "member":
        return literal(value.parts[0]), value.parts[1]
    return literal(value), None


def choices_of(default: object, node: Node) -> tuple[str, ...]:
    choices = literal(node) if node.kind == "list" else None
    if not choices or not all(isinstance(choice, str) for choice in choices):
        raise InputError('Give a range, 1..6, or choices in quotes, ["calm", "rough"].', node.where)
    if default not in choices:
        raise InputError(f"The default must be {listing(choices, 'or')}.", node.where)
    return tuple(choices)
