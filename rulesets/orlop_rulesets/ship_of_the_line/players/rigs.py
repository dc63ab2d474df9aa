"""The moves that the wind and the rules would allow a ship in open water, if she had lost none."""

from functools import lru_cache, reduce
from typing import NamedTuple

from orlop.geometry.squares import DIRECTIONS, stepped
from orlop_rulesets.age_of_sail import POINTS_OF_SAIL
from orlop_rulesets.ship_of_the_line.catalogues import HULLS, MANEUVERS
from orlop_rulesets.ship_of_the_line.courses import steps_of
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import why_not_maneuver
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import Fan
from orlop_rulesets.ship_of_the_line.players.positions import Position, drift_of
from orlop_rulesets.ship_of_the_line.wind import point_of_sail


class Move(NamedTuple):
    """A maneuver from one facing to another, with the drift that follows it."""

    maneuver: int
    start: str
    steps: tuple[str, ...]
    end: str


class Rig:
    def __init__(self, moves: tuple[Move, ...]) -> None:
        self.moves = moves
        self.ends: dict[str, dict[int, Position]] = {facing: {} for facing in DIRECTIONS}
        """By facing: where each maneuver ends, if it begins at 0,0."""
        for maneuver, start, steps, end in moves:
            self.ends[start][maneuver] = Position(reduce(stepped, steps, (0, 0)), end)
        self.fans = {way: Fan(Position((0, 0), way), ends) for way, ends in self.ends.items()}


def rig_of(battle: Battle, copy: Ship) -> Rig:
    """It turns a copy of the ship to each facing. Ships that sail alike get the same rig."""
    moves = []
    for facing in DIRECTIONS if HULLS.of(battle)[copy.hull].top_maneuver else ():
        copy.facing = facing
        drift = tuple(drift_of(battle, copy))
        points = POINTS_OF_SAIL[: POINTS_OF_SAIL.index(point_of_sail(battle, copy)) + 1]
        for maneuver, row in MANEUVERS.of(battle).items():
            if row.needs in points and not why_not_maneuver(battle, copy, maneuver):
                steps, end = steps_of(battle, copy, maneuver, facing)
                moves.append(Move(maneuver, facing, steps + drift, end))
    return _rig(tuple(moves))


_rig = lru_cache(maxsize=32)(Rig)
