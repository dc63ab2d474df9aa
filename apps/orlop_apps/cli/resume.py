"""`orlop resume`: carries on a saved game."""

from functools import partial
from pathlib import Path

import click

import orlop
from orlop._game import Watcher
from orlop._players import HUMAN
from orlop_apps.cli.shared.files import locked_for_change
from orlop_apps.cli.shared.options import (
    explain_option,
    file_argument,
    pace_option,
    seat_options,
    seating,
    without_option,
)
from orlop_apps.cli.shared.output import console, json_option
from orlop_apps.cli.shared.run_game import quoted, run_game, saver, write_outcome
from orlop_apps.terminal.terminal_game import TerminalGame


@click.command()
@file_argument
@seat_options
@click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="ID|FILE",
    help="From here on, play with this rule. A file takes the place of the rule with its id.",
)
@without_option
@pace_option
@explain_option
@json_option
def resume(
    file: Path,
    players: str | None,
    seats: dict[str, str],
    rules: tuple[str, ...],
    without: tuple[str, ...],
    pace: float | None,
    explain: bool,
    as_json: bool,
) -> None:
    """Carry on the game saved in FILE, with the same players unless you name others.

    If a faulty rule has stopped the game, mend it with --rule or switch it off with --without.
    """

    def load(watch: Watcher) -> orlop.Game:
        opened = partial(orlop.load, file, rules=rules, without=without)
        sides = opened(players=HUMAN).sides if players else ()
        chosen = seating(sides, players, seats, ()) if players else seats
        return opened(players=chosen, watch=watch, trace=explain)

    with locked_for_change(file) as game_file:
        terminal = TerminalGame(
            console(stderr=as_json), saver(game_file), pace, quiet=as_json, explain=explain
        )
        game = run_game(terminal, load, f"resume {quoted(file)}", saved=True)
    if as_json:
        write_outcome(game)
