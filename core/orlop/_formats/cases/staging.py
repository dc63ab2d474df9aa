"""A case for a family of games, which each member stages in its own terms."""

import typing
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import attrs
from attrs import frozen

from orlop._base import (
    InputError,
    Items,
    Location,
    Node,
    Pairs,
    Scalar,
    as_pairs,
    listing,
    spelt,
    suggest,
)
from orlop._model import RecordOf
from orlop._registry import Registry
from orlop._rules import Family, Reader, Ruleset, Section, Staging, UnknownKey

_STAGED_BY_THE_GAME = ("phases", "scenario")
_USUAL_KEYS = ("rounds", "orders", "dice", "expect", "params")


@frozen
class Staged:
    game: Ruleset
    document: Pairs
    """The case, with the game's own scenario in place of the family's keys."""
    family_keys: tuple[str, ...]
    stage: Callable[[], Staging]
    """Gives a new one for each run, since a staging may keep count of what happens."""
    choices: Mapping[Location | None, tuple[str, ...]]
    """By the place of each key that is left for the game to read: the family's keys there."""

    def reworded(self, fault: UnknownKey) -> InputError:
        """The fault with the family's keys for its choices, so that every game words it alike."""
        if not (keys := self.choices.get(fault.where)):
            return fault
        hint = suggest(fault.key, [*keys, *fault.known], or_list=False) or (
            f" In an example for several games, the choices include {listing(keys)}."
        )
        return InputError(f"There is no key called '{fault.key}' here.{hint}", fault.where)


def family_of(document: Pairs, registry: Registry) -> Ruleset | None:
    """The family that a case names as its `ruleset`, if it does not name a game."""
    name = document.get("ruleset")
    text = name.text if isinstance(name, Scalar) else ""
    if spelt(text, list(registry.rulesets)) or not spelt(text, list(registry.families)):
        return None
    return registry.ruleset_or_family(text)


def staged_in_each_game(document: Pairs, shared: Ruleset, registry: Registry) -> Iterator[Staged]:
    [family] = shared.families
    if family.example is None:
        raise InputError(
            f"{family.title} has no form of example for all its games. Name one as the 'ruleset'.",
            document.where,
        )
    for key in _STAGED_BY_THE_GAME:
        if node := document.get(key):
            raise InputError(
                f"An example for several games cannot have '{key}'. Name one as the 'ruleset'.",
                node.where,
            )
    units = f"{family.vocabulary.unit.name}s"
    ours, theirs = _parted(document.without("ruleset", "games"), family.example)
    listed = ours.get(units)
    entry_class = typing.get_args(typing.get_type_hints(family.example)[units])[0]
    entries = [_parted(as_pairs(each), entry_class) for each in _items(listed)]
    if listed:
        ours = _with(ours, units, Items(tuple(own for own, _ in entries), listed.where))
    example = Reader(family.vocabulary).read(ours, RecordOf(family.example))
    keys = ("games", *(key for key in _keys(family.example) if key != units))
    choices = {key.where: (*_keys(family.example), *_USUAL_KEYS) for key, _ in theirs.pairs}
    choices |= {key.where: _keys(entry_class) for _, rest in entries for key, _ in rest.pairs}
    for game in _games(document, family, registry.games_of(shared), registry):
        if family not in game.stages:
            raise InputError(f"{game.title} cannot stage an example for {family.id}.", ours.where)
        stage = partial(game.stages[family], example)
        if (staging := stage()) is None:
            continue
        placed = tuple(
            rest.over(as_pairs(_node(entry, own.where)))
            for (own, rest), entry in zip(entries, staging.units, strict=True)
        )
        scenario = as_pairs(_node({"ruleset": game.id, **staging.scenario}, document.where))
        whole = _with(theirs.over(scenario), units, Items(placed, document.where))
        yield Staged(game, whole, keys, typing.cast(Callable[[], Staging], stage), choices)


def _games(
    document: Pairs, family: Family, members: list[Ruleset], registry: Registry
) -> list[Ruleset]:
    """The members that the case lists as its `games`, or else all of them."""
    chosen = []
    for name in _items(document.get("games")):
        if not isinstance(name, Scalar) or registry.ruleset(name) not in members:
            raise InputError(f"Expected a game of the family {family.id} here.", name.where)
        chosen.append(registry.ruleset(name))
    return [game for game in members if game in chosen or not chosen]


def _keys(section: type[Section]) -> tuple[str, ...]:
    return tuple(name for name in attrs.fields_dict(section) if name != "origin")


def _parted(document: Pairs, section: type[Section]) -> tuple[Pairs, Pairs]:
    """The keys that the family reads, and the rest, which each game reads: a rule's own, say."""
    rest = document.without(*_keys(section))
    return document.without(*(key.text for key, _ in rest.pairs)), rest


def _with(document: Pairs, key: str, value: Node) -> Pairs:
    return Pairs(((Scalar(key, value.where), value),), document.where).over(document)


def _items(node: Node | None) -> tuple[Node, ...]:
    return node.items if isinstance(node, Items) else (node,) if node else ()


def _node(value: object, where: Location | None) -> Node:
    if isinstance(value, dict):
        pairs = ((Scalar(key, where), _node(item, where)) for key, item in value.items())
        return Pairs(tuple(pairs), where)
    if isinstance(value, list | tuple):
        return Items(tuple(_node(item, where) for item in value), where)
    return Scalar(str(value), where, quoted=True)
