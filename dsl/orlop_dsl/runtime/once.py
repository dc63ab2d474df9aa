"""Remembering when each `once a round` or `once a game` block last ran."""

from orlop._model import Board, Unit, json_ready
from orlop_dsl.runtime.exports import exported


@exported
def unused(board: Board, key: str, owner: Unit | str | None, each_round: bool) -> bool:
    """Whether a limited block may still run."""
    last = board.state.get(f"{key}@{json_ready(owner) or ''}")
    return last is None or (each_round and last != board.round)


@exported
def use_up(board: Board, key: str, owner: Unit | str | None, each_round: bool) -> None:
    board.state[f"{key}@{json_ready(owner) or ''}"] = board.round
