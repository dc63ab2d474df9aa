"""Running an umpire until the game ends, or needs a person."""

from collections.abc import Callable

from orlop import corrections
from orlop.board import ROUND_START
from orlop.decisions import Decision
from orlop.limits import blaming_rules
from orlop.players import Player
from orlop.records import Record, Snapshot, Table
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


def unattended(snapshot: Snapshot, player: Player) -> Umpire:
    """An umpire for a game that does not count, with one player on every side."""
    sides = snapshot.board.sides
    table = Table(0, dict.fromkeys(sides, player), recorded=False)
    return Umpire(snapshot, Record({side: [] for side in sides}), table)


def try_out(snapshot: Snapshot, rounds: int) -> Umpire:
    """Have the computer play on from a position, until that many more rounds have begun."""
    umpire = unattended(snapshot, snapshot.board.rules.adviser)
    with blaming_rules(board := umpire.board):
        for _ in range(rounds):
            while board.result is None and board.phase != ROUND_START:
                take_step(board)
            if board.result is None:
                take_step(board)
    return umpire
