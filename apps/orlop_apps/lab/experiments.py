"""What to play: a scenario under one set of rules, or under several to be compared."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from attrs import evolve, frozen

from orlop import InputError, Rule, Setup
from orlop._base import Scalar, listing, slug, spelt
from orlop._formats import File, dump_setup, rule_names
from orlop._rules import Library, names_a_file
from orlop_apps.lab.batches import MOST_VALUES
from orlop_apps.lab.setup_recipes import Recipe, file_name, seat_arguments

SEEDS_PER_RUN = 1_000_000_000
UNCHANGED = "with the same rules"
_OUTER_COMMA = re.compile(r",(?![^\[{]*[\]}])")


@frozen
class Variant:
    """The scenario under one set of rules."""

    label: str
    recipe: Recipe
    setup: Setup
    counted: tuple[str, ...] = ()
    """The rules whose firings are counted."""

    @classmethod
    def of(
        cls, recipe: Recipe, label: str = "as it is", counted: tuple[str, ...] = ()
    ) -> "Variant":
        return cls(label, recipe, recipe.prepared(), counted)


@frozen
class Experiment:
    """Games to play. Each seed is played in every variant, of which the first is the baseline."""

    variants: tuple[Variant, ...]
    players: Mapping[str, str]
    seed: int
    games: int
    swept: str | None = None
    """The parameter whose values are the labels of the third variant onwards."""
    skipped: int = 0
    """How many of the run's seeds come before its first."""

    def __attrs_post_init__(self) -> None:
        for variant, name in product(self.variants, self.players.values()):
            setup = variant.setup
            if not setup.registry.player(setup.rulebook.ruleset, name):
                raise InputError("A person cannot take part in a simulation. Try the novice.")

    @property
    def seeds(self) -> range:
        """Each game's own seed, which `play --seed` takes. Two runs share none."""
        first = self.seed * SEEDS_PER_RUN + self.skipped
        return range(first, first + self.games)

    def play_command(self, variant: Variant) -> str:
        """The command that shows one of a variant's games, once its seed is put at the end."""
        return variant.recipe.command("play", *seat_arguments(self.players), "--seed")

    def packed(self) -> list[str]:
        """For each variant, all that another machine needs, with the text of every rule file."""
        return [
            json.dumps(
                [dump_setup(each.setup), each.counted, self.players, self.play_command(each)]
            )
            for each in self.variants
        ]


def notices_of(variants: Iterable[Variant]) -> list[str]:
    return list(dict.fromkeys(notice for each in variants for notice in each.setup.notices))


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

    if not (rules or without or params or tables or sweep):
        raise InputError(
            "Say what to compare: a rule to switch on or off, or a parameter to set.",
            for_commands="Say what to compare, as with --rule, --without or --set.",
        )
    changed = Recipe(scenario, [*under, *rules], without, params or {}, tables)
    after = Variant.of(changed)
    before = _unchanged(scenario, rules, under)
    touched = _touched(before.setup, after.setup)
    label = _described(before.setup, after, touched)
    if sweep and (owner := spelt(sweep[0].rpartition(".")[0], _in_force(after.setup))):
        touched = [*dict.fromkeys([*touched, owner])]
    before, after = _counting(touched, before, evolve(after, label=label))
    swept = [
        Variant.of(changed.with_setting(name, value), value, after.counted)
        for name, values in filter(None, [sweep])
        for value in values_in(values)
    ]
    return before, after, *swept


def variants_against(recipe: Recipe, other: File) -> tuple[Variant, Variant]:
    """Another scenario as the baseline, and then this one. Both have the recipe's rules."""
    after, before = Variant.of(recipe), Variant.of(evolve(recipe, scenario=other))
    new, old = (file_name(each) for each in (recipe.scenario, other))
    ours, theirs = (sorted(each.setup.opening.sides) for each in (after, before))
    if ours != theirs:
        raise InputError(
            f"Two scenarios need the same sides to be compared. '{new}' has {listing(ours)}, "
            f"but '{old}' has {listing(theirs)}."
        )
    after = evolve(after, label=f"{new} instead of {old}")
    return _counting(_touched(before.setup, after.setup), before, after)


