"""`orlop campaign`: fights a series of battles with the same forces."""

from pathlib import Path
from typing import Unpack

import click

import orlop
from orlop._base import parse_document
from orlop._formats import find_scenario, read_heading
from orlop._game import CAMPAIGN_RULE, Campaign, muster_of
from orlop._model import label
from orlop._registry import installed
from orlop_apps.cli.shared.files import locked_for_change, locked_for_new_game
from orlop_apps.cli.shared.options import (
    RuleChoices,
    file_argument,
    pace_option,
    rule_options,
    seat_options,
    seating,
)
from orlop_apps.cli.shared.output import console, json_option, notify, write_json, write_table
from orlop_apps.cli.shared.run_game import choose_seats, quoted, run_game
from orlop_apps.terminal.terminal_game import TerminalGame


@click.group()
def campaign() -> None:
    """Fight a series of battles with the same forces. All of it is kept in one file."""


@campaign.command()
@file_argument
@click.argument("scenario")
@rule_options
@seat_options
@click.option("--seed", type=int, help="The same seed and decisions give the same campaign.")
def new(
    file: Path,
    scenario: str,
    players: str | None,
    seats: dict[str, str],
    seed: int | None,
    **choices: Unpack[RuleChoices],
) -> None:
    """Start a campaign in FILE. SCENARIO is its first battle, and gives it its forces."""
    choices["rules"] += (CAMPAIGN_RULE,)
    with locked_for_new_game(file, must_be_new=True) as game_file:
        source = find_scenario(installed(), scenario)
        # A game with no campaigns is refused as that, and not for lacking the rule.
        muster_of(read_heading(installed(), parse_document(source))[0])
        setup = orlop.prepare(source, **choices)
        notify(setup.notices)
        game_file.save(Campaign.begin(setup, choose_seats(setup, players, seats), seed).write)
    click.echo(f"Wrote {file}. Fight its first battle with: orlop campaign play {quoted(file)}")


@campaign.command()
@file_argument
@seat_options
@pace_option
@json_option
def play(
    file: Path, players: str | None, seats: dict[str, str], pace: float | None, as_json: bool
) -> None:
    """Fight the next battle of the campaign in FILE, or carry on the one under way."""
    with locked_for_change(file) as game_file:
        story = Campaign.read(file)
        if story.over:
            raise orlop.InputError(f"The campaign in '{file}' is over.")
        seated = seating(list(story.players), players, seats, list(story.players.values()))

        def save(game: orlop.Game) -> None:
            story.record(game)
            game_file.save(story.write)

        run_game(
            TerminalGame(console(stderr=as_json), save, pace, quiet=as_json),
            lambda watch: story.take_up_battle(installed(), file, seated, watch),
            f"campaign play {quoted(file)}",
        )
    _show(story, as_json)


@campaign.command()
@file_argument
@json_option
def show(file: Path, as_json: bool) -> None:
    """Show the battles fought so far, and the forces as the last of them left them."""
    _show(Campaign.read(file), as_json)


def _show(story: Campaign, as_json: bool) -> None:
    under_way = story.battle is not None
    if as_json:
        write_json(
            {
                "battles": story.history,
                "under_way": under_way,
                "over": story.over,
                "winner": story.winner,
                "forces": story.forces,
                **story.kept,
            }
        )
        return
    battles = [
        [
            number,
            each["title"],
            each["winner"] or "a draw",
            label({side: f"{n:g}" for side, n in each["score"].items()}),
        ]
        for number, each in enumerate(story.history, start=1)
    ]
    write_table(
        ["", "battle", "winner", "score"],
        battles + [[len(battles) + 1, "under way", "", ""]] * under_way,
    )
    columns = [
        key
        for key in dict.fromkeys(key for entry in story.forces for key in entry)
        if key != "name"
    ]
    if story.forces:
        click.echo()
        write_table(
            columns, ([label(entry.get(key, "")) for key in columns] for entry in story.forces)
        )
    for name, value in story.kept.items():
        click.echo(f"\n{name.replace('_', ' ')}: {label(value)}")
    if story.over:
        click.echo(f"\nThe campaign is over. Winner: {story.winner or 'nobody'}.")
