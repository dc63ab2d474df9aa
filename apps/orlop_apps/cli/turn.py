"""`orlop turn`: hosts a game that is played by mail."""

from pathlib import Path
from typing import Unpack

import click

import orlop
from orlop._base import slug
from orlop._engine import USUAL_ORDERS
from orlop._game import GameInternals
from orlop._players import HUMAN
from orlop_apps.cli.shared.files import exporting, locked_for_change, locked_for_new_game
from orlop_apps.cli.shared.options import (
    RuleChoices,
    file_argument,
    output_file,
    rule_options,
    seat_options,
    seating,
)
from orlop_apps.cli.shared.output import json_option, note, notify, write_document, write_json
from orlop_apps.mail import letters, replies, stamps

_MAP_SIGNATURE = 'stroke-linejoin="round" role="img"'


@click.group()
def turn() -> None:
    """Host a game by mail. You keep its file, and each side gets letters of its own."""


@turn.command()
@file_argument
@click.argument("scenario")
@rule_options
@seat_options
@click.option("--seed", type=int, help="The same seed and decisions give the same game.")
def new(
    file: Path,
    scenario: str,
    players: str | None,
    seats: dict[str, str],
    seed: int | None,
    **choices: Unpack[RuleChoices],
) -> None:
    """Start a game of SCENARIO in FILE. People play every side, unless you say otherwise."""
    with locked_for_new_game(file, must_be_new=True) as game_file:
        setup = orlop.prepare(scenario, **choices)
        seated = seating(setup.opening.sides, players, seats, [HUMAN])
        game = orlop.new_game(setup, seed=seed, players=seated)
        notify(game.notices)
        for side, player in seated.items():
            if slug(player) == HUMAN:
                game.set_standing_orders(side, USUAL_ORDERS)
        stamps.give_id(game)
        game_file.save(game.save)
    _say_who_is_next(game)


@turn.command()
@file_argument
@click.argument("side")
@click.option(
    "--svg", metavar="FILE", callback=output_file, help="Also write the map to this file."
)
@json_option
def export(file: Path, side: str, svg: Path | None, as_json: bool) -> None:
    """Write SIDE's letter to stdout: what it knows, and a form for all that it can decide now."""
    game = _opened(file)
    side = GameInternals(game).persons_side(side)
    if not (stamps.id_of(game) or game.over):
        game = _given_an_id(file) or game
    if svg:
        with exporting(svg, _MAP_SIGNATURE) as picture:
            picture.write(game.view(side).svg())
    if as_json:
        write_json(letters.as_data(game, side))
    else:
        write_document(letters.letter(game, side))


@turn.command()
@file_argument
@click.argument("side")
@click.argument("reply", type=click.Path(path_type=Path))
def submit(file: Path, side: str, reply: Path) -> None:
    """Carry out SIDE's REPLY. If any of it is wrong, none of it is carried out."""
    source = replies.read_reply(reply)  # Before the lock, as it may come slowly down a pipe.
    with locked_for_change(file) as game_file:
        game = _opened(file)
        notices = replies.submit(game, GameInternals(game).persons_side(side), source)
        game_file.save(game.save)
    notify(notices)
    _say_who_is_next(game)


def _opened(file: Path) -> orlop.Game:
    game = orlop.load(file)
    notify(game.notices_for(None))
    return game


def _given_an_id(file: Path) -> orlop.Game | None:
    """A game that `turn new` did not begin gets its id with its first letter."""
    try:
        with locked_for_change(file) as game_file:
            game = orlop.load(file)
            if not stamps.id_of(game):
                stamps.give_id(game)
                game_file.save(game.save)
            return game
    except orlop.InputError as error:
        note(f"{error} This letter will not say which game it is from.")
        return None


def _say_who_is_next(game: orlop.Game) -> None:
    waiting = " and ".join(decision.side for decision in game.pending)
    click.echo(f"Round {game.round}: waiting for {waiting}." if waiting else "The game is over.")