def variant_alone(recipe: Recipe) -> Variant:
    """The rules that are counted are those that the recipe names, and any in the user's files."""
    variant = Variant.of(recipe, "as given")
    setup = variant.setup
    installed = setup.registry.rules(setup.rulebook.ruleset)
    owners = (name.rpartition(".")[0] for name in recipe.params)
    named = set(map(slug, [*owners, *(rule for rule in recipe.rules if isinstance(rule, str))]))
    bundled = spelt(file_name(recipe.scenario), setup.registry.scenarios())

    def is_users(rule: Rule) -> bool:
        is_special = rule.source is not None and rule.source.name == setup.source.name
        return installed.get(rule.id) is not rule and not (bundled and is_special)

    counted = (id for id, rule in _in_force(setup).items() if id in named or is_users(rule))
    return evolve(variant, counted=tuple(sorted(counted)))


def values_in(text: str) -> list[str]:
    """Each whole number of `1..4`, or each item of `a,b,[c,d]`."""
    found = re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})", text)
    values = range(int(found[1]), int(found[2]) + 1) if found else _OUTER_COMMA.split(text)
    if not 2 <= len(values) <= MOST_VALUES:
        raise InputError(
            f"Give from 2 to {MOST_VALUES} values, as in 1..4 or 0.5,1,2, not '{text}'."
        )
    return [str(value).strip() for value in values]


def _unchanged(scenario: File, rules: Sequence[File], under: Sequence[File]) -> Variant:
    """Without a rule that is named, even if the scenario has it on or gives keys for it."""
    named = [rule for rule in rules if isinstance(rule, str)]
    try:
        plain = Variant.of(Recipe(scenario, under))
    except InputError:
        return Variant.of(Recipe(scenario, [*under, *rules], named))
    on_already = [name for name in named if spelt(name, _in_force(plain.setup))]
    on_already += [
        rule.id
        for rule in _rules_in_files(plain.setup, rules)
        if (old := _in_force(plain.setup).get(rule.id)) and _text(old) == _text(rule)
    ]
    return Variant.of(Recipe(scenario, under, on_already)) if on_already else plain


def _rules_in_files(setup: Setup, rules: Sequence[File]) -> Iterator[Rule]:
    """Those that the files among `rules` switch on, other than through a preset."""
    for file in rules:
        if not isinstance(file, str) or names_a_file(file):
            library = Library(setup.registry, setup.rulebook.ruleset)
            for name in rule_names(library, [file]):
                yield from (
                    each for each in library.open(Scalar(str(name))) if isinstance(each, Rule)
                )


def _text(rule: Rule) -> str | None:
    """One file may be reached by two paths, so only its text tells whether a rule has changed."""
    return rule.source.text if rule.source else None


def _touched(before: Setup, after: Setup) -> list[str]:
    """The rules that are in force in only one, or that differ."""
    either = _in_force(before) | _in_force(after)
    return sorted(id for id in either if _terms(before, id) != _terms(after, id))


def _counting(touched: Sequence[str], before: Variant, after: Variant) -> tuple[Variant, Variant]:
    """Each rule is counted after the change, unless that takes it away."""
    kept = _in_force(after.setup)
    return (
        evolve(before, counted=tuple(id for id in touched if id not in kept)),
        evolve(after, counted=tuple(id for id in touched if id in kept)),
    )


def _in_force(setup: Setup) -> dict[str, Rule]:
    return {rule.id: rule for rule in setup.rulebook.in_force}


def _terms(setup: Setup, id: str) -> Any:
    rule = _in_force(setup).get(id)
    return rule and (_text(rule), setup.rulebook.settings[id])


def _described(before: Setup, changed: Variant, touched: Sequence[str]) -> str:
    after = changed.setup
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
    gained += [
        f"{name}={value}"
        for name, value in changed.recipe.params.items()
        if not spelt(name.rpartition(".")[0], new)
    ]
    if changed.recipe.tables and after.rulebook.figures:
        gained.append(after.rulebook.figures.name)
    dropped = [id for id in touched if id not in new]
    parts = [(word, sorted(ids)) for word, ids in (("with", gained), ("without", dropped)) if ids]
    return " and ".join(f"{word} {_few(ids)}" for word, ids in parts) or UNCHANGED


def _few(names: Sequence[str]) -> str:
    return listing(names if len(names) < 6 else [*names[:3], f"{len(names) - 3} more"])
