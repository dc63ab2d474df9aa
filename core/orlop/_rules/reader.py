"""Reading a document's text as the types that a schema expects."""

import re
import typing
from collections.abc import Collection, Iterable, Mapping
from functools import cache

import attrs
from attrs import Factory, define, field, frozen

from orlop._base import (
    InputError,
    Items,
    Location,
    Node,
    Pairs,
    RuleValue,
    Scalar,
    as_pairs,
    listing,
    slug,
    spelt,
    suggest,
    with_article,
)
from orlop._model import (
    DECIMAL,
    FLAG,
    SIDE,
    WHOLE,
    Entity,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Notation,
    RecordOf,
)
from orlop._rules.catalogues import RowId, Rows
from orlop._rules.slots import Slot
from orlop._rules.vocabulary import Vocabulary

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@frozen
class Origin:
    """Where a section came from, and what rules' own keys it held."""

    node: Pairs = Pairs(())
    rule_keys: Mapping[str, RuleValue] = Factory(dict)

    def of(self, key: str) -> Location | None:
        """The location of a key's value, or else of the section."""
        return (self.node.get(key) or self.node).where


@frozen(kw_only=True)
class Section:
    """A part of a scenario. `scope` is the name under which rules add keys to it."""

    scope: typing.ClassVar[str] = ""
    vital: typing.ClassVar[tuple[str, ...]] = ()
    """Optional keys that the section cannot do without once they are given.

    If one names something from a switched-off rule, the whole section is left out.
    """
    origin: Origin = field(default=Origin(), eq=False, repr=False)


@frozen
class KnownNames:
    """The table entries and extra keys that a file may name, under the rules in force."""

    tables: Mapping[str, Rows] = Factory(dict)
    keys: Collection[Slot] = ()
    absent: Mapping[tuple[str, str], str] = Factory(dict)
    """For a catalogue and id, or a scope and key: the rule that has it but is not in force."""
    switched_off: Collection[str] = ()


class RuleNotOn(InputError):
    """A name or a key that belongs to a `rule` which is not in force."""

    rule: str


class UnknownKey(InputError):
    """A key that is none of those `known` in its section."""

    key: str
    known: list[str]


class _LeftOut(Exception):
    """A value belongs to a switched-off rule. The nearest optional key or list item is dropped."""


