"""Choosing among options that a player has no tactic for, by trying them and remembering.

Looking ahead is rationed, to keep a game's length in proportion. When the ration is short, the
player goes by its lessons from situations like this one.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from orlop._base import Option, RuleError
from orlop._engine import Experience, Lesson, Umpire
from orlop._model import Board, Decision
from orlop._players.imagination import SEEDS
from orlop._players.outlook import mean, standard_error
from orlop._players.players import Player, Seat
from orlop._players.recall import Recollection
from orlop._players.situations import Situation
from orlop._players.stand_ins import QuickStandIn
from orlop._players.trials import Trials, work_of_playing

Gains = Mapping[str, float]

_SHARE_IF_SURE = 0.5
"""Beyond this much of its ration, it does not check what its lessons agree on."""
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
    about = decision.question.rule or umpire.rules.ruleset.offers.get(decision.kind, "")
    subject = " ".join([about, "" if reasoned else decision.kind, names[0]])
    recalled = Recollection(past.lessons, subject, names, situation)
    tries: list[Gains] = []
    if past.work < (ration := _ration(umpire)) * (_SHARE_IF_SURE if recalled.sure else 1):
        stand_in = QuickStandIn(guide, _in_focus(decision, situation, options.values()))
        trials = Trials(umpire, decision, stand_in, whole_round=reasoned)
        first_seed = seat.pick(decision, SEEDS)
        # A rule may be unable to go on without a secret that this side does not know.
        with suppress(RuleError):
            while not tries or past.work + trials.work < ration * _share(
                tries, recalled, situation
            ):
                thrifty = bool(recalled.gains) and past.work + trials.work > ration * _SHARE_IF_SURE
                found = trials.outlooks(
                    [*options.values()], first_seed + len(tries), thrifty=thrifty
                )
                tries.append(
                    {name: each - found[0] for name, each in zip(names, found, strict=True)}
                )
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


def _share(tries: Sequence[Gains], recalled: Recollection, situation: Situation) -> float:
    """How much of the ration may be used up before there is no further try."""
    prior = [{name: recalled.gains.get(name, 0) for name in tries[0]}] if recalled.gains else []
    if len(tries) >= _MOST_TRIES or _is_clear([*tries, *prior]):
        return 0
    if any(any(each.values()) for each in tries):
        return 1
    # Nothing has come of it. That may be luck, unless no enemy is within reach.
    return 0 if situation.distance > 1 else _SHARE_IF_SURE if recalled.sure else 1


def _ration(umpire: Umpire) -> int:
    """All that one side may have imagined by now."""
    board = umpire.board
    shared = _RATION * work_of_playing(umpire) + _ADVANCE * len(board.units)
    return int(shared / len(board.sides))


def _in_focus(decision: Decision, situation: Situation, options: Collection[Option]) -> list[str]:
    """The units that are played with care in a trial. For a whole side's decision, all are."""
    if decision.unit is None or situation.enemy is None:
        return []
    named = (each for each in options if situation.place_of(each))
    return [decision.unit, situation.enemy.id, *named]


def _is_clear(tries: Sequence[Gains]) -> bool:
    if len(tries) < 2:
        return False
    best, second, *_ = sorted(tries[0], key=lambda name: -sum(each[name] for each in tries))
    leads = [each[best] - each[second] for each in tries]
    return mean(leads) > _CLEAR * standard_error(leads)
