"""`orlop resume`: carries on a saved game."""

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
)
from orlop_apps.cli.shared.output import console, json_option
from orlop_apps.cli.shared.run_game import quoted, run_game, saver, write_outcome
from orlop_apps.terminal.terminal_game import TerminalGame


@click.command()
@file_argument
@seat_options
@pace_option
@explain_option
@json_option
def resume(
    file: Path,
    players: str | None,
    seats: dict[str, str],
    pace: float | None,
    explain: bool,
    as_json: bool,
) -> None:
    """Carry on the game saved in FILE, with the same players unless you name others."""

    def load(watch: Watcher) -> orlop.Game:
        sides = orlop.load(file, players=HUMAN).sides if players else ()
        chosen = seating(sides, players, seats, ()) if players else seats
        return orlop.load(file, players=chosen, watch=watch, trace=explain)

    with locked_for_change(file) as game_file:
        terminal = TerminalGame(
            console(stderr=as_json), saver(game_file), pace, quiet=as_json, explain=explain
        )
        game = run_game(terminal, load, f"resume {quoted(file)}")
    if as_json:
        write_outcome(game)