@define
class Reader:
    """Turns a document's nodes into values of the kinds that are asked for."""

    vocabulary: Vocabulary
    known_names: KnownNames = KnownNames()
    left_out: dict[str, list[str]] = Factory(dict)
    """What was left out, by the switched-off rule that it belongs to."""
    references: list[tuple[Kind, Scalar]] = Factory(list)
    """The units and sides that rules' keys name, which can only be checked later."""

    def read(self, node: Node, kind: Kind, also: Collection[str] = ()) -> RuleValue:
        """`also` names the keys of this section that someone else reads."""
        match kind:
            case Maybe(item):
                return None if isinstance(node, Scalar) and node.empty else self.read(node, item)
            case Notation():
                return kind.read(node)
            case RecordOf(cls):
                return self._record(as_pairs(node), cls, also)
            case ListOf(item):
                return tuple(self._present(_items(node, item), item))
            case MapOf(key, item):
                return {self.read(k, key): self.read(v, item) for k, v in as_pairs(node).pairs}
        if not isinstance(node, Scalar) or node.empty:
            raise InputError(f"Expected {_described(kind)} here.", node.where)
        if isinstance(kind, Entity) or kind == SIDE:
            self.references.append((kind, node))
            return slug(node.text) if kind == SIDE else node.text
        if isinstance(kind, Names):
            return self._name(node, kind)
        return _plain(node, kind)

    def _present(self, nodes: Iterable[Node], kind: Kind) -> Iterable[object]:
        for node in nodes:
            try:
                yield self.read(node, kind)
            except _LeftOut:
                continue

    def _name(self, node: Scalar, kind: Names) -> object:
        rows = {} if kind.members else self.known_names.tables.get(kind.name, {})
        aliases = {alias: id for id, row in rows.items() for alias in row.aliases}
        aliases |= kind.aliases
        names: Collection[RowId] = kind.members or rows.keys()
        typed = _plain(node, WHOLE) if kind.numbered else node.text
        if (name := spelt(typed, names)) is not None:
            return name
        if alias := spelt(typed, aliases):
            return aliases[alias]
        self._refuse_if_absent(kind.name, node, f"the {kind.name} '{node.text}'")
        others = [name for owner, name in self.known_names.absent if owner == kind.name]
        hint = suggest(node.text, [*names, *others])
        raise InputError(f"There is no {kind.name} called '{node.text}'.{hint}", node.where)

    def _record(self, node: Pairs, cls: type, also: Collection[str]) -> object:
        fields, hints = _schema(cls)
        scope = getattr(cls, "scope", "")
        slots = {slot.name: slot for slot in self.known_names.keys if slot.scope == scope}
        values: dict[str, object] = {}
        rule_keys: dict[str, object] = {}
        for key, value in node.without(*also).pairs:
            name = spelt(key.text, fields)
            needed = name is not None and fields[name].default is attrs.NOTHING
            vital = needed or name in getattr(cls, "vital", ())
            try:
                if name is None:
                    slot = self._slot(key, scope, slots, [*fields, *also])
                    rule_keys[slot.key] = self.read(value, slot.kind)
                elif needed or not (isinstance(value, Scalar) and value.empty):
                    values[name] = self.read(value, self.vocabulary.kind_of(hints[name]))
            except _LeftOut:
                if vital:
                    raise
        required = [name for name, each in fields.items() if each.default is attrs.NOTHING]
        if missing := [f"'{name}'" for name in required if name not in values]:
            raise InputError(f"This needs {listing(missing)}.", node.where)
        if issubclass(cls, Section):
            values["origin"] = Origin(node, rule_keys)
        try:
            return cls(**values)
        except ValueError as error:
            # An attrs validator's message begins with its field's name.
            message = str(error.args[0])
            pairs = (pair for pair in node.pairs if message.startswith(f"'{pair[0].text}' "))
            where = next((value.where for _, value in pairs), node.where)
            raise InputError(f"This cannot be: {message}.", where) from None

    def _slot(self, key: Scalar, scope: str, slots: Mapping[str, Slot], own: list[str]) -> Slot:
        if name := spelt(key.text, slots):
            return slots[name]
        self._refuse_if_absent(f"{scope} key", key, f"the key '{key.text}'")
        others = [name for owner, name in self.known_names.absent if owner == f"{scope} key"]
        known = [*own, *slots, *others]
        hint = suggest(key.text, known)
        fault = UnknownKey(f"There is no key called '{key.text}' here.{hint}", key.where)
        fault.key, fault.known = key.text, known
        raise fault

    def _refuse_if_absent(self, owner: str, node: Scalar, what: str) -> None:
        rule = self.known_names.absent.get((owner, slug(node.text)))
        if rule in self.known_names.switched_off:
            self.left_out.setdefault(str(rule), []).append(what)
            raise _LeftOut
        if rule:
            lack = f"{what[0].upper()}{what[1:]} belongs to the rule '{rule}', which is not on."
            fault = RuleNotOn(
                f"{lack} Switch it on, or add it to the scenario's 'rules'.",
                node.where,
                for_commands=f"{lack} Add it to 'rules', or pass --rule {rule}.",
            )
            fault.rule = rule
            raise fault


@cache
def _schema(cls: type) -> tuple[dict[str, "attrs.Attribute[object]"], dict[str, object]]:
    fields = {each.name: each for each in attrs.fields(cls) if each.name != "origin"}
    return fields, typing.get_type_hints(cls, include_extras=True)


def _items(node: Node, kind: Kind) -> Iterable[Node]:
    """A list's items. One item needs no brackets, and neither do names with commas between."""
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Pairs):
        return [node]
    if node.empty:
        return []
    if node.quoted or (isinstance(kind, Notation) and kind.name != "anything"):
        return [node]
    return [Scalar(part.strip(), node.where) for part in node.text.split(",")]


def _plain(node: Scalar, kind: Kind) -> object:
    text = node.text
    if kind == WHOLE and re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        return int(text)
    if kind == DECIMAL and re.fullmatch(r"[-+]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)", text):
        return float(text)
    if kind == FLAG and text.lower() in _FLAGS:
        return _FLAGS[text.lower()]
    if kind in (WHOLE, DECIMAL, FLAG):
        raise InputError(f"Expected {_described(kind)}, not '{text}'.", node.where)
    return text


def _described(kind: Kind) -> str:
    words: dict[Kind, str] = {WHOLE: "a whole number", DECIMAL: "a number", FLAG: "true or false"}
    return words.get(kind) or ("some text" if kind.name == "text" else with_article(kind.name))
