"""`orlop play`: plays a scenario in the terminal."""

import os
import time
from contextlib import nullcontext
from pathlib import Path
from typing import Unpack

import click
import platformdirs

import orlop
from orlop import InputError, Setup
from orlop._base import slug
from orlop._formats import SAVE_FORMAT
from orlop._players import HUMAN
from orlop_apps.cli.shared.files import first_bytes, locked_for_new_game
from orlop_apps.cli.shared.options import (
    RuleChoices,
    explain_option,
    pace_option,
    rule_options,
    seat_options,
)
from orlop_apps.cli.shared.output import console, json_option
from orlop_apps.cli.shared.run_game import choose_seats, quoted, run_game, saver, write_outcome
from orlop_apps.terminal.terminal_game import TerminalGame


@click.command()
@click.argument("scenario")
@rule_options
@seat_options
@click.option("--seed", type=int, help="The same seed and decisions give the same game.")
@click.option(
    "--save",
    type=click.Path(path_type=Path),
    help="Where to save. People's games are always saved somewhere.",
)
@click.option("--real-dice", is_flag=True, help="People roll their own dice, and type them in.")
@pace_option
@explain_option
@json_option
def play(
    scenario: str,
    players: str | None,
    seats: dict[str, str],
    seed: int | None,
    save: Path | None,
    real_dice: bool,
    pace: float | None,
    explain: bool,
    as_json: bool,
    **choices: Unpack[RuleChoices],
) -> None:
    """Play SCENARIO: a bundled id, or a file.

    Unless you say otherwise, you play the first side against the novice.
    """
    setup = orlop.prepare(scenario, **choices, trace=explain)
    seated = choose_seats(setup, players, seats)
    people = HUMAN in map(slug, seated.values())
    if save:
        _refuse_to_overwrite(save)
    save = save or (_autosave_path(setup) if people else None)
    with locked_for_new_game(save) if save else nullcontext() as game_file:
        terminal = TerminalGame(
            console(stderr=as_json),
            saver(game_file) if game_file else None,
            pace,
            quiet=as_json and not people,
            explain=explain,
        )
        game = run_game(
            terminal,
            lambda watch: orlop.new_game(
                setup, seed=seed, players=seated, real_dice=real_dice, watch=watch
            ),
            f"resume {quoted(save)}",
        )
    if as_json:
        write_outcome(game)


def _autosave_path(setup: Setup) -> Path:
    try:
        folder = platformdirs.user_data_path("orlop") / "saves"
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot make a folder for saves: {error}. Name a file with --save."
        ) from None
    stem = f"{Path(setup.source.name).stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    # Two games may begin in the same second.
    return folder / f"{stem}-{os.urandom(2).hex()}.json"


def _refuse_to_overwrite(path: Path) -> None:
    if (opening := first_bytes(path)[:60]) and SAVE_FORMAT.encode() not in opening:
        raise InputError(f"'{path}' is not a saved game, so it is left alone. Choose another name.")
