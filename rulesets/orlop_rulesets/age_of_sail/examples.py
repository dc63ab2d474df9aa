"""An example that is written once, and that each game stages in its own terms.

The two sides lie still in two lines, heading up the map, and fire only as the example says. The
first ship is in the middle of the map, with the other side's first ship abeam to her right.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from attrs import Factory, define, field, frozen

from orlop import Decision, InputError
from orlop.kit import Board, Section, Side, Staging, suggest
from orlop_rulesets.age_of_sail.required import condition, take_hits
from orlop_rulesets.age_of_sail.words import why_not_attack

MAP_IN_GUNSHOTS = 6
_FURTHEST = 2.5
_ASTERN = 0.5
_LONGEST_LINE = 6
_MOST_HITS = 200


def _from(low: float, high: float) -> Callable[[object, Any, float], None]:
    def check(section: object, key: Any, value: float) -> None:
        if not low <= value <= high:
            raise ValueError(f"'{key.name}' must be from {low:g} to {high:g}")

    return check


@frozen(kw_only=True)
class ShipEntry(Section):
    name: str
    side: Side
    condition: float = field(default=1.0, validator=_from(0.1, 1))
    """She takes hits before the first round, until her `condition` is this or less."""


@frozen(kw_only=True)
class Example(Section):
    """What a game's staging function is given."""

    ships: tuple[ShipEntry, ...]
    gunshots: float = field(default=0.25, validator=_from(0.1, _FURTHEST))
    """How far apart the two lines are."""
    windward: str | None = None
    """A ship whose line has the wind. A game with no wind leaves such an example out."""
    attacks: dict[str, str] = Factory(dict)
    """Who fires at whom, in each round."""

    @property
    def wind_is_from_the_left(self) -> bool:
        """If not, it is from the right. It is always on the beam."""
        return self.windward is None or self._named(self.windward, "windward").side == self._left

    @property
    def _left(self) -> Side:
        return self.ships[0].side

    def places(self, gunshot: float, gap: float = 0) -> list[tuple[float, float]]:
        """Where each ship lies, in the game's own measure, on a map `MAP_IN_GUNSHOTS` each way.

        `gap` is the width of a ship, in a game that does not measure between their middles.
        """
        middle, places = gunshot * MAP_IN_GUNSHOTS / 2, []
        for index, ship in enumerate(self.ships):
            ahead = sum(other.side == ship.side for other in self.ships[:index])
            if ahead >= _LONGEST_LINE:
                raise InputError(
                    f"An example has room for {_LONGEST_LINE} ships a side.", ship.origin.of("name")
                )
            across = 0 if ship.side == self._left else self.gunshots * gunshot + gap
            places.append((round(middle + across, 1), round(middle + ahead * _ASTERN * gunshot, 1)))
        return places

    def staged(
        self,
        scenario: Mapping[str, object],
        ships: Sequence[Mapping[str, object]],
        phases: Mapping[str, Callable[[Any], bool | None]],
    ) -> Staging:
        """Complete a staging from the game's own keys, without the ships' names and sides.

        The `phases` must offer each shot as an option with the target's id under `target`.
        """
        aims = {
            self._named(firer, "attacks").name: self._named(target, "attacks").name
            for firer, target in self.attacks.items()
        }
        gunners = _Gunners(aims)
        return Staging(
            scenario=dict(scenario),
            units=[
                {"name": ship.name, "side": ship.side, **own}
                for ship, own in zip(self.ships, ships, strict=True)
            ],
            phases=phases,
            arrange=self._damage,
            choose=gunners.choose,
            refusals=gunners.refusals,
        )

    def _named(self, name: str, key: str) -> ShipEntry:
        ships = {ship.name: ship for ship in self.ships}
        if name not in ships:
            hint = suggest(name, ships)
            raise InputError(f"There is no ship called '{name}'.{hint}", self.origin.of(key))
        return ships[name]

    def _damage(self, battle: Board) -> None:
        for entry, ship in zip(self.ships, battle.units.values(), strict=False):
            for _ in range(_MOST_HITS):
                if condition(battle, ship) <= entry.condition:
                    break
                take_hits(battle, ship, 1)


@define
class _Gunners:
    """Takes each shot that is offered at a ship's own target, and no other."""

    aims: dict[str, str]
    fired: set[str] = Factory(set)

    def choose(self, decision: Decision) -> Any:
        options = list(decision.options)
        shots = [each for each in options if isinstance(each, dict) and "target" in each]
        for shot in shots:
            if shot["target"] == self.aims.get(str(decision.unit)):
                self.fired.add(str(decision.unit))
                return shot
        return None if shots and None in options else decision.default

    def refusals(self, battle: Board) -> Iterator[tuple[str, str]]:
        for firer, target in self.aims.items():
            if firer not in self.fired:
                reason = why_not_attack(battle, battle.units[firer], battle.units[target])
                yield firer, f"{firer} cannot attack {target}: {reason or 'no shot was offered'}."
