"""The options that several commands share."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypedDict, TypeVar

import click

from orlop import InputError, Setup
from orlop._base import spelt, suggest
from orlop_apps.cli.shared.files import first_bytes

F = TypeVar("F", bound=Callable[..., Any])

_STORED_GAMES = re.compile(rb'\s*\{\s*"format":\s*"orlop-|SQLite format 3')


def pairs(ctx: click.Context, option: click.Parameter, values: Iterable[str]) -> dict[str, str]:
    found = {}
    for value in values:
        name, equals, setting = value.partition("=")
        if not equals:
            raise click.BadParameter(f"write it as {option.metavar}, not '{value}'.")
        found[name.strip()] = setting.strip()
    return found


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def apply(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


without_option = click.option(
    "--without", multiple=True, metavar="ID", help="Switch a rule or a preset off."
)
explain_option = click.option(
    "--explain", is_flag=True, help="Show each rule that fires, and what it changes. Shows secrets."
)
pace_option = click.option(
    "--pace",
    type=click.FloatRange(0, 60),
    metavar="SECONDS",
    help="When only watching, show the map after every round and wait this long.",
)
file_argument = click.argument("file", type=click.Path(path_type=Path))


class RuleChoices(TypedDict):
    """What `rule_options` gives a command, named as `orlop.prepare` takes it."""

    rules: tuple[str, ...]
    without: tuple[str, ...]
    params: dict[str, str]
    tables: tuple[str, ...]


def rule_options(command: F) -> F:
    return together(
        click.option(
            "--rule",
            "rules",
            multiple=True,
            metavar="ID|PRESET|FILE",
            help="Switch a rule on. This and the next three can be repeated.",
        ),
        without_option,
        click.option(
            "--set",
            "params",
            multiple=True,
            metavar="RULE.PARAM=VALUE",
            callback=pairs,
            help="Set one of a rule's figures, or a ship's key, as in Java.crew=green.",
        ),
        click.option(
            "--tables",
            multiple=True,
            metavar="FILE",
            help="Use your own figures. See 'orlop tables'.",
        ),
    )(command)


def seat_options(command: F) -> F:
    return together(
        click.option(
            "--players",
            metavar="P",
            help="Who plays every side: human, random, novice, captain or search.",
        ),
        click.option(
            "--seat",
            "seats",
            multiple=True,
            metavar="SIDE=P",
            callback=pairs,
            help="Who plays one side.",
        ),
    )(command)


def seating(
    sides: Sequence[str], players: str | None, seats: dict[str, str], usual: Sequence[str]
) -> dict[str, str]:
    """Who plays each side. `usual` is for the first side and then the rest, if nobody is named."""
    chosen = {
        side: players or usual[min(index, len(usual) - 1)] for index, side in enumerate(sides)
    }
    for name, player in seats.items():
        if not (side := spelt(name, sides)):
            raise InputError(f"There is no side called '{name}'.{suggest(name, sides)}")
        chosen[side] = player
    return chosen


def usual_opponent(setup: Setup) -> str:
    return "novice" if "novice" in setup.registry.players(setup.rulebook.ruleset) else "random"


def output_file(ctx: click.Context, option: click.Parameter, name: str | None) -> Path | None:
    """For a chart or a table, which must not take the place of a rule, a scenario or a game."""
    if not name:
        return None
    opening = first_bytes(path := Path(name))
    is_input = path.suffix.lower() in (".rules", ".yaml", ".yml", ".json") and path.is_file()
    if is_input or _STORED_GAMES.match(opening):
        raise click.BadParameter(f"'{name}' is another kind of file, so it is left alone.")
    return path
