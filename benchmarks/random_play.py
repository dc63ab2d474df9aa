"""Random play for a `Commit` to time. This file runs under the release as well as this commit."""

import random
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import chess
import numpy as np
import pettingzoo
from duels import prepared

import orlop
from orlop_apps import gym

CHESS = "chess"
"""Stands in for a scenario."""

Play = Callable[[str, int], int]
"""Plays a scenario from a seed, and gives the number of decisions made."""


def timed(play: Play, scenario: str, seeds: range) -> tuple[int, float]:
    """The decisions made, and the process time, which takes in starting each game."""
    started = time.process_time()
    return sum(play(scenario, seed) for seed in seeds), time.process_time() - started


def through_decide(scenario: str, seed: int) -> int:
    """A routine decision takes its default, or a ship would strike in the first round."""
    pick, decisions = random.Random(seed).choice, 0
    if scenario == CHESS:
        return _through_python_chess(pick)
    game = orlop.new_game(prepared(scenario), seed=seed)
    while not game.over:
        decision = game.pending[0]
        option = decision.default if decision.question.routine else pick(decision.options)
        game.decide(decision, option)
        decisions += 1
    return decisions


def _through_python_chess(pick: Callable[[list[chess.Move]], chess.Move]) -> int:
    board = chess.Board()
    while not board.is_game_over():
        board.push(pick(list(board.legal_moves)))
    return len(board.move_stack)


def through_pettingzoo(scenario: str, seed: int) -> int:
    env, pick, decisions = _environment(scenario), random.Random(seed).choice, 0
    env.reset(seed=seed)
    for _ in env.agent_iter():
        observation, _, ended, cut_short, _ = env.last()
        if ended or cut_short:
            break
        env.step(int(pick(np.flatnonzero(observation["action_mask"]).tolist())))
        decisions += 1
    return decisions


@cache
def _environment(scenario: str) -> Any:
    if scenario == CHESS:
        return pettingzoo.make("aec", "classic/chess_v6")
    return gym.env(prepared(scenario))
