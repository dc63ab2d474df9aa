"""`balance`: from an author's question to the verdict on it."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from orlop import InputError, Setup
from orlop._base import replacing
from orlop._formats import File, standalone_text
from orlop._game import side_called
from orlop_apps.lab import wording, workers
from orlop_apps.lab.balancing import sentences, warnings_and_tables
from orlop_apps.lab.balancing.fair_setting import SettingSearch
from orlop_apps.lab.balancing.until_sure import Balance
from orlop_apps.lab.experiments import (
    UNCHANGED,
    Experiment,
    Variant,
    seed_or_random,
    variant_alone,
    variants_against,
    variants_to_compare,
)
from orlop_apps.lab.setup_recipes import Recipe, several

MOST_GAMES = 2_000
"""More than any answer needs, even if a change reverses every game."""

Players = str | Mapping[str, str] | None


@frozen
class Verdict:
    """What `balance` found. Printing it gives its sentences and warnings."""

    sentences: list[str]
    """The first is the verdict itself."""
    warnings: list[str]
    figures: dict[str, Any] = field(repr=False)
    """As `orlop balance --json` gives them."""
    setup: Setup = field(repr=False)
    """The scenario with the change, or at the fairest setting."""

    def __str__(self) -> str:
        return "\n".join([*self.sentences, *(f"Warning: {each}" for each in self.warnings)])

    def write(self, path: str | os.PathLike[str]) -> None:
        """Save `setup` as a scenario that needs no other file. It never replaces a file."""
        if os.path.lexists(path):
            raise InputError(f"'{path}' is there already, so it is left alone.")
        with replacing(Path(path)) as file:
            file.write(standalone_text(self.setup))


def balance(
    scenario: File,
    *,
    rules: Sequence[File] = (),
    without: Sequence[str] = (),
    params: Mapping[str, object] | None = None,
    tables: File | Sequence[File] | None = None,
    under: Sequence[File] = (),
    against: File | None = None,
    even: str | None = None,
    players: Players = None,
    seed: int | None = None,
    games: int | None = None,
    jobs: int | None = None,
    dask: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Verdict:
    """Say how fair a scenario is, or whom a change favours, as `orlop balance` does.

    `progress` is called after each game, with the number played and the number expected.
    """
    _check_number("jobs", jobs, least=1)
    recipe = Recipe(scenario, rules, without, params or {}, tables)
    study = study_of(recipe, under, against, even, players, seed, games)
    with workers.chosen(jobs, dask) as pool:
        for row in study.rows(pool):
            study.add(row)
            if progress:
                progress(*study.progress()[:2])
    figures = with_words(study.summary())
    return Verdict(figures["verdict"], figures["warnings"], figures, study.variant.setup)


def study_of(
    recipe: Recipe,
    under: Sequence[File] = (),
    against: File | None = None,
    even: str | None = None,
    players: Players = None,
    seed: int | None = None,
    games: int | None = None,
) -> Balance | SettingSearch:
    """The recipe's rules are the change to judge, unless `against` or `even` says what that is."""
    _check_number("games", games, least=1)
    _check_number("seed", seed)
    seed, games = seed_or_random(seed), min(games or MOST_GAMES, MOST_GAMES)
    whole = evolve(recipe, rules=(*several(under), *recipe.rules))
    if even is not None:
        name, equals, values = (part.strip() for part in even.partition("="))
        if against:
            raise InputError("--even and --against ask different questions. Give one of them.")
        if not equals:
            wanted = f"a name and its values, as in RULE.PARAM=1..4, not '{even}'."
            raise InputError(f"Give 'even' {wanted}", for_commands=f"Give --even {wanted}")
        return SettingSearch(
            whole, (name, values), _seating(whole.prepared(), players), seed, games
        )
    variants: Sequence[Variant]
    if against:
        variants = variants_against(whole, against)
    elif recipe == Recipe(recipe.scenario):
        variants = [variant_alone(whole)]
    else:
        variants = variants_to_compare(
            recipe.scenario,
            rules=recipe.rules,
            without=recipe.without,
            params=recipe.params,
            tables=recipe.tables,
            under=several(under),
        )
        if variants[-1].label == UNCHANGED:
            raise InputError(
                "There is nothing to compare, since the scenario has just those rules already. "
                "Give the scenario alone to see how fair it is."
            )
    return Balance(Experiment(tuple(variants), _seating(variants[-1].setup, players), seed, games))


def with_words(summary: Mapping[str, Any]) -> dict[str, Any]:
    words = {
        "verdict": sentences.sentences(summary),
        "warnings": warnings_and_tables.warnings(summary),
    }
    return words | dict(summary)


def page_wording(summary: Mapping[str, Any]) -> wording.Wording:
    """For a page, which has room for the tables of `sim` and `compare` too."""
    said = sentences.sentences(summary)
    if even := summary.get("even"):
        said[0] = _without_command_syntax(said[0], even["setting"], even["value"])
    return wording.Wording(
        sentences.heading(summary),
        said,
        [*warnings_and_tables.text_tables(summary), *wording.text_tables(summary)],
        warnings_and_tables.warnings(summary),
        warnings_and_tables.games_to_watch(summary),
    )


def _without_command_syntax(sentence: str, setting: str, value: str) -> str:
    owner, _, key = setting.rpartition(".")
    name = key.replace("_", " ") + (f" for {owner}" if owner else "")
    in_words = f"{re.sub(r'(?<=[a-z])-', ' ', value)} ({name})"
    return sentence.replace(f"{setting}={value}", in_words).replace(f"of {setting} ", f"of {name} ")


def _seating(setup: Setup, players: Players) -> dict[str, str]:
    """The ruleset's best player takes any side that is not named. The key "" names every side."""
    sides = setup.opening.sides
    named = {"": players} if isinstance(players, str) else dict(players or {})
    if not all(isinstance(name, str) for name in named.values()):
        raise InputError("Give each player by its id, so that other processes can find it.")
    seats = dict.fromkeys(sides, named.pop("", "") or setup.adviser.id)
    return seats | {side_called(side, sides): name for side, name in named.items()}


def _check_number(name: str, number: object, least: int | None = None) -> None:
    if number is None:
        return
    if type(number) is not int:
        raise InputError(f"'{name}' must be a whole number, not {number!r}.")
    if least is not None and number < least:
        raise InputError(f"'{name}' must be at least {least}.")
