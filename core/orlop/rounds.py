"""The turn sequence: set-up, then rounds of phases until the game is over."""

from collections.abc import Mapping

from orlop.board import GAME_START, ROUND_END, ROUND_START, SET_UP, Board, Result
from orlop.ordering import Phase
from orlop.slots import hide_secret_keys, run_out_timers

Steps = Mapping[str, tuple[Phase, str]]
"""For each step, its function and the step that follows it."""


def chain_steps(set_up: Phase, phases: Mapping[str, Phase]) -> Steps:
    steps = {
        GAME_START: _start_game,
        SET_UP: set_up,
        ROUND_START: _start_round,
        **phases,
        ROUND_END: _end_round,
    }
    following = [*list(steps)[1:], ROUND_START]
    return {name: (steps[name], then) for name, then in zip(steps, following, strict=True)}


def take_step(board: Board) -> None:
    """Run the step that the board is at, and move on unless it asks to be run again."""
    run, following = board.rules.steps[board.phase]
    board.umpire.work_left = board.budget
    if not run(board) and board.result is None:
        board.phase = following


def play_out(board: Board) -> None:
    """Take every step that is left, with no chance to stop between them."""
    steps, umpire, budget = board.rules.steps, board.umpire, board.budget
    while board.result is None:
        run, following = steps[board.phase]
        umpire.work_left = budget
        if not run(board) and board.result is None:
            board.phase = following


def close_round(board: Board) -> None:
    board.hooks["round_end"](board)
    run_out_timers(board)


def conclude(board: Board) -> None:
    honours = board.rules.ruleset.conclude(board)
    board.hooks["game_end"](board)
    best = max(board.score.values())
    leaders = board.claims or [side for side in board.sides if board.score[side] == best]
    board.winner = leaders[0] if len(leaders) == 1 else None
    board.hooks["game_decided"](board)
    if board.in_campaign:
        board.hooks["between_battles"](board)
    losers = [board.rules.ruleset.lost_by(board, unit) for unit in board.units.values()]
    losses = {side: losers.count(side) for side in board.sides}
    board.result = Result(board.winner, board.round, dict(board.score), honours, losses)


def _start_game(board: Board) -> None:
    hide_secret_keys(board, board.rules.slots)
    board.hooks["game_start"](board)


def _start_round(board: Board) -> None:
    board.round += 1
    board.hooks["round_start"](board)


def _end_round(board: Board) -> None:
    close_round(board)
    if board.ending or board.round >= board.round_limit or board.rules.ruleset.finished(board):
        conclude(board)
