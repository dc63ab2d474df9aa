"""The turn sequence: set-up, then rounds of phases until the game is over.

A step is one run of a phase, or of the engine's own work at the start or end of a round.
"""

from collections.abc import Mapping

from orlop._model import GAME_START, ROUND_END, ROUND_START, SET_UP, Board, Result
from orlop._rules import (
    ComposedRulebook,
    Phase,
    between_battles,
    game_decided,
    game_end,
    game_start,
    hide_secret_keys,
    round_end,
    round_start,
    rulebook_of,
    run_out_timers,
)


def steps_of(rules: ComposedRulebook) -> Mapping[str, tuple[Phase, str]]:
    """For each step, its function and the step that follows it."""
    steps = {
        GAME_START: _start_game,
        SET_UP: rules.ruleset.set_up,
        ROUND_START: _start_round,
        **rules.phases,
        ROUND_END: _end_round,
    }
    following = [*list(steps)[1:], ROUND_START]
    return {name: (steps[name], then) for name, then in zip(steps, following, strict=True)}


def close_round(board: Board) -> None:
    round_end(board)
    run_out_timers(board)


def conclude(board: Board) -> None:
    ruleset = rulebook_of(board).ruleset
    honours = ruleset.conclude(board)
    game_end(board)
    if board.outright_winner:
        board.claims = (board.outright_winner,)
    best = max(board.score.values())
    leaders = board.claims or [side for side in board.sides if board.score[side] == best]
    board.winner = leaders[0] if len(leaders) == 1 else None
    game_decided(board)
    if board.in_campaign:
        between_battles(board)
    losers = [ruleset.lost_by(board, unit) for unit in board.units.values()]
    losses = {side: losers.count(side) for side in board.sides}
    board.result = Result(board.winner, board.round, dict(board.score), honours, losses)


def _start_game(board: Board) -> None:
    hide_secret_keys(board, rulebook_of(board).slots)
    game_start(board)


def _start_round(board: Board) -> None:
    board.round += 1
    round_start(board)


def _end_round(board: Board) -> None:
    close_round(board)
    out_of_time = board.round >= board.round_limit
    if board.ending or out_of_time or rulebook_of(board).ruleset.finished(board):
        conclude(board)
