"""Kinds, which are the language's types: how two combine, and how one is named in a message."""

from attrs import field, frozen

from orlop._base import Location, with_article
from orlop._model import DECIMAL, NOTHING, TEXT, WHOLE, Kind, ListOf, Maybe, Names, Notation, Plain

UNKNOWN = Plain("anything")
"""The kind of something already reported as wrong. It fits anywhere, so one slip is one fault."""
NO_VALUE = Plain("no value")
EMPTY_LIST = ListOf(Plain("nothing"))


@frozen
class Quoted(Names):
    """Text that can only be one of the quoted `members`, so each can be checked as a name."""

    places: tuple[Location, ...] = field(default=(), eq=False)


def quoted(text: str, where: Location) -> Quoted:
    return Quoted("text", (text,), places=(where,))


def is_whole(kind: Kind) -> bool:
    return kind in (WHOLE, UNKNOWN) or (isinstance(kind, Names) and kind.numbered)


def is_number(kind: Kind) -> bool:
    return kind == DECIMAL or is_whole(kind)


def is_text(kind: Kind) -> bool:
    return kind == TEXT or (isinstance(kind, Names) and not kind.numbered)


def present(kind: Kind) -> Kind:
    """The kind that a value has when it is not none."""
    return kind.item if isinstance(kind, Maybe) else kind


def optional(kind: Kind) -> Kind:
    return kind if isinstance(kind, Maybe) or kind in (NOTHING, UNKNOWN) else Maybe(kind)


def common(one: Kind, other: Kind) -> Kind | None:
    """The kind that can hold either, if there is one."""
    if isinstance(one, Quoted) and isinstance(other, Quoted):
        return Quoted("text", one.members + other.members, places=one.places + other.places)
    if one == other or other == UNKNOWN:
        return one
    if one == UNKNOWN:
        return other
    if NOTHING in (one, other):
        return optional(other if one == NOTHING else one)
    if isinstance(one, Maybe) or isinstance(other, Maybe):
        inner = common(present(one), present(other))
        return inner and optional(inner)
    if isinstance(one, ListOf) and isinstance(other, ListOf):
        if EMPTY_LIST in (one, other):
            return other if one == EMPTY_LIST else one
        item = common(one.item, other.item)
        return item and ListOf(item)
    for typed, known in ((one, other), (other, one)):
        if isinstance(typed, Quoted) and isinstance(known, Notation) and known.quotable:
            return known
    if is_number(one) and is_number(other):
        return DECIMAL if DECIMAL in (one, other) else WHOLE
    if is_text(one) and is_text(other):
        if isinstance(one, Quoted) or isinstance(other, Quoted):
            return other if isinstance(one, Quoted) else one
        return TEXT if TEXT in (one, other) else None
    return None


def widened(kind: Kind) -> Kind:
    """The kind of a variable that starts as this and is set again."""
    if isinstance(kind, ListOf):
        return ListOf(widened(kind.item))
    if isinstance(kind, Maybe):
        return Maybe(widened(kind.item))
    return TEXT if isinstance(kind, Quoted) else kind


def described(kind: Kind) -> str:
    if isinstance(kind, Maybe):
        return f"{described(kind.item)} or none"
    if isinstance(kind, ListOf) and kind.item == UNKNOWN:
        return "a list"
    phrases = {
        "number": "a whole number",
        "decimal": "a number with a fraction",
        "flag": "true or false",
        "text": "text",
        "none": "none",
        "no value": "no value",
    }
    return phrases.get(kind.name) or with_article(kind.name.replace("_", " "))
