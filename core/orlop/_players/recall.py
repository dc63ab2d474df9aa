"""What a side's lessons say about a situation. Those from the most alike situations count."""

from collections.abc import Collection, Iterable

from orlop._engine import Lesson
from orlop._players.situations import Situation

_ALIKE = 0.1
"""Situations this far apart are half alike."""
_CONDITION_MATTERS = 0.2
"""What the whole of a unit's condition counts for, beside a distance of 1."""
_MUCH_LESS_ALIKE = 0.2
"""A lesson is left out if it is so much less alike than another, or many might outvote one."""
_ENOUGH_TRIES = 2


class Recollection:
    def __init__(
        self, lessons: Iterable[Lesson], subject: str, names: Collection[str], now: Situation
    ) -> None:
        alike = [(each, _likeness(each, now)) for each in lessons if each.subject == subject]
        closest = max((likeness for _, likeness in alike), default=0)
        weighed = [
            (each, each.tries * likeness)
            for each, likeness in alike
            if likeness >= closest * _MUCH_LESS_ALIKE
        ]
        self.gains: dict[str, float] = {}
        """For each option that has been tried, what it is expected to gain."""
        tries = []
        for name in names:
            known = [(each.gains[name], weight) for each, weight in weighed if name in each.gains]
            tries.append(sum(weight for _, weight in known))
            if known:
                self.gains[name] = sum(gain * weight for gain, weight in known) / tries[-1]
        self.weight = min(tries)
        """How many tries in this very situation the lessons are worth."""
        self.novel = closest < 1 / 2 or not self.weight
        """Whether it has met nothing much like this."""
        best = max(self.gains, key=self.gains.__getitem__, default="")
        against = sum(
            weight
            for each, weight in weighed
            if best in each.gains and each.gains[best] < max(each.gains.values())
        )
        self.sure = not self.novel and self.weight >= max(_ENOUGH_TRIES, 5 * against)
        """Whether it has met this often enough, and four tries in five agreed."""


def _likeness(lesson: Lesson, now: Situation) -> float:
    apart = (abs(lesson.distance - now.distance) + abs(lesson.nearest - now.nearest)) / 2
    apart += _CONDITION_MATTERS * abs(lesson.condition - now.condition)
    squared = (apart / _ALIKE) * (apart / _ALIKE)
    return 1 / (1 + squared * squared)
