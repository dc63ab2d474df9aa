"""What to play: a scenario under one set of rules, or under several to be compared."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen

import orlop
from orlop import InputError, Rule, Setup
from orlop._base import listing, spelt
from orlop._formats import File, dump_setup

SEEDS_PER_RUN = 1_000_000_000
UNCHANGED = "with the same rules"
_MOST_VALUES = 40


@frozen
class Variant:
    """The scenario under one set of rules."""

    label: str
    setup: Setup
    counted: tuple[str, ...] = ()
    """The rules whose firings are counted."""


@frozen
class Experiment:
    """Games to play. Each seed is played in every variant, of which the first is the baseline."""

    variants: tuple[Variant, ...]
    players: Mapping[str, str]
    seed: int
    games: int
    swept: str | None = None
    """The parameter whose values are the labels of the third variant onwards."""

    def __attrs_post_init__(self) -> None:
        setup = self.variants[0].setup
        for name in self.players.values():
            if not setup.registry.player(setup.rulebook.ruleset, name):
                raise InputError("A person cannot take part in a simulation. Try the novice.")

    @property
    def seeds(self) -> range:
        """Each game's own seed, which `play --seed` takes. Two runs share none."""
        return range(self.seed * SEEDS_PER_RUN, self.seed * SEEDS_PER_RUN + self.games)

    def packed(self) -> str:
        """All that another machine needs, with the text of every rule file."""
        variants = [[dump_setup(each.setup), each.counted] for each in self.variants]
        return json.dumps({"variants": variants, "players": self.players})


def seed_or_random(seed: int | None) -> int:
    """A random one is short, so that its games' seeds fit a spreadsheet's fifteen digits."""
    return int.from_bytes(os.urandom(2)) if seed is None else seed


def variants_to_compare(
    scenario: File,
    *,
    rules: Sequence[File] = (),
    without: Sequence[str] = (),
    params: Mapping[str, object] | None = None,
    tables: File | Sequence[File] | None = None,
    under: Sequence[File] = (),
    sweep: tuple[str, str] | None = None,
) -> tuple[Variant, ...]:
    """The variants to compare: a scenario as it is, and as changed. `under` rules are on in all."""

    def changed(more: Mapping[str, object]) -> Setup:
        settings = {**(params or {}), **more}
        return orlop.prepare(
            scenario, rules=[*under, *rules], without=without, params=settings, tables=tables
        )

    if not (rules or without or params or tables or sweep):
        raise InputError("Say what to compare, as with --rule, --without or --set.")
    after = changed({})
    before = _unchanged(scenario, rules, under)
    old, new = _in_force(before), _in_force(after)
    touched = sorted(id for id in old | new if _terms(before, id) != _terms(after, id))
    if sweep and (owner := spelt(sweep[0].rpartition(".")[0], new)) and owner not in touched:
        touched.append(owner)
    kept = tuple(id for id in touched if id in new)
    variants = [
        Variant("as it is", before, tuple(id for id in touched if id not in new)),
        Variant(_described(before, after, touched), after, kept),
    ]
    if sweep:
        variants += [Variant(each, changed({sweep[0]: each}), kept) for each in _values(sweep[1])]
    return tuple(variants)


def _unchanged(scenario: File, rules: Sequence[File], under: Sequence[File]) -> Setup:
    """Without a rule that is named, even if the scenario has it on or gives keys for it."""
    named = [rule for rule in rules if isinstance(rule, str)]
    try:
        plain = orlop.prepare(scenario, rules=under)
    except InputError:
        return orlop.prepare(scenario, rules=[*under, *rules], without=named)
    on_already = [name for name in named if spelt(name, _in_force(plain))]
    return orlop.prepare(scenario, rules=under, without=on_already) if on_already else plain


def _in_force(setup: Setup) -> dict[str, Rule]:
    return {rule.id: rule for rule in setup.rulebook.in_force}


def _terms(setup: Setup, id: str) -> Any:
    rule = _in_force(setup).get(id)
    return rule and (rule.source, setup.rulebook.settings[id])


def _described(before: Setup, after: Setup, touched: Sequence[str]) -> str:
    old, new = before.rulebook.settings, after.rulebook.settings
    gained = [id for id in touched if id not in old]
    usual = {id: {each.name: each.default for each in _in_force(after)[id].params} for id in gained}
    gained += [
        f"the new {id}"
        for id in touched
        if id in old and id in new and _terms(before, id)[0] != _terms(after, id)[0]
    ]
    gained += [
        f"{id}.{name}={value}"
        for id in new
        for name, value in new[id].items()
        if (usual | dict(old))[id].get(name, value) != value
    ]
    gained += [after.rulebook.figures.name] if after.rulebook.figures else []
    dropped = [id for id in touched if id not in new]
    parts = [(word, sorted(ids)) for word, ids in (("with", gained), ("without", dropped)) if ids]
    return " and ".join(f"{word} {_few(ids)}" for word, ids in parts) or UNCHANGED


def _few(names: Sequence[str]) -> str:
    return listing(names if len(names) < 6 else [*names[:3], f"{len(names) - 3} more"])


def _values(text: str) -> list[str]:
    found = re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})", text)
    values = range(int(found[1]), int(found[2]) + 1) if found else text.split(",")
    if not 2 <= len(values) <= _MOST_VALUES:
        raise InputError(
            f"A sweep takes from 2 to {_MOST_VALUES} values, as in 1..4 or 0.5,1,2, not '{text}'."
        )
    return [str(value).strip() for value in values]
