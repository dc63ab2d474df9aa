"""Running an umpire until the game ends, or needs a person."""

from collections.abc import Callable

from orlop import corrections
from orlop.decisions import Decision
from orlop.limits import blaming_rules
from orlop.rounds import play_out, take_step
from orlop.umpire import Umpire, Waiting


def run(umpire: Umpire, after_each_step: Callable[[], object] | None = None) -> list[Decision]:
    """Gives the decisions that it stopped for."""
    board, table = umpire.board, umpire.table
    try:
        with blaming_rules(board):
            if not table.recorded and not after_each_step:
                play_out(board)
            else:
                _step_by_step(umpire, after_each_step)
    except Waiting as waiting:
        return waiting.decisions
    return []


def _step_by_step(umpire: Umpire, after_each_step: Callable[[], object] | None) -> None:
    board, players = umpire.board, umpire.table.players
    may_go_back = (
        after_each_step is not None
        or len(players) < len(board.sides)
        or any(player.looks_ahead for player in players.values())
    )
    while board.result is None:
        take_step(board)
        umpire.step += 1
        umpire.seals = []
        corrections.catch_up(umpire)
        if may_go_back or board.result:
            umpire.take_snapshot()
        if after_each_step:
            after_each_step()
        umpire.firings.clear()


def from_the_start(umpire: Umpire) -> Umpire:
    """An umpire at a game's opening, once any corrections made before its first step are in."""
    corrections.catch_up(umpire)
    umpire.take_snapshot()
    return umpire
