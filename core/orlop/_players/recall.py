"""What a side's lessons say about a situation. Those from the most alike situations count."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise, starmap

from orlop._engine import Lesson
from orlop._players.situations import Situation

_STEPS = (0.1, 0.1, 0.15, 0.5)
"""For each feature, the difference that makes two situations half alike."""
_IF_IT_SEEMS_NOT_TO_MATTER = 0.2
_MUCH_LESS_ALIKE = 0.2
"""A lesson is left out if it is so much less alike than another, or many might outvote one."""
_ENOUGH_TRIES = 2


def best_option(gains: Mapping[str, float]) -> str:
    """The option that gains most, and of equals the first."""
    return max(gains, key=gains.__getitem__, default="")


class Recollection:
    """If `cautious`, a lesson that nothing was gained holds, whatever was gained elsewhere."""

    def __init__(
        self,
        lessons: Iterable[Lesson],
        subject: str,
        names: Collection[str],
        now: Situation,
        *,
        cautious: bool,
    ) -> None:
        known = [each for each in lessons if each.subject == subject]
        telling = [each for each in known if each.tells]
        scales = _scales(telling)
        closest, weighed = _most_alike(known, now, scales)
        self.weight = min(
            sum(weight for each, weight in weighed if name in each.gains) for name in names
        )
        """How many tries in this very situation the lessons are worth."""
        # Where the choice seemed not to matter, it is made as it would be where it did.
        guides = weighed if cautious or any(each.tells for each, _ in weighed) else []
        self.gains = _mean_gains(guides or _most_alike(telling, now, scales)[1] or weighed, names)
        """For each option that has been tried, what it is expected to gain."""
        self.novel = closest < 1 / 2 or not self.weight
        """Whether it has met nothing much like this."""
        self.unexplored = _is_unexplored(known, now)
        """Whether she is closer to an enemy, more hurt or worse placed than in any lesson."""
        self.phases = max((each.phases for each in telling), default=None)
        """The most that this choice has taken to tell, if it ever has."""
        self.tells_afar = any(each.features[1] > 1 for each in telling)
        """Whether it has ever mattered with no enemy within reach."""
        best = best_option(self.gains)
        against = sum(
            weight
            for each, weight in weighed
            if best in each.gains and each.gains[best] < max(each.gains.values())
        )
        self.sure = not self.novel and self.weight >= max(_ENOUGH_TRIES, 5 * against)
        """Whether it has met this often enough, and four tries in five agreed."""


def _most_alike(
    lessons: Sequence[Lesson], now: Situation, scales: Sequence[float]
) -> tuple[float, list[tuple[Lesson, float]]]:
    """How alike the closest is, and the lessons that count, each with its weight."""
    alike = [(each, _likeness(each, now, scales)) for each in lessons]
    closest = max((likeness for _, likeness in alike), default=0)
    least = closest * _MUCH_LESS_ALIKE
    return closest, [(each, each.tries * likeness) for each, likeness in alike if likeness >= least]


def _mean_gains(weighed: Sequence[tuple[Lesson, float]], names: Iterable[str]) -> dict[str, float]:
    gains = {}
    for name in names:
        if found := [(each.gains[name], weight) for each, weight in weighed if name in each.gains]:
            total = sum(weight for _, weight in found)
            gains[name] = sum(gain * weight for gain, weight in found) / total
    return gains


def _scales(telling: Sequence[Lesson]) -> list[float]:
    """What a difference in each feature counts for.

    Where lessons disagree, the feature that sorts them best is taken to be the one that matters.
    But if the choice is often a gamble, they are taken to disagree by luck.
    """
    if 3 * sum(each.chancy for each in telling) >= len(telling) > 0:
        return [_IF_IT_SEEMS_NOT_TO_MATTER / step for step in _STEPS]
    if not any(starmap(_disagree, pairwise(telling))):
        return [1 / step for step in _STEPS]

    def changes_of_mind(feature: int) -> int:
        """Counted double where the feature is the same, and so cannot be the reason."""
        in_order = sorted(telling, key=lambda lesson: lesson.features[feature])
        return sum(
            1 + (one.features[feature] == other.features[feature])
            for one, other in pairwise(in_order)
            if _disagree(one, other)
        )

    changes = [changes_of_mind(feature) for feature in range(len(_STEPS))]
    return [
        (1 if count == min(changes) else _IF_IT_SEEMS_NOT_TO_MATTER) / step
        for count, step in zip(changes, _STEPS, strict=True)
    ]


def _disagree(one: Lesson, other: Lesson) -> bool:
    """Whether the first's best option did much worse than the best in the other."""
    return other.gains.get(best_option(one.gains), 0) < max(other.gains.values()) / 3


def _likeness(lesson: Lesson, now: Situation, scales: Sequence[float]) -> float:
    differences = zip(lesson.features, now.features, scales, strict=True)
    apart = max(abs(then - present) * scale for then, present, scale in differences)
    return 1 / (1 + apart * apart * apart * apart)


def _is_unexplored(lessons: Sequence[Lesson], now: Situation) -> bool:
    return not lessons or any(
        present <= 1 and present < min(each.features[feature] for each in lessons) - step
        for feature, (present, step) in enumerate(zip(now.features, _STEPS, strict=True))
    )
