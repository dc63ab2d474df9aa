"""`orlop balance`: says how fair a scenario is, or whom a change favours."""

import os
from pathlib import Path
from typing import Any

import click

from orlop import InputError
from orlop._formats import standalone_text
from orlop_apps.cli.shared.files import exporting
from orlop_apps.cli.shared.output import complain, console, notify, write_json, write_table
from orlop_apps.cli.shared.run_study import StudyRun, pop_rule_choices, study_options
from orlop_apps.lab.balancing import sentences, warnings_and_tables
from orlop_apps.lab.balancing.verdict import page_wording, study_of, with_words
from orlop_apps.lab.setup_recipes import Recipe
from orlop_apps.lab.wording import Summary


def _only_one(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> str | None:
    """Click would keep the last, and so answer another question than was asked."""
    if given[1:]:
        raise click.BadParameter("It can be given only once.")
    return given[0] if given else None


@click.command()
@study_options
@click.option("--under", multiple=True, metavar="ID|PRESET|FILE", help="A rule that is always on.")
@click.option(
    "--against",
    multiple=True,
    callback=_only_one,
    metavar="OTHER",
    help="Compare SCENARIO with this other scenario.",
)
@click.option(
    "--even",
    multiple=True,
    callback=_only_one,
    metavar="NAME=VALUES",
    help="Find the fairest value, as in RULE.PARAM=1..4 or Java.crew=green,veteran.",
)
@click.option(
    "--write",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save the scenario, with its rules and settings, as one file.",
)
@click.option("--games", type=click.IntRange(1), help="Stop at this many, even if it is unsure.")
def balance(
    scenario: str,
    under: tuple[str, ...],
    against: str | None,
    even: str | None,
    write: Path | None,
    players: str | None,
    seats: dict[str, str],
    seed: int | None,
    games: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Say how fair SCENARIO is, or whom a change to its rules favours.

    Captains play, unless you say otherwise, until the answer is within 5 games in 100. The change
    is what --rule, --without, --set and --tables make. Ctrl-C reports the games so far.
    """
    recipe = Recipe(scenario, **pop_rule_choices(options))
    run = StudyRun(**options)
    study = study_of(recipe, under, against, even, {"": players or "", **seats}, seed, games)
    if write:
        _check_writable(write, run.report)
    notify(study.notices)
    summary, loss = run.carry_out(study, page_wording, seeded=seed is not None)
    summary = with_words(summary)
    write_json(summary) if as_json else _show(summary)
    if loss:
        raise InputError(f"{loss} The results are of the games that had finished.")
    if not study.finished:
        raise KeyboardInterrupt
    if write and even and not summary["fair"]:
        complain(f"No setting was found to be fair, so {write} was not written.")
    elif write:
        with exporting(write, None) as file:
            file.write(standalone_text(study.variant.setup))
        click.echo(f"Wrote {write}. Play it with: {Recipe(write).command('play')}", err=as_json)


def _check_writable(path: Path, report: Path | None) -> None:
    """Before the games, so that a wrong path does not waste them."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"A scenario's name ends in .yaml, which '{path}' does not.")
    if path == report:
        raise InputError("--report and --write each need a file of their own.")
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise InputError(f"Cannot write '{path}': its folder is missing, or is read-only.")


def _show(summary: Summary) -> None:
    terminal = console()
    verdict, *rest = summary["verdict"]
    # The terminal is left to wrap these, so that a sentence can be searched for or copied whole.
    click.echo(f"{sentences.heading(summary)} That took {summary['seconds']:.1f} s.\n")
    terminal.print(verdict, style="bold", soft_wrap=True)
    for sentence in rest:
        terminal.print(sentence, soft_wrap=True)
    for table in warnings_and_tables.text_tables(summary):
        terminal.print()
        write_table(*table)
    if summary["warnings"]:
        terminal.print()
    for warning in summary["warnings"]:
        terminal.print(f"Warning: {warning}", style="yellow", soft_wrap=True)
    terminal.print()
    for caption, command in warnings_and_tables.games_to_watch(summary):
        terminal.print(f"{caption}:\n  {command}", soft_wrap=True)
