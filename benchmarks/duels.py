"""Games for a `Commit` to play. This file runs under the release as well as under this commit."""

import resource
import sys
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import orlop

REFERENCE = Path(__file__).resolve().parent / "scenarios/duel.yaml"


def duel_of(ruleset: str) -> str:
    return str(REFERENCE) if ruleset == "ship-of-the-line" else f"{ruleset}/duel"


@cache
def prepared(scenario: str) -> orlop.Setup:
    """From a save, it is the scenario, rules and edition that the saved game began with."""
    return orlop.load(scenario)._setup if scenario.endswith(".json") else orlop.prepare(scenario)


def save_opening(scenario: str, path: str) -> None:
    orlop.new_game(prepared(scenario), seed=0).save(path)


def sides_of(scenario: str) -> tuple[str, ...]:
    return prepared(scenario).opening.sides


def rounds_a_second(scenario: str, seeds: range) -> float:
    """Between captains, by process time."""
    setup, started = prepared(scenario), time.process_time()
    games = (orlop.new_game(setup, seed=seed, players="captain", record=False) for seed in seeds)
    return sum(game.round for game in games) / (time.process_time() - started)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024**2 if sys.platform == "darwin" else 1024)


class Outcome(NamedTuple):
    winner: str | None
    seconds: float
    decisions: int
    """How many the player under test made. They are counted only if it looks ahead."""


def play_against(scenario: str, seed: int, side: str, player: str, opponent: str) -> Outcome:
    setup, started = prepared(scenario), time.process_time()
    players = dict.fromkeys(sides_of(scenario), opponent) | {side: player}
    game = orlop.new_game(setup, seed=seed, players=players, record=False)
    assert game.result
    decisions = len(game._umpire.answers[side])
    return Outcome(game.result.winner, time.process_time() - started, decisions)


class Progress(NamedTuple):
    """How far one process has got with a game that two are playing."""

    answers: list[object]
    """All that its own captain has chosen."""
    result: tuple[str | None, int, dict[str, float]] | None
    """The winner, the rounds and the score."""


_shared: dict[str, orlop.Game] = {}
"""The game that this process is playing against another, by its own captain's side."""


def begin_shared(scenario: str, seed: int, side: str) -> None:
    """The captain here takes one side, and the other process answers as a person would."""
    _shared[side] = orlop.new_game(prepared(scenario), seed=seed, players={side: "captain"})


def advance_shared(side: str, their_answers: Sequence[object]) -> Progress:
    game = _shared[side]
    while (pending := game.pending) and pending[0].number < len(their_answers):
        game.decide(pending[0], their_answers[pending[0].number])
    result = game.result
    return Progress(
        [answer.choice for answer in game._umpire.answers[side]],
        result and (result.winner, result.rounds, result.score),
    )
