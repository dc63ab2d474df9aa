"""The keys of a scenario that are simple enough for a form, from the types that read them."""

import typing
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import attrs

from orlop import InputError, Setup
from orlop._base import Items, Node, Pairs, spelt
from orlop._formats import plain_data
from orlop._model import (
    DECIMAL,
    FLAG,
    SIDE,
    TEXT,
    WHOLE,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Notation,
    RecordOf,
)
from orlop._rules import Ruleset
from orlop_apps.table.payloads.scenarios import Choice, Key, UnitForm

_PLAIN: dict[Kind, str] = {TEXT: "text", WHOLE: "whole", DECIMAL: "decimal", FLAG: "flag"}
_PAIRS = ("size", "square", "point")
"""The notations that are written as two numbers."""
_MOST_PARTS = 8


def kinds_in(ruleset: Ruleset, section: type) -> dict[str, Kind]:
    """What each of a section's own keys holds."""
    hints = typing.get_type_hints(section, include_extras=True)
    names = (name for name in attrs.fields_dict(section) if name != "origin")
    return {name: _if_given(ruleset.vocabulary.kind_of(hints[name])) for name in names}


def unit_section(ruleset: Ruleset) -> type:
    """The class that each of a scenario's units is read into."""
    match ruleset.placing and kinds_in(ruleset, ruleset.plan).get(ruleset.placing.units):
        case ListOf(RecordOf(section)):
            return section
    raise InputError(f"{ruleset.title} does not say how its scenarios put units on the map.")


def tidied(ruleset: Ruleset, node: Node, kind: Kind) -> Any:
    """As plain data, with keys, lists and pairs written in the one way that a form expects."""
    match kind, node:
        case RecordOf(section), Pairs(pairs):
            kinds = kinds_in(ruleset, section)
            named = ((spelt(key.text, kinds) or key.text, value) for key, value in pairs)
            return {key: tidied(ruleset, value, kinds.get(key, TEXT)) for key, value in named}
        case ListOf(item), Items(items):
            return [tidied(ruleset, each, item) for each in items]
        case ListOf(RecordOf() as item), Pairs():
            return [tidied(ruleset, node, item)]
        case Notation(name, read), _ if name in _PAIRS:
            with suppress(InputError):
                return [int(each) if each == int(each) else each for each in read(node)]
    return plain_data(node)


@attrs.frozen
class Forms:
    setup: Setup
    """Its rules give the entries of the tables, and keys of their own."""
    sides: Sequence[str]

    @property
    def _ruleset(self) -> Ruleset:
        return self.setup.rulebook.ruleset

    def of_scenario(self) -> list[Key]:
        limit = Key(
            path=["round_limit"], label="Round limit", kind="whole", usual=self._ruleset.round_limit
        )
        return [*self._section(self._ruleset.plan, []), limit]

    def of_unit(self) -> UnitForm | None:
        if not (placing := self._ruleset.placing):
            return None
        return UnitForm(
            noun=self._ruleset.vocabulary.unit.name,
            units=placing.units,
            model=placing.model,
            heading=placing.heading,
            headings=list(placing.headings),
            keys=list(self._section(unit_section(self._ruleset), [])),
        )

    def _section(self, section: type, path: list[str]) -> Iterator[Key]:
        fields = attrs.fields_dict(section)
        for name, kind in kinds_in(self._ruleset, section).items():
            if isinstance(kind, RecordOf) and getattr(kind.cls, "scope", None):
                yield from self._section(kind.cls, [*path, name])
            else:
                yield from self._keys([*path, name], kind, fields[name].default)
        for slot in self.setup.rulebook.known_names.keys:
            if slot.scope == getattr(section, "scope", "") and not slot.kept:
                usual = slot.start(self.setup.rulebook)
                yield from self._keys([*path, slot.name], _if_given(slot.kind), usual)

    def _keys(self, path: list[str], kind: Kind, default: Any) -> Iterator[Key]:
        """One for a simple value, one for each part of a small mapping, and none for the rest."""
        if isinstance(kind, MapOf) and not isinstance(kind.item, MapOf):
            parts = self._choices(kind.key)
            for part in parts if len(parts) <= _MOST_PARTS else ():
                for key in self._keys(path, kind.item, None):
                    label = f"{key.label}, {part.label.title() if kind.key == SIDE else part.label}"
                    yield key.model_copy(update={"path": [*path, str(part.value)], "label": label})
        elif control := self._control(kind):
            placing = self._ruleset.placing
            rivals = [keys for keys in (placing.either if placing else ()) if path[-1] in keys]
            usual = list(default) if isinstance(default, tuple) else default
            yield Key(
                path=path,
                label=" ".join(path).replace("_", " ").capitalize(),
                usual=usual if isinstance(usual, int | float | str | list) else None,
                required=default is attrs.NOTHING,
                excludes=[key for keys in rivals for key in keys if key != path[-1]],
                **control,
            )

    def _control(self, kind: Kind) -> Mapping[str, Any] | None:
        match kind:
            case Names() if choices := self._choices(kind):
                return {"kind": "side" if kind == SIDE else "choice", "choices": choices}
            case ListOf(item) if choices := self._choices(item):
                return {"kind": "choices", "choices": choices}
            case Notation(name) if name in _PAIRS or kind.quotable:
                return {"kind": "pair" if name in _PAIRS else "text"}
        return {"kind": _PLAIN[kind]} if kind in _PLAIN else None

    def _choices(self, kind: Kind) -> list[Choice]:
        if not isinstance(kind, Names):
            return []
        if names := self.sides if kind == SIDE else kind.members:
            return [Choice(value=name, label=name.replace("-", " ")) for name in names]
        rows = self.setup.rulebook.tables.get(kind.name, {})
        return [Choice(value=id, label=row.title) for id, row in rows.items()]


def _if_given(kind: Kind) -> Kind:
    return kind.item if isinstance(kind, Maybe) else kind
