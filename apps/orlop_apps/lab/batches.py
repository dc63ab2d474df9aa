"""Playing a batch of an experiment's games. This is all that a worker process runs."""

import json
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import orlop
from orlop._engine import counting
from orlop._formats import restore_setup
from orlop._game import Account, account_of_game
from orlop._registry import installed
from orlop._rules import Part

MOST_VALUES = 40
"""Of a setting that is varied."""


class Row(NamedTuple):
    """What came of one seed."""

    seed: int
    outcomes: list[Account]
    """One for each variant."""


def play_batch(packed: Sequence[str], seeds: range) -> tuple[list[Row], float]:
    """The games, and the seconds that they took."""
    variants = list(map(_unpacked, packed))
    started = time.perf_counter()
    rows = [Row(seed, [play(seed) for play in variants]) for seed in seeds]
    return rows, time.perf_counter() - started


@lru_cache(maxsize=MOST_VALUES + 2)
def _unpacked(packed: str) -> Callable[[int], Account]:
    data, counted, names, command = json.loads(packed)

    def spy(part: Part) -> Part:
        return counting(part) if part.rule in counted else part

    setup = restore_setup(data, installed(), spy)
    ruleset = setup.rulebook.ruleset
    players = {side: setup.registry.player(ruleset, name) or name for side, name in names.items()}

    def play(seed: int) -> Account:
        try:
            return account_of_game(setup, seed, players)
        except orlop.OrlopError as error:
            fault = f"With seed {seed}: {error.message}"
            advised = f"{fault} To watch that game: {command} {seed}"
            raise orlop.RuleError(fault, error.where, for_commands=advised) from None

    return play
