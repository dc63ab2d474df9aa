"""Where a ship's maneuvers and her drift would leave her, and how safe she would be there."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from orlop.geometry.squares import DIRECTIONS, Square, stepped
from orlop_rulesets.ship_of_the_line.courses import (
    Mishap,
    OpenWater,
    mishap_at,
    steps_of,
    tracks,
)
from orlop_rulesets.ship_of_the_line.forecasts import expected_drift
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import maneuvers

WAYS_OUT = 3
"""A ship with this many safe maneuvers is safe enough, even if she loses one or two."""
NO_MANEUVER = (None,)
"""The choices of a ship that can only drift."""


class Position(NamedTuple):
    at: Square
    facing: str
    mishap: Mishap | None = None


class Predictor:
    """Predicts one ship's moves for one decision. It asks the rules about each square only once."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self._battle, self._ship = battle, ship
        self._tracks = battle.rules.derive(tracks)
        self._water = battle.rules.derive(OpenWater)
        self._drift = drift_of(battle, ship)
        self._unhindered = self._water.everywhere and not self._drift
        self._mishaps: dict[Square, Mishap | None] = {}
        self._maneuvers: dict[str, list[int]] = {}

    def after(self, start: Position, maneuver: int | None) -> Position:
        """With no maneuver, she only drifts."""
        at, facing, _ = start
        if maneuver is None:
            return self.drifted(start)
        track = self._tracks[facing][maneuver]
        if self._unhindered and maneuver in self._water.on_the_map(at, facing, self._battle.size):
            return Position((at[0] + track.offset[0], at[1] + track.offset[1]), track.facing)
        steps, _ = steps_of(self._battle, self._ship, maneuver, facing)
        at, _, mishap = self.along(start, steps)
        return self.drifted(Position(at, facing if mishap else track.facing, mishap))

    def along(self, start: Position, steps: Iterable[str]) -> Position:
        """Where some steps take her, without turning her."""
        at, facing, _ = start
        for direction in steps:
            square = stepped(at, direction)
            if square not in self._mishaps:
                self._mishaps[square] = mishap_at(self._battle, self._ship, square)
            if mishap := self._mishaps[square]:
                return Position(at if mishap == "stopped" else square, facing, mishap)
            at = square
        return Position(at, facing)

    def drifted(self, start: Position) -> Position:
        if self._drift and start.mishap in (None, "stopped"):
            return self.along(start, self._drift)
        return start

    def share_of_ways_out(self, place: Position) -> float:
        """From 0 if every maneuver from there would end badly, to 1 if enough would not."""
        if place.facing not in self._maneuvers:
            turned_ship = evolve(self._ship, facing=place.facing)
            self._maneuvers[place.facing] = maneuvers(self._battle, turned_ship)
        options = self._maneuvers[place.facing] or NO_MANEUVER
        wanted = min(WAYS_OUT, len(options))
        safe = 0
        for maneuver in options:
            safe += self.after(place, maneuver).mishap in (None, "stopped")
            if safe == wanted:
                break
        return safe / wanted


def position_of(ship: Ship) -> Position:
    return Position(ship.at, ship.facing)


def drift_of(battle: Battle, ship: Ship) -> list[str]:
    """The steps that she is expected to take after her maneuver."""
    if not expected_drift.is_hooked(battle):
        return []
    most = max(battle.size)
    return [way for way in DIRECTIONS for _ in range(min(expected_drift(battle, ship, way), most))]
