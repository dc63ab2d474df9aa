"""`play`, `resume` and `replay`."""

import os
import time
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Unpack

import click
import platformdirs

import orlop
from orlop import InputError, Setup
from orlop._base import slug
from orlop._formats import SAVE_FORMAT
from orlop._game import Watcher
from orlop._players import HUMAN
from orlop_apps.cli.keeping import GameFile, changing, opening_of, starting
from orlop_apps.cli.options import (
    RuleChoices,
    explain_option,
    rule_options,
    seat_options,
    seating,
    usual_opponent,
)
from orlop_apps.cli.output import complain, console, json_option, notify, write_json
from orlop_apps.terminal.session import Session

_FILE = click.Path(path_type=Path)
pace_option = click.option(
    "--pace",
    type=click.FloatRange(0, 60),
    metavar="SECONDS",
    help="When only watching, show the map after every round and wait this long.",
)


@click.command()
@click.argument("scenario")
@rule_options
@seat_options
@click.option("--seed", type=int, help="The same seed and decisions give the same game.")
@click.option(
    "--save", type=_FILE, help="Where to save. People's games are always saved somewhere."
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
        refuse_to_overwrite(save)
    save = save or (autosave_path(setup) if people else None)
    with starting(save) if save else nullcontext() as kept:
        session = Session(
            console(stderr=as_json),
            _saver(kept) if kept else None,
            pace,
            quiet=as_json and not people,
            explain=explain,
        )
        game = run(
            session,
            lambda watch: orlop.new_game(
                setup, seed=seed, players=seated, real_dice=real_dice, watch=watch
            ),
            f"resume {quoted(save)}",
        )
    _finish(game, as_json)


@click.command()
@click.argument("file", type=_FILE)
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

    with changing(file) as kept:
        session = Session(
            console(stderr=as_json), _saver(kept), pace, quiet=as_json, explain=explain
        )
        game = run(session, load, f"resume {quoted(file)}")
    _finish(game, as_json)


@click.command()
@click.argument("file", type=_FILE)
@pace_option
@json_option
def replay(file: Path, pace: float | None, as_json: bool) -> None:
    """Play the decisions saved in FILE again, showing what every side could see."""
    session = Session(console(stderr=as_json), None, pace, quiet=as_json, spectating=True)
    _finish(run(session, lambda watch: orlop.replay(file, watch=watch)), as_json)


def choose_seats(setup: Setup, players: str | None, seats: dict[str, str]) -> dict[str, str]:
    opponent = usual_opponent(setup)
    named_a_person = HUMAN in map(slug, seats.values())
    return seating(
        setup.opening.sides, players, seats, [opponent] if named_a_person else [HUMAN, opponent]
    )


def run(
    session: Session, start: Callable[[Watcher], orlop.Game], to_resume: str = ""
) -> orlop.Game:
    """Play a game out, or as far as its players care to. However it stops, it is saved."""
    try:
        game = start(session.watch)
        notify(game.notices)
        session.play(game)
    finally:
        if session.save() and session.game and not session.game.over:
            complain(f"\nSaved. To carry on: orlop {to_resume}")
    return game


def autosave_path(setup: Setup) -> Path:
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


def refuse_to_overwrite(path: Path) -> None:
    if (opening := opening_of(path)[:60]) and SAVE_FORMAT.encode() not in opening:
        raise InputError(f"'{path}' is not a saved game, so it is left alone. Choose another name.")


def quoted(path: Path | None) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _saver(file: GameFile) -> Callable[[orlop.Game], None]:
    return lambda game: file.save(game.save)


def _finish(game: orlop.Game, as_json: bool) -> None:
    if as_json:
        result = game.result
        honours = (
            {f"{name}_victor": side for name, side in result.honours.items()} if result else {}
        )
        write_json(
            {
                "rules": game.rules,
                "seed": game.seed if result else None,
                "over": game.over,
                "rounds": game.round,
                "winner": result and result.winner,
                **honours,
                "score": game.score,
                "digest": game.digest(),
            }
        )
