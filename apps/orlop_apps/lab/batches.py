"""Playing a batch of an experiment's games. This is all that a worker process runs."""

import json
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import orlop
from orlop._engine import counting
from orlop._formats import restore_setup
from orlop._game import GameInternals
from orlop._registry import installed
from orlop._rules import Part


class Outcome(NamedTuple):
    """What came of one game."""

    result: orlop.Result
    fired: dict[str, int]
    """For each counted rule that did anything, in how many rounds."""


class Row(NamedTuple):
    """What came of one seed."""

    seed: int
    outcomes: list[Outcome]
    """One for each variant."""


def play_batch(packed: str, seeds: range) -> tuple[list[Row], float]:
    """The games, and the seconds that they took."""
    variants = _unpacked(packed)
    started = time.perf_counter()
    rows = [Row(seed, [play(seed) for play in variants]) for seed in seeds]
    return rows, time.perf_counter() - started


@lru_cache(maxsize=2)
def _unpacked(packed: str) -> list[Callable[[int], Outcome]]:
    data = json.loads(packed)
    return [_variant(setup, rules, data["players"]) for setup, rules in data["variants"]]


def _variant(data: Any, rules: list[str], names: dict[str, str]) -> Callable[[int], Outcome]:
    def spy(part: Part) -> Part:
        return counting(part) if part.rule in rules else part

    setup = restore_setup(data, installed(), spy)
    ruleset = setup.rulebook.ruleset
    players = {side: setup.registry.player(ruleset, name) or name for side, name in names.items()}

    def play(seed: int) -> Outcome:
        try:
            game = orlop.new_game(setup, seed=seed, players=players, record=False)
        except orlop.OrlopError as error:
            raise orlop.RuleError(f"With seed {seed}: {error.message}", error.where) from None
        internals = GameInternals(game)
        result, fired = internals.board.result, internals.rounds_fired
        assert result is not None
        return Outcome(result, {rule: len(rounds) for rule, rounds in fired.items()})

    return play
