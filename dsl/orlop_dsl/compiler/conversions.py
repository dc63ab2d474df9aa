"""Checking that a value is of the kind that is needed, and that quoted names exist."""

from attrs import evolve

from orlop import InputError
from orlop._base import Scalar, slug, suggest
from orlop._model import DECIMAL, NOTHING, SIDE, TEXT, WHOLE, Kind, ListOf, Maybe, Names, Notation
from orlop_dsl.compiler.scope import Code, Context
from orlop_dsl.declarations.kinds import (
    EMPTY_LIST,
    UNKNOWN,
    Quoted,
    common,
    described,
    is_number,
    is_text,
    is_whole,
    present,
)
from orlop_dsl.syntax.tree import Node


def written(node: Node) -> str:
    """A node as its author wrote it, as far as its first line goes."""
    where = node.where
    row = where.source.rows[where.line - 1]
    return row[where.column - 1 : where.column - 1 + min(where.width, 60)]


def not_none(code: Code, node: Node) -> Code:
    """A value that is checked, in play, not to be none."""
    if not isinstance(code.kind, Maybe):
        return code
    return Code(f"some({code.text}, {written(node)!r})", code.kind.item, code.cost + 3)


def convert(context: Context, code: Code, wanted: Kind, node: Node, message_start: str) -> Code:
    """The value as `wanted`, or an error. `message_start` starts the message: "'inflict' needs"."""
    text = _converted(context, code.text, code.kind, wanted, node)
    if text is None:
        hint = ""
        if present(wanted) == WHOLE and present(code.kind) == DECIMAL:
            hint = " Use round_down() or round_up()."
        elif isinstance(present(wanted), ListOf) and not isinstance(code.kind, ListOf):
            hint = " Put it in square brackets to make a list of one."
        raise InputError(
            f"{message_start} {described(wanted)}, but this is {described(code.kind)}.{hint}",
            node.where,
        )
    if text == code.text:
        return evolve(code, kind=wanted)
    return Code(text, wanted, code.cost + 5)


def comparable(context: Context, one: Code, other: Code, node: Node) -> Kind:
    """The kind that two values share. A quoted name that could never match is an error."""
    shared = common(one.kind, other.kind)
    if shared is None:
        raise InputError(
            f"This compares {described(one.kind)} with {described(other.kind)}, "
            "which can never be the same.",
            node.where,
        )
    for mine, theirs in ((one, other), (other, one)):
        typed, known = _innermost(mine.kind), _innermost(theirs.kind)
        # Of two quoted kinds, the one written out here is checked against the one worked out.
        judged = not isinstance(known, Quoted) or (mine.constant and not theirs.constant)
        if isinstance(typed, Quoted) and isinstance(known, Names) and judged:
            _check_names(context, typed, known, for_use=False)
        elif isinstance(typed, Quoted) and isinstance(known, Notation):
            _check_notation(typed, known)
    return shared


def _check_notation(typed: Quoted, notation: Notation) -> None:
    for text, where in zip(typed.members, typed.places, strict=True):
        notation.read(Scalar(text, where))


def _innermost(kind: Kind) -> Kind:
    return _innermost(kind.item) if isinstance(kind, Maybe | ListOf) else kind


def _converted(context: Context, text: str, kind: Kind, wanted: Kind, node: Node) -> str | None:
    if (
        kind == wanted
        or UNKNOWN in (kind, wanted)
        or (kind == EMPTY_LIST and isinstance(wanted, ListOf))
    ):
        return text
    if isinstance(wanted, Maybe):
        if kind == NOTHING:
            return text
        if not isinstance(kind, Maybe):
            return _converted(context, text, kind, wanted.item, node)
        name = context.fresh("x")
        inner = _converted(context, name, kind.item, wanted.item, node)
        if inner in (None, name):
            return inner and text
        return f"(lambda {name}: None if {name} is None else {inner})({text})"
    if isinstance(kind, Maybe):
        return _converted(context, f"some({text}, {written(node)!r})", kind.item, wanted, node)
    if isinstance(kind, ListOf) and isinstance(wanted, ListOf):
        name = context.fresh("x")
        inner = _converted(context, name, kind.item, wanted.item, node)
        if inner in (None, name):
            return inner and text
        return f"[{inner} for {name} in paid(b, {text}, 5)]"
    if isinstance(kind, Quoted) and isinstance(wanted, Names) and not wanted.numbered:
        _check_names(context, kind, wanted, for_use=True)
        return f"a_side(b, {text})" if wanted == SIDE else text
    if isinstance(kind, Quoted) and isinstance(wanted, Notation) and wanted.quotable:
        _check_notation(kind, wanted)
        return text
    if isinstance(wanted, Names) and wanted.numbered and is_whole(kind):
        return f"an_entry(b, {wanted.name!r}, {text})"
    fits = [(WHOLE, is_whole), (DECIMAL, is_number), (TEXT, is_text)]
    return text if any(wanted == plain and test(kind) for plain, test in fits) else None


def _check_names(context: Context, typed: Quoted, kind: Names, for_use: bool) -> None:
    """A rule can compare with any installed rule's name, but use only those sure to be there."""
    library = context.library
    for text, where in zip(typed.members, typed.places, strict=True):
        if kind == SIDE:
            if text != slug(text):
                raise InputError(f"A side is written in lower case: '{slug(text)}'.", where)
            context.findings.sides.append((text, where, for_use))
            continue
        owners = dict.fromkeys(kind.members) if kind.members else library.entries(kind.name)
        if text not in owners:
            if library.allows_missing_rules and not for_use and not kind.members:
                continue
            meant = _alias(context, kind, text)
            hint = f" Did you mean '{meant}'?" if meant else suggest(text, owners)
            name = "choice" if isinstance(kind, Quoted) else kind.name.replace("_", " ")
            raise InputError(f"There is no {name} called '{text}'.{hint}", where)
        if (
            for_use
            and kind.name in library.tables
            and not is_always_there(context, kind.name, text)
        ):
            raise InputError(
                f"The {kind.name} '{text}' comes from the rule '{owners[text]}'. "
                f"Add the line 'requires {owners[text]}'.",
                where,
            )


def is_always_there(context: Context, catalogue: str, id: object) -> bool:
    """Whether an entry is there in every game that this rule is on in."""
    library = context.library
    rules = {rule.id for rule in (context.rule, *context.required)}
    added = (each for each in library.additions() if each.rule in rules)
    return id in library.tables[catalogue] or any(
        (each.catalogue, each.id) == (catalogue, id) for each in added
    )


def _alias(context: Context, kind: Names, text: str) -> str | None:
    rows = context.library.tables.get(kind.name, {})
    aliases = {slug(alias): id for id, row in rows.items() for alias in row.aliases}
    return (aliases | dict(kind.aliases)).get(slug(text))
