"""Choosing among options that a player has no tactic for, by trying them and remembering.

Looking ahead is rationed, to keep a game's length in proportion. When the ration is short, the
player goes by its lessons from situations like this one.
"""

from collections.abc import Collection, Mapping, Sequence

from orlop._base import Option, RuleError
from orlop._engine import Experience, Lesson, Umpire
from orlop._model import Board, Decision
from orlop._players.imagination import SEEDS
from orlop._players.outlook import mean, standard_error
from orlop._players.players import Player, Seat
from orlop._players.recall import Recollection
from orlop._players.situations import Situation
from orlop._players.trials import Trials, work_of_playing

_RATION = 2.4
"""The work that all sides together may imagine, for each of the real game's."""
_ADVANCE = 200
"""What a side may imagine beyond that, for each unit, so that it can start at once."""
_MOST_TRIES = 8
_MOST_LESSONS = 100
_CLEAR = 2
"""The standard errors by which the best option must lead, for the trying to stop."""
_WORTH_LEAVING = 1e-4
"""What an option must gain to be taken instead of a choice that the player had reasons for."""


def weigh(
    seat: Seat[Board],
    decision: Decision,
    options: Mapping[str, Option],
    guide: Player,
    situation: Situation,
    *,
    reasoned: bool,
) -> Option:
    """The best of some named options, or the first if nothing tells them apart.

    If that one is `reasoned`, it has merits that may show only as the round goes on.
    """
    umpire, names = seat._umpire, list(options)
    past = umpire.experience.get(seat.side, Experience())
    subject = f"{decision.question.rule} {decision.kind} {names[0]}"
    recalled = Recollection(past.lessons, subject, names, situation)
    ration = _ration(umpire)
    spare = (ration // 2 if recalled.sure else ration) - past.work
    tries: list[dict[str, float]] = []
    prior = [{name: recalled.gains.get(name, 0.0) for name in names}] if recalled.gains else []
    if spare > 0:
        focus = _in_focus(decision, situation, options.values())
        trials = Trials(umpire, decision, guide, focus, whole_round=reasoned)
        first_seed = seat.pick(decision, SEEDS)
        while trials.work < spare and len(tries) < _MOST_TRIES:
            try:
                found = trials.outlooks(list(options.values()), first_seed + len(tries), spare)
            except RuleError:
                break  # A rule cannot go on without a secret that this side does not know.
            tries.append({name: each - found[0] for name, each in zip(names, found, strict=True)})
            if _is_clear([*tries, *prior]):
                break
            if not any(any(each.values()) for each in tries):
                spare = min(spare, ration // 2 - past.work)  # The choice may well not matter.
        lessons = past.lessons
        if tries:
            gains = {name: round(mean([each[name] for each in tries]), 6) for name in names}
            lessons += (
                Lesson(subject, situation.distance, situation.condition, gains, len(tries)),
            )
        learnt = Experience(lessons[-_MOST_LESSONS:], past.work + trials.work)
        umpire.experience = {**umpire.experience, seat.side: learnt}
    trust = min(recalled.weight, 1) if tries else 1
    worth = {
        name: sum(each[name] for each in tries) + trust * recalled.gains.get(name, 0)
        for name in names
    }
    worth[names[0]] += _WORTH_LEAVING * reasoned
    return options[max(names, key=worth.__getitem__)]


def _ration(umpire: Umpire) -> int:
    """All that one side may have imagined by now."""
    board = umpire.board
    shared = _RATION * work_of_playing(umpire) + _ADVANCE * len(board.units)
    return int(shared / len(board.sides))


def _in_focus(
    decision: Decision, situation: Situation, options: Collection[Option]
) -> list[str] | None:
    """The units that are played with care in a trial. For a whole side's decision, all are."""
    if decision.unit is None or situation.enemy is None:
        return None
    named = (each for each in options if situation.place_of(each))
    return [decision.unit, situation.enemy.id, *named]


def _is_clear(tries: Sequence[Mapping[str, float]]) -> bool:
    if len(tries) < 2:
        return False
    best, second, *_ = sorted(tries[0], key=lambda name: -sum(each[name] for each in tries))
    leads = [each[best] - each[second] for each in tries]
    return mean(leads) > _CLEAR * standard_error(leads)
