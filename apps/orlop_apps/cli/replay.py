"""`orlop replay`: plays a saved game's decisions again from the start."""

from pathlib import Path

import click

import orlop
from orlop_apps.cli.shared.options import file_argument, pace_option
from orlop_apps.cli.shared.output import console, json_option
from orlop_apps.cli.shared.run_game import run_game, write_outcome
from orlop_apps.terminal.terminal_game import TerminalGame


@click.command()
@file_argument
@pace_option
@json_option
def replay(file: Path, pace: float | None, as_json: bool) -> None:
    """Play the decisions saved in FILE again, showing what every side could see."""
    terminal = TerminalGame(console(stderr=as_json), None, pace, quiet=as_json, spectating=True)
    game = run_game(terminal, lambda watch: orlop.replay(file, watch=watch))
    if as_json:
        write_outcome(game)
