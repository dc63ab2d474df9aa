"""What one ship stands to gain and lose in each place that she could go."""

from collections.abc import Callable, Collection
from math import inf
from operator import add, sub
from typing import NamedTuple

from orlop.geometry import hexes
from orlop_rulesets.flying_colors.firing import fire_declared
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_take_step
from orlop_rulesets.flying_colors.players.aspects import LONGEST_SHOT, crossed, read
from orlop_rulesets.flying_colors.players.cells import (
    AHEAD,
    Cell,
    Place,
    Position,
    cell_of,
    length,
    place_of,
)
from orlop_rulesets.flying_colors.players.foes import Foe, hit_value, size_up, watched, would_board
from orlop_rulesets.flying_colors.players.formation import Station, consorts
from orlop_rulesets.flying_colors.players.objectives import objective_of
from orlop_rulesets.flying_colors.players.prizes import prizes_of
from orlop_rulesets.flying_colors.players.routes import (
    FREE,
    Course,
    Ending,
    Helm,
    courses_open,
    ending_at,
)
from orlop_rulesets.flying_colors.players.waters import waters_for
from orlop_rulesets.flying_colors.steps import TURNS, handling_of

# Each weight is in hull hits.
_THREAT = 0.6
_NEXT_SHOT = 0.3
_PASSING_FIRE = {True: 0.8, False: 0.5}
"""By whether the enemy has moved. If not, she would have had some use from the broadside anyway."""
_A_HEX_AWAY = 0.15
_BY_ATTITUDE = (0.0, 0.0, -0.4, -1.0)
_COLLISION = 0.8
_BOARDING = 0.3
_HAZARD = 20.0

_RANGE_ALONE = 2
_A_MOVE = 3


class RatedCourse(NamedTuple):
    merit: float
    step: str
    shots: tuple[float, float]
    """The best that each broadside will get, from here or further on."""
    shots_now: tuple[float, float]


