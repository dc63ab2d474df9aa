"""`orlop new`: writes a working rule, plugin or ruleset to start from."""

from pathlib import Path

import click

from orlop import InputError
from orlop._base import spelt, suggest
from orlop._registry import installed
from orlop._rules import Family, Ruleset
from orlop_apps import starters

ruleset_option = click.option(
    "--ruleset",
    "--for",
    metavar="RULESET",
    help="The game or the family of games that it is for. A rule can list games, with commas.",
)


@click.group()
def new() -> None:
    """Write something that works, to start from."""


@new.command()
@click.argument("name", default="my-rule")
@ruleset_option
def rule(name: str, ruleset: str | None) -> None:
    """Write NAME.rules: a working rule, with an example that passes."""
    path = starters.write_rule(Path(name), _chosen(ruleset))
    click.echo(f"Wrote {path}. Edit it, and try it with: orlop test {path}")


@new.command()
@click.argument("name", default="my-rules")
@ruleset_option
def plugin(name: str, ruleset: str | None) -> None:
    """Write the folder NAME: a package of rules that can be installed and shared."""
    chosen, *others = _chosen(ruleset)
    if others:
        raise InputError("A plugin is for one game, or for one family of games. Name only one.")
    _announce(starters.write_plugin(Path(name), chosen))


@new.command()
@click.argument("name", default="my-game")
@click.option("--family", metavar="FAMILY", help="Have it join a family, and play its rules.")
def ruleset(name: str, family: str | None) -> None:
    """Write the folder NAME: a package that holds a small game of its own."""
    _announce(starters.write_ruleset(Path(name), _family(family) if family else None))


def _chosen(names: str | None) -> list[Ruleset]:
    ids = [id for name in (names or "").split(",") if (id := name.strip())]
    return list(
        dict.fromkeys(map(installed().ruleset_or_family, ids or [installed().reference_id]))
    )


def _family(name: str) -> Family:
    families = installed().families
    if not (id := spelt(name, list(families))):
        raise InputError(f"There is no family called '{name}'.{suggest(name, families)}")
    return families[id].families[0]


def _announce(folder: Path) -> None:
    click.echo(f"Wrote {folder}. Install it beside Orlop with: pip install -e {folder.absolute()}")
