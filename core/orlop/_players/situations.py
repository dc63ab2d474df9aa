"""Where a unit stands when she is asked something, as far as her side can see."""

from collections.abc import Iterator

from orlop._base import Option
from orlop._engine import Umpire
from orlop._model import Board, Decision, Unit, units_in
from orlop._rules import rulebook_of

FAR = 3.0
"""The distance at which nothing is near, and beyond which all situations are alike."""


class Situation:
    """A question to a whole side is placed by the unit of that side that is nearest an enemy."""

    def __init__(self, umpire: Umpire, decision: Decision) -> None:
        board, side = umpire.board, decision.side
        measures = umpire.rules.ruleset.measures
        in_play = [unit for unit in board.units.values() if measures.in_play(board, unit)]
        self.unit = unit = board.units.get(decision.unit or "") or _foremost(board, side, in_play)
        self._side = side
        self._distances: dict[Unit, float] = {}
        condition = 1.0
        if unit and unit in in_play:
            condition = round(measures.condition(board, unit), 3)
            named = {*_ids_in(decision.options)} if decision.question.rule else ()
            self._distances = {
                other: measures.distance(board, unit, other)
                for other in in_play
                if (other.side != side or other.id in named) and board.sees(side, other)
            }
        self._nearest_first = sorted(self._distances, key=self._distances.__getitem__)
        self.enemies = [other for other in self._nearest_first if other.side != side]
        """Those that her side can see, nearest first."""
        targets = {unit.id for unit in units_in(decision.question.mentions)} - {decision.unit}
        targets = targets or {*_targets(umpire, decision)}
        self.enemy = min(self.enemies, key=lambda other: other.id not in targets, default=None)
        """The one that the question or her choices in this step are about, or else the nearest."""
        self.nearest = self._distance_to(next(iter(self.enemies), None))
        facing = float(bool(self.enemy and measures.faces(board, unit, self.enemy)))
        self.features = self._distance_to(self.enemy), self.nearest, condition, facing
        """As a `Lesson` has them."""

    def _distance_to(self, enemy: Unit | None) -> float:
        """Beyond reach, a difference counts for less."""
        distance = min(self._distances[enemy], FAR) if enemy else FAR
        return round(min(distance, 1 + (distance - 1) / 4), 3)

    def place_of(self, option: Option) -> tuple[int, str] | None:
        """If an option is a unit, how many of her side are nearer, and whether she is a friend."""
        for unit in self._nearest_first:
            if unit.id == option:
                alike = [other for other in self._nearest_first if other.side == unit.side]
                return alike.index(unit), "friend" if unit.side == self._side else "enemy"
        return None


def _foremost(board: Board, side: str, in_play: list[Unit]) -> Unit | None:
    distance = rulebook_of(board).ruleset.measures.distance
    seen = [unit for unit in in_play if unit.side != side and board.sees(side, unit)]
    return min(
        (unit for unit in in_play if unit.side == side),
        key=lambda unit: min((distance(board, unit, enemy) for enemy in seen), default=FAR),
        default=None,
    )


def _targets(umpire: Umpire, decision: Decision) -> Iterator[str]:
    side = decision.side
    answers = umpire.answers[side][umpire.snapshot.answered.get(side, 0) : umpire.answered[side]]
    return _ids_in([answer.choice for answer in answers if answer.unit == decision.unit])


def _ids_in(options: Option) -> Iterator[str]:
    """The text in some options, among which are the ids of any units that they name."""
    for option in options:
        parts = option.values() if isinstance(option, dict) else [option]
        yield from (part for part in parts if isinstance(part, str))
