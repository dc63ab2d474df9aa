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
from orlop._players.recall import Recollection, best_option
from orlop._players.situations import Situation
from orlop._players.stand_ins import QuickStandIn
from orlop._players.trials import Trials, work_of_playing
from orlop._rules import blaming_rules

Gains = Mapping[str, float]
"""By the name of each option, how much better it did than the first."""

_RATION = 1.5
"""The work that all sides together may imagine, for each of the real game's."""
_ADVANCE = 180
"""What they may imagine beyond that, for each unit, so that they can start at once."""
_SHARE_IF_SURE, _SHARE_IF_UNSURE = 0.4, 0.8
"""How much of its ration a side uses to check its lessons. The rest is for new situations."""
_SHARE_IF_PRESSING = 1.7
"""It overdraws to try what it has never tried, and to check a surprise."""
_CLOSE = 0.7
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
    subject = _subject(umpire, decision, names[0])
    recalled = Recollection(past.lessons, subject, names, situation, cautious=reasoned)
    ration = _ration(umpire)
    tries: list[Gains] = []
    if past.work < ration * _share(tries, recalled, situation):
        stand_in = QuickStandIn(guide, _in_focus(situation, options.values()))
        trials = Trials(umpire, decision, stand_in, whole_round=reasoned)
        seed = seat.pick(decision, SEEDS)
        # A rule may fail on an answer that nobody gives, or for want of another side's secret.
        with suppress(RuleError), blaming_rules(umpire.rules):
            while (work := past.work + trials.work) < ration * _share(tries, recalled, situation):
                most_phases = None
                if work > ration * _SHARE_IF_SURE:
                    most_phases = _phases_to_play(umpire, recalled, situation, tries, trials)
                tries.append(trials.gains(options, seed + len(tries), most_phases))
                if not trials.rolled_dice:
                    break  # Another try would go the same way.
        lessons = (*past.lessons, *_lessons(subject, situation, tries, trials))[-_MOST_LESSONS:]
        learnt = Experience(lessons, past.work + trials.work)
        umpire.experience = {**umpire.experience, seat.side: learnt}
    # Beside what it has just seen, all that it remembers counts as one try at most.
    trust = min(recalled.weight, 1) if tries else 1
    worth = {
        name: sum(each[name] for each in tries) + trust * recalled.gains.get(name, 0)
        for name in names
    }
    worth[names[0]] += _WORTH_LEAVING * reasoned
    return options[best_option(worth)]


def _subject(umpire: Umpire, decision: Decision, first: str) -> str:
    """Decisions that offer the same table's entries share their lessons."""
    rule, kind = decision.question.rule, decision.kind
    return " ".join([rule, kind if rule else umpire.rules.ruleset.offers.get(kind, kind), first])


def _ration(umpire: Umpire) -> float:
    """What one side may have imagined by now."""
    board = umpire.board
    shared = _RATION * work_of_playing(umpire) + _ADVANCE * len(board.units)
    return shared * umpire.rules.ruleset.measures.ration / len(board.sides)


def _share(tries: Sequence[Gains], recalled: Recollection, situation: Situation) -> float:
    """How much of the ration may have been used, for another try still to be worth making."""
    within_reach = situation.nearest <= 1
    if not tries and recalled.unexplored:
        return _SHARE_IF_PRESSING
    if not tries and recalled.novel and (within_reach or recalled.tells_afar):
        return 1
    if tries:
        prior = {name: recalled.gains.get(name, 0) for name in tries[0]}
        telling = _is_telling(tries)
        if len(tries) == 1 and telling:
            if any(prior.values()) and best_option(prior) == best_option(tries[0]):
                return 0
            return _SHARE_IF_PRESSING  # It may be luck, and a wrong lesson misleads for long.
        if len(tries) >= _MOST_TRIES or _is_clear(tries) or not (telling or within_reach):
            return 0
        if recalled.novel:
            return 1
    return _SHARE_IF_SURE if recalled.sure or not within_reach else _SHARE_IF_UNSURE


def _phases_to_play(
    umpire: Umpire,
    recalled: Recollection,
    situation: Situation,
    tries: Sequence[Gains],
    trials: Trials,
) -> int | None:
    """When work is short: as many as this choice has ever taken to tell.

    If it never has, it is given two rounds, but only at close quarters.
    """
    if recalled.phases is not None or _is_telling(tries):
        return max(recalled.phases or 0, trials.phases_to_tell)
    if not recalled.gains and not tries:
        return None  # It may never be asked again, so it is followed to the end.
    close = situation.nearest <= (1 if trials.whole_round else _CLOSE)
    return 2 * len(umpire.steps) if close else 0


def _is_telling(tries: Sequence[Gains]) -> bool:
    return any(any(each.values()) for each in tries)


def _is_clear(tries: Sequence[Gains]) -> bool:
    if len(tries) < 2:
        return False
    best, *rest = sorted(tries[0], key=lambda name: -sum(each[name] for each in tries))
    # Two options that always do alike need not be told apart.
    leads = next(filter(any, ([each[best] - each[name] for each in tries] for name in rest)), None)
    return leads is not None and mean(leads) > _CLEAR * standard_error(leads)


def _in_focus(situation: Situation, options: Collection[Option]) -> list[str]:
    """The units that are played with care in a trial. With no enemy in sight, all are."""
    if situation.unit is None or situation.enemy is None:
        return []
    named = (each for each in options if situation.place_of(each))
    return [situation.unit.id, situation.enemy.id, *named]


def _lessons(
    subject: str, situation: Situation, tries: Sequence[Gains], trials: Trials
) -> list[Lesson]:
    if not tries:
        return []
    gains = {name: round(mean([each[name] for each in tries]), 6) for name in tries[0]}
    by_option = zip(*(each.values() for each in tries), strict=True)
    chancy = any(min(found) < 0 < max(found) for found in by_option)
    return [Lesson(subject, situation.features, gains, len(tries), trials.phases_to_tell, chancy)]
