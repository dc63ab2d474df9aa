"""What one ship stands to gain and lose in each place that she could go."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from orlop.geometry import hexes
from orlop_rulesets.flying_colors import gunnery
from orlop_rulesets.flying_colors.boarding import melee_strength
from orlop_rulesets.flying_colors.condition import counter_of, damaged, hull_left
from orlop_rulesets.flying_colors.fleet import distance, sighted
from orlop_rulesets.flying_colors.forecasts import target_worth
from orlop_rulesets.flying_colors.model import BROADSIDES, Battle, Ship
from orlop_rulesets.flying_colors.players.cells import AHEAD, Cell, cell_of, hex_of, length
from orlop_rulesets.flying_colors.players.estimates import LONGEST_SHOT, Guns, aspect, crossed
from orlop_rulesets.flying_colors.players.formation import (
    Station,
    consorts,
    fighting_range,
    in_stays,
)
from orlop_rulesets.flying_colors.players.objectives import Objective, anchorage_to_regain
from orlop_rulesets.flying_colors.players.routes import Position, courses_open
from orlop_rulesets.flying_colors.steps import handling_of
from orlop_rulesets.flying_colors.strength import soundness

# Each weight is in hull hits.
_THREAT = 0.6
_NEXT_SHOT = 0.3
_A_HEX_AWAY = 0.15
_RANGE_ALONE = 2
_ALONGSIDE = 1
_NEXT_MOVE = 3
_A_HEX_TOO_CLOSE = 0.5
_YAWING = 3.0
"""For turning out of the line and back, across the bows of the ship astern."""
_LEAVING_THE_LINE = 12.0
"""For running in alongside an enemy, where her whole fleet could turn on one ship."""
_BY_ATTITUDE = (0.0, 0.0, -0.3, -0.6)
_COLLISION = 0.8
_BOARDING = 0.3
_HAZARD = 20.0
_HAZARD_AHEAD = (5.0, 1.5, 0.4)
"""At one hex, two and three."""
_WRECK = 0.7
_ENEMIES_WATCHED = 3
_BOARDING_EDGE = 2

Turns = Callable[[str, int], bool]
"""Whether her first turn may be to this side, once she has spent so many more points."""


class RatedCourse(NamedTuple):
    merit: float
    step: str
    shots: tuple[float, float]
    """The best that each broadside will get after that step."""


class _Enemy(NamedTuple):
    at: Cell
    heading: int
    guns: Guns
    guns_against: Guns
    """The ship's own, when she fires at this enemy."""
    hit_value: float
    reach: tuple[int, ...]
    """The range that the rules allow each of the ship's broadsides at this enemy, or -1."""
    boardable: bool
    beaten: bool
    """Whether she is damaged and the ship is not, so that it is time to close."""


def hit_value(battle: Battle, target: Ship) -> float:
    """What a hit on her is worth. It rises with her damage, so that a fleet fires at one ship
    until she is sinking.
    """
    usual = 2 - soundness(battle, target) if hull_left(battle, target) > 0 else _WRECK
    return usual * target_worth(battle, target)


def would_board(battle: Battle, ship: Ship, target: Ship) -> bool:
    """Only with clearly more marines, and not while she is falling back on her anchorage."""
    if anchorage_to_regain(battle, ship):
        return False
    edge = melee_strength(battle, ship) - melee_strength(battle, target)
    return edge >= _BOARDING_EDGE and not counter_of(battle, target).fixed


def range_to_enemy(battle: Battle, ship: Ship) -> int:
    """The hexes to the nearest enemy in sight."""
    return min((distance(battle, ship, other) for other in sighted(battle, ship)), default=99)