class Outlook:
    """Rates positions and courses for one ship. Every cell is an offset from her own.

    It works on all the positions of her courses at once, as lists of figures in the same order.
    """

    def __init__(self, battle: Battle, ship: Ship, making_for: str | None = None) -> None:
        self._battle, self._ship, self._origin = battle, ship, cell_of(ship.at)
        self._handling, self._hit_value = handling_of(battle, ship), hit_value(battle, ship)
        self._occupied = {
            cell_of(other.at) - self._origin
            for other in battle.units.values()
            if other is not ship and other.on_map and battle.sees(ship.side, other)
        }
        self._foes = foes = [size_up(battle, ship, other) for other in watched(battle, ship)]
        objective = objective_of(battle, ship, making_for)
        self._waters = waters_for(battle, ship, objective is not None and objective.leaving)
        line = consorts(battle, ship)
        self._station = Station(battle, ship, line, foes) if line else None
        self._other_merits: list[Callable[[Position], float]] = [
            each.merit for each in (objective, self._station, *prizes_of(battle, ship)) if each
        ]
        if marks := [foe.at for foe in foes if would_board(battle, ship, foe.ship)]:
            beside = {mark + step for mark in marks for step in (0, *AHEAD.values())}
            self._other_merits.append(lambda end: _BOARDING * (end[0] in beside))

    def best_course(
        self, heading: int, points: int, helm: Helm = FREE, steps: Collection[object] | None = None
    ) -> RatedCourse | None:
        """The best course that starts with one of these steps.

        A course is worth its ending and the best shot of each broadside on the way, less the worst
        fire that it draws. The endings are taken best first, and one is passed over if the best
        shots on any way to it would not do.
        """
        positions, places, endings, start, by_ending = courses_open(
            self._handling, heading, points, helm
        )
        port, starboard, merits = self._rate(positions, places, endings)
        if risks := self._risks(places):
            risks[start] = 0.0
            merits = list(map(sub, merits, risks))
        best_shots = max(port) + max(starboard)
        best, to_beat = None, -inf
        for n in sorted(range(len(merits)), key=merits.__getitem__, reverse=True):
            if (ending := merits[n]) + best_shots <= to_beat:
                break
            on_any_way, courses = by_ending[n]
            if ending + max(on_any_way(port)) + max(on_any_way(starboard)) <= to_beat:
                continue
            for course in courses:
                merit = ending + max(course.along(port)) + max(course.along(starboard))
                if risks and merit > to_beat:
                    merit -= max(course.along(risks)) - risks[n]
                if merit > to_beat and (steps is None or course.step in steps):
                    merit -= self._cost_on_the_way(course, positions)
                    if merit > to_beat:
                        best, to_beat = course, merit
        if best is None:
            return None
        shots = max(best.along(port)), max(best.along(starboard))
        return RatedCourse(to_beat, best.step, shots, (port[start], starboard[start]))

    def ending(self, position: Position) -> float:
        """How well she would be placed if her move ended there."""
        ending = ending_at(position, self._handling, self._ship.heading)
        _, _, (merit,) = self._rate([position], [place_of(*position)], [ending])
        return merit

    def best_shot(self, heading: int) -> float:
        """The most that a broadside could do from her hex, once it is loaded and the line clear."""
        return max((foe.best_shot(place_of(0, heading)) for foe in self._foes), default=0.0)

    def _rate(
        self, positions: list[Position], places: list[Place], endings: list[Ending]
    ) -> tuple[list[float], list[float], list[float]]:
        """The best shot to port and to starboard from each position, and each ending's merit."""
        merits, caution = self._seamanship(endings), _THREAT * self._hit_value
        ends = places[: len(endings)]
        shots: tuple[list[list[float]], ...] = [], []
        next_shots = []
        for foe in self._foes:
            for side, chart in enumerate(foe.chart.firing):
                if foe.reach[side] >= 0:
                    worths = read(chart, foe.at, places, foe.guns_against, foe.hit_value)
                    shots[side].append(self._unless_barred(worths, positions, foe, side))
            next_shots.append(read(foe.chart.either, foe.at, ends, foe.guns_against, _NEXT_SHOT))
            threats = read(foe.chart.fired_on[()], foe.at, ends, foe.guns, caution)
            merits = list(map(sub, merits, threats))
        merits = list(map(add, merits, _best_of(next_shots, len(ends))))
        for other in self._other_merits:
            merits = list(map(add, merits, map(other, positions)))
        return _best_of(shots[0], len(places)), _best_of(shots[1], len(places)), merits

    def _seamanship(self, endings: list[Ending]) -> list[float]:
        """How she would lie to the wind, to hazards and to her goal."""
        origin, goal = self._origin, self._goal()
        range = self._station.range if self._station else _RANGE_ALONE
        cost_ahead, occupied = self._waters.cost_ahead, self._occupied
        merits = []
        for at, heading, attitude, onward in endings:
            merit = _BY_ATTITUDE[attitude] - cost_ahead[heading][origin + at]
            if (away := length(goal - at)) > range:
                merit -= _A_HEX_AWAY * (away - range)
                if away > range + _A_MOVE:
                    # Coming round can take two moves, and the first of them gains no ground.
                    merit -= _A_HEX_AWAY * 2 * (length(goal - onward) - away)
            merits.append(merit - _COLLISION if at in occupied else merit)
        return merits

    def _goal(self) -> Cell:
        """Her chief enemy, or with none in sight, the middle of the map."""
        if self._foes:
            return self._foes[0].at
        columns, rows = self._battle.size
        return cell_of(hexes.hex_at(columns // 2, rows // 2)) - self._origin

    def _unless_barred(
        self, worths: list[float], positions: list[Position], foe: Foe, side: int
    ) -> list[float]:
        """The shots that the rules allow, and that no ship is in the way of."""
        mark, reach = foe.at, foe.reach[side]
        if reach == LONGEST_SHOT and len(self._occupied) < 2:
            return worths
        blocks = {at - mark for at in self._occupied}.issuperset
        return [
            worth
            if worth and length(at - mark) <= reach and not any(map(blocks, crossed(at - mark)))
            else 0.0
            for worth, (at, _) in zip(worths, positions, strict=True)
        ]

    def _risks(self, places: list[Place]) -> list[float]:
        """The fire that she would draw in passing each place, if a rule lets an enemy answer."""
        risks: list[float] = []
        for foe in self._foes if fire_declared.is_hooked(self._battle) else ():
            if chart := foe.chart.fired_on.get(foe.ship.fired):
                weight = _PASSING_FIRE[foe.ship.activated] * self._hit_value
                fire = read(chart, foe.at, places, foe.guns, weight)
                risks = list(map(add, risks, fire)) if risks else fire
        return risks

    def _cost_on_the_way(self, course: Course, positions: list[Position]) -> float:
        for n in course.turns_at:
            if positions[n][0] in self._occupied and self._no_room_to_turn(positions[n][0]):
                return inf
        hazard, origin, cost = self._waters.hazard, self._origin, 0.0
        for n in course.path:
            if (at := positions[n][0]) and hazard[origin + at]:
                cost += _HAZARD
        if self._station:
            cost += self._station.cost_of([positions[n] for n in course.path])
        return cost

    def _no_room_to_turn(self, at: Cell) -> bool:
        return any(
            all(why_not_take_step(self._battle, self._ship, side, foe.ship.at) for side in TURNS)
            for foe in self._foes
            if foe.at == at
        )


def _best_of(lists: list[list[float]], count: int) -> list[float]:
    """The greatest in each place."""
    if len(lists) > 1:
        return list(map(max, *lists))
    return lists[0] if lists else [0.0] * count
