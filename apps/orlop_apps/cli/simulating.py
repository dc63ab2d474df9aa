"""`sim`."""

import os
from typing import Unpack

import click

from orlop.errors import InputError
from orlop_apps.cli.options import RuleChoices, rule_options, seat_options, seating
from orlop_apps.cli.output import json_option, notify, write_json, write_table
from orlop_apps.lab.simulation import SEEDS_PER_RUN, Matchup, game_seeds, simulate


@click.command()
@click.argument("scenario")
@rule_options
@seat_options
@click.option("--seed", type=int, help="The same seed gives the same games.")
@click.option("--games", type=click.IntRange(1, SEEDS_PER_RUN), default=100, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="Processes to play on.")
@json_option
def sim(
    scenario: str,
    players: str | None,
    seats: dict[str, str],
    seed: int | None,
    games: int,
    jobs: int,
    as_json: bool,
    **choices: Unpack[RuleChoices],
) -> None:
    """Have the computer play SCENARIO many times, and sum up the results."""
    matchup = Matchup(scenario, **choices)
    setup = matchup.prepare()
    notify(setup.notices)
    sides, ruleset = setup.opening.sides, setup.rulebook.ruleset
    seated = seating(sides, players, seats, ["novice"])
    if not all(setup.registry.player(ruleset, name) for name in seated.values()):
        raise InputError("A person cannot take part in a simulation. Try --players novice.")
    seed = int.from_bytes(os.urandom(2)) if seed is None else seed
    summary = simulate(matchup, setup, seated, game_seeds(seed, games), jobs)
    if as_json:
        write_json(summary | {"seed": seed})
        return
    click.echo(
        f"{setup.title}: {games:,} games from seed {seed}, in {summary['seconds']:.1f} s. "
        f"They lasted {summary['mean_rounds']:.1f} rounds on average.\n"
    )
    tallies = ["wins", *(f"{name}_wins" for name in ruleset.honours)]
    write_table(
        ["side", "player", *(name.replace("_", " ") for name in tallies), "mean score"],
        (
            [
                side,
                seated[side],
                *(
                    f"{summary[name][side]:,} ({summary[name][side] / games:.0%})"
                    for name in tallies
                ),
                f"{summary['mean_score'][side]:.1f}",
            ]
            for side in sides
        ),
    )