class Outlook:
    """Rates positions and courses for one ship. Every cell is an offset from her own."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self._battle, self._ship, self._origin = battle, ship, cell_of(ship.at)
        self._caution = _THREAT * hit_value(battle, ship)
        self._objective = Objective(battle, ship)
        self._occupied = {
            cell_of(other.at) - self._origin
            for other in battle.units.values()
            if other.on_map and other is not ship and battle.sees(ship.side, other)
        }
        enemies = sorted(
            sighted(battle, ship),
            key=lambda other: (
                distance(battle, ship, other)
                - 4 * hit_value(battle, other)
                + 4 * counter_of(battle, other).fixed
            ),
        )
        self._enemies = [self._assess(other) for other in enemies[:_ENEMIES_WATCHED]]
        middle = hexes.hex_at(battle.size[0] // 2, battle.size[1] // 2)
        self._goal = cell_of(enemies[0].at if enemies else middle) - self._origin
        self._hazards: dict[Cell, bool] = {}
        self._station, self._range = None, _RANGE_ALONE
        if line := consorts(battle, ship):
            self._station = Station(battle, ship, line)
            self._range = fighting_range(
                [Guns(battle, each, next(iter(enemies), None)) for each in (ship, *line)],
                [enemy.guns for enemy in self._enemies],
            )

    def best_course(
        self,
        heading: int,
        points: int,
        turns: Turns = lambda side, spent: True,
        steps: Collection[object] | None = None,
        past: tuple[str, ...] = (),
    ) -> RatedCourse | None:
        """The best course that starts with one of these steps, after those that are past."""
        handling = handling_of(self._battle, self._ship)
        positions, courses = courses_open(handling, heading, points, past)
        port, starboard = zip(*map(self.shots, positions), strict=True)
        hazards = {n for n, (at, _) in enumerate(positions) if at and self._hazardous(at)}
        rash = {n for n, (at, _) in enumerate(positions) if at and self._rash(at)}
        endings: dict[int, float] = {}
        best = None
        no_room = {enemy.at for enemy in self._enemies}
        for step, path, last, first_turn, turns_in in courses:
            if not no_room.isdisjoint(turns_in):
                continue
            if (steps is not None and step not in steps) or (first_turn and not turns(*first_turn)):
                continue
            if last not in endings:
                endings[last] = self.ending(positions[last])
            shots = max([port[n] for n in path]), max([starboard[n] for n in path])
            merit = endings[last] + max(port[0], shots[0]) + max(starboard[0], shots[1])
            if hazards:
                merit -= _HAZARD * len(hazards.intersection(path))
            if not rash.isdisjoint(path):
                merit -= _LEAVING_THE_LINE
            if self._station and any(
                positions[n][1] not in (heading, positions[last][1]) for n in path
            ):
                merit -= _YAWING
            if best is None or merit > best.merit:
                best = RatedCourse(merit, step, shots)
        return best

    def shots(self, position: Position) -> tuple[float, float]:
        """The best that each broadside could do from there."""
        at, heading = position
        best = [0.0, 0.0]
        for enemy in self._enemies:
            offset = enemy.at - at
            if length(offset) <= LONGEST_SHOT:
                lie = aspect(offset, heading, enemy.heading, self._battle.wind)
                if lie.range <= enemy.reach[lie.broadside]:
                    worth = enemy.hit_value * enemy.guns_against.worth(lie)
                    if worth > best[lie.broadside] and self._clear(at, offset):
                        best[lie.broadside] = worth
        return best[0], best[1]

    def ending(self, position: Position) -> float:
        """How well she would be placed if her move ended there."""
        (at, heading), wind = position, self._battle.wind
        merit = _BY_ATTITUDE[hexes.points_between(heading, wind)] + self._objective.merit(position)
        merit -= self._out_of_place(position)
        merit -= _COLLISION * (at in self._occupied)
        for hexes_on, cost in enumerate(_HAZARD_AHEAD, 1):
            if self._hazardous(at + hexes_on * AHEAD[heading]):
                merit -= cost
                break
        for enemy in self._enemies:
            offset = at - enemy.at
            if (range := length(offset)) <= LONGEST_SHOT:
                merit -= self._caution * enemy.guns.worth(
                    aspect(offset, enemy.heading, heading, wind)
                )
                merit += _BOARDING * (enemy.boardable and range <= 1)
        return merit + _NEXT_SHOT * self.best_shot(position)

    def best_shot(self, position: Position) -> float:
        """The most that a broadside could do from there, once it is loaded and the line clear."""
        (at, heading), best = position, 0.0
        for enemy in self._enemies:
            if length(offset := enemy.at - at) <= LONGEST_SHOT:
                lie = aspect(offset, heading, enemy.heading, self._battle.wind)
                best = max(best, enemy.guns_against.worth(lie))
        return best

    def _out_of_place(self, position: Position) -> float:
        """The cost of being away from the fighting range, and from her station if she has one."""
        at, heading = position
        away = length(self._goal - at)
        cost = _A_HEX_AWAY * max(0, away - self._range)
        if away > self._range + _NEXT_MOVE:
            # Coming round can take two moves, and the first of them gains no ground.
            later = at + _NEXT_MOVE * AHEAD[self._way_on(heading)]
            cost += _A_HEX_AWAY * 2 * (length(self._goal - later) - away)
        if self._station is None:
            return cost
        nearest = min((length(enemy.at - at) for enemy in self._enemies), default=self._range)
        return (
            cost + _A_HEX_TOO_CLOSE * max(0, self._range - nearest) + self._station.cost(position)
        )

    def _way_on(self, heading: int) -> int:
        """The way that she would go next. Head to wind, that is the other tack."""
        if not in_stays(self._battle, self._ship, heading):
            return heading
        tacks = hexes.turned(heading, 1), hexes.turned(heading, -1)
        return max(tacks, key=lambda tack: hexes.points_between(tack, self._ship.heading))

    def _rash(self, at: Cell) -> bool:
        """Whether a ship of the line would be leaving it, to lie alongside an unbeaten enemy."""
        return self._station is not None and any(
            length(enemy.at - at) < min(_ALONGSIDE + 1, length(enemy.at))
            for enemy in self._enemies
            if not enemy.beaten
        )

    def _assess(self, other: Ship) -> _Enemy:
        battle, ship = self._battle, self._ship

        def reach(broadside: str) -> int:
            if not gunnery.why_not_fire(battle, ship, other, 2, broadside):
                return LONGEST_SHOT
            return -1 if gunnery.why_not_fire(battle, ship, other, 1, broadside) else 1

        return _Enemy(
            cell_of(other.at) - self._origin,
            other.heading,
            Guns(battle, other, ship),
            Guns(battle, ship, other),
            hit_value(battle, other),
            tuple(map(reach, BROADSIDES)),
            would_board(battle, ship, other),
            damaged(battle, other) and not damaged(battle, ship),
        )

    def _clear(self, at: Cell, offset: Cell) -> bool:
        if len(self._occupied) < 2:
            return True
        around = {cell - at for cell in self._occupied}
        return not any(cells <= around for cells in crossed(offset))

    def _hazardous(self, at: Cell) -> bool:
        if at not in self._hazards:
            self._hazards[at] = self._objective.avoids(hex_of(self._origin + at))
        return self._hazards[at]
