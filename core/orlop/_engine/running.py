"""Running an umpire until the game ends, or needs a person."""

from collections.abc import Callable

from attrs import evolve

from orlop._engine.choosers import Chooser
from orlop._engine.corrections import apply_due_corrections
from orlop._engine.records import PlayMode, Record, RuleChange, Snapshot
from orlop._engine.rounds import conclude
from orlop._engine.standing_orders import DEFAULT
from orlop._engine.umpire import Umpire, Waiting
from orlop._model import ROUND_START, Answer, Board, Decision
from orlop._rules import ComposedRulebook, blaming_rules

_RUNS_AFTER_A_WAIT = 12
"""For how many runs a phase that has waited gets a snapshot. Missing one costs about that many."""


def take_step(umpire: Umpire) -> None:
    """Run the step that the board is at, and move on unless it asks to be run again."""
    board = umpire.board
    play, following = umpire.steps[board.phase]
    umpire.work_left = board.budget
    again = play(board) if umpire.bans is None else umpire.bans.during(play, umpire.log)
    if board.outright_winner and board.result is None:
        conclude(board)
    if not again and board.result is None:
        board.phase = following


def run(umpire: Umpire, after_each_step: Callable[[], object] | None = None) -> list[Decision]:
    """Play until the game ends or needs a person, and give the decisions that it waits for."""
    expected = umpire.rules.derive(_waits_expected)
    with blaming_rules(umpire.rules):
        try:
            if umpire.mode.recorded or after_each_step:
                _keeping_snapshots(umpire, expected, after_each_step)
            while umpire.board.result is None:
                take_step(umpire)
        except Waiting as waiting:
            expected[umpire.board.phase] = _RUNS_AFTER_A_WAIT
            if umpire.snapshot.step != umpire.step:
                umpire.snapshot = _missed_snapshot(umpire)
            return waiting.decisions
    return []


def _waits_expected(rules: ComposedRulebook) -> dict[str, int]:
    """By phase, for how many more runs it is expected to wait. It affects nothing but speed."""
    return {}


def _keeping_snapshots(
    umpire: Umpire, expected: dict[str, int], after_each_step: Callable[[], object] | None
) -> None:
    """Most steps ask nobody, so unless all are needed, only those that may wait get a snapshot."""
    board, mode = umpire.board, umpire.mode
    has_people = len(mode.players) < len(board.sides)
    needs_all = after_each_step or umpire.corrections or _anyone_looks_ahead(mode)
    while board.result is None:
        take_step(umpire)
        _begin_next_step(umpire)
        if needs_all or board.result:
            umpire.take_snapshot()
        elif has_people and (runs := expected.get(board.phase)):
            expected[board.phase] = runs - 1
            umpire.take_snapshot()
        if after_each_step:
            after_each_step()
        umpire.firings.clear()


def _anyone_looks_ahead(mode: PlayMode) -> bool:
    if mode.standing and mode.adviser and mode.adviser.looks_ahead:
        return True
    return bool(mode.players) and any(player.looks_ahead for player in mode.players.values())


def _begin_next_step(umpire: Umpire) -> None:
    umpire.step += 1
    umpire.seals = []
    if umpire.corrections:
        apply_due_corrections(umpire)


def _missed_snapshot(stopped: Umpire) -> Snapshot:
    """The snapshot of a step that was not expected to wait, by playing up to it from the last."""
    mode = evolve(stopped.mode, players={}, standing={})
    umpire = Umpire(stopped.snapshot, stopped.record(), mode)
    while umpire.step < stopped.step:
        take_step(umpire)
        _begin_next_step(umpire)
    umpire.take_snapshot()
    return umpire.snapshot


def answer_in_place(
    umpire: Umpire, awaited: list[Decision], side: str, answer: Answer
) -> list[Decision]:
    """Take an answer by running only the side's part of a sealed block again.

    It gives the decisions that the block still waits for. If it gives none, nothing has changed,
    and the whole step must be run again.
    """
    if not umpire.choose_again or umpire.shared or _leaves_traces(umpire, side):
        return []
    if len(awaited) == 1 and not _is_likely_to_be_asked_again(umpire, side):
        return []
    before = umpire.answers[side], umpire.answered[side]
    umpire.answers[side], umpire.answered[side] = [*before[0], answer], umpire.seals[-1][side]
    umpire.sealed_for, umpire.work_left = side, umpire.board.budget
    still_awaited: list[Decision] = []
    try:
        with blaming_rules(umpire.rules):
            umpire.choose_again(side)
        still_awaited = [each for each in awaited if each.side != side]
    except Waiting as waiting:
        for each in awaited:
            still_awaited += waiting.decisions if each.side == side else (each,)
    finally:
        umpire.sealed_for = None
        if not still_awaited:
            umpire.answers[side], umpire.answered[side] = before
    return still_awaited


def _leaves_traces(umpire: Umpire, side: str) -> bool:
    """Whether a second run would note a ban or a missed choice, or draw an adviser's dice."""
    for order in umpire.mode.standing.get(side, ()):
        if order.choose != [DEFAULT]:
            return True
    return umpire.bans is not None


def _is_likely_to_be_asked_again(umpire: Umpire, side: str) -> bool:
    """Sides have about as much to answer in a block as each other. It affects nothing but speed."""
    began, answered = umpire.seals[-1], umpire.answered
    with_this_one = answered[side] - began[side] + 1
    for other in began:  # noqa: SIM110 (a generator would cost more than the loop)
        if answered[other] - began[other] > with_this_one:
            return True
    return False


def from_the_start(opening: Board, record: Record, mode: PlayMode) -> Umpire:
    """An umpire at a game's opening, once any corrections made before its first step are in."""
    if changes := [each for each in record.corrections if isinstance(each, RuleChange)]:
        opening, mode = changes[0].before, evolve(mode, rules=None)
    umpire = Umpire(Snapshot(opening), record, mode)
    apply_due_corrections(umpire)
    umpire.take_snapshot()
    return umpire


def trial_umpire(snapshot: Snapshot, player: Chooser) -> Umpire:
    """An umpire for a game that does not count, with one player on every side."""
    sides = snapshot.board.sides
    mode = PlayMode(0, dict.fromkeys(sides, player), recorded=False)
    return Umpire(snapshot, Record({side: [] for side in sides}), mode)


def try_out(snapshot: Snapshot, player: Chooser, rounds: int) -> Umpire:
    """Have one player play on for every side, until that many more rounds have begun."""
    umpire = trial_umpire(snapshot, player)
    board = umpire.board
    with blaming_rules(umpire.rules):
        for _ in range(rounds):
            while board.result is None and board.phase != ROUND_START:
                take_step(umpire)
            if board.result is None:
                take_step(umpire)
    return umpire
