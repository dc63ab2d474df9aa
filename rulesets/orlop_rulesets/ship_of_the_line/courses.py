"""Where a maneuver would take a ship, and what she would meet on the way, without moving her."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import accumulate
from operator import le
from typing import Any, Literal, NamedTuple

from attrs import frozen

from orlop.geometry.squares import DIRECTIONS, Direction, Square, edge_crossed, stepped, turned
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.ship_of_the_line.catalogues import MANEUVERS, QUARTERS_TURNED
from orlop_rulesets.ship_of_the_line.model import Battle, ManeuverId, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

Mishap = Literal["stopped", "aground", "wrecked", "captured", "escaped"]


@vocabulary.permission("enter")
def why_not_enter(battle: Battle, ship: Ship, square: Square) -> str | None:
    """Sailing or drifting into a square. A ship that may not stops one square short, unharmed. A
    rule can still put her there.
    """
    return None


@vocabulary.permission("survive")
def why_not_survive(battle: Battle, ship: Ship, square: Square) -> str | None:
    """Surviving in a square that she enters or starts in, on the map or just off it. A ship that
    may not is wrecked as she enters. One that lies still is not tested again.
    """
    return None


@vocabulary.permission("stay_afloat")
def why_not_stay_afloat(battle: Battle, ship: Ship, square: Square) -> str | None:
    """Staying afloat in a square that she enters. A ship that may not runs aground there."""
    return None


BARRIERS = (why_not_enter, why_not_stay_afloat, why_not_survive)
"""The permissions by which a rule makes a square unsafe."""


@vocabulary.value
def extra_squares(battle: Battle, ship: Ship, maneuver: ManeuverId) -> int:
    """The squares ahead that are added to a maneuver, as its last steps."""
    return 0


@vocabulary.event
def ship_sailed(battle: Battle, ship: Ship, direction: Direction) -> None:
    """A ship has gone one square under way, even if that was the end of her."""


@frozen
class Track:
    """A maneuver from one facing, in open water."""

    steps: tuple[str, ...]
    facing: str
    offset: tuple[int, int]
    room: tuple[int, int, int, int]
    """How far it reaches west, east, north and south."""


class Course(NamedTuple):
    """What a maneuver would do to a ship, as things stand."""

    path: tuple[Square, ...]
    facing: str
    mishap: Mishap | None


def tracks(rules: Rulebook) -> dict[str, dict[int, Track]]:
    def track(facing: str, steps: str, turn: str) -> Track:
        directions = tuple(turned(facing, "ARBL".index(step)) for step in steps)
        path = [(0, 0)]
        for direction in directions:
            path.append(stepped(path[-1], direction))
        across, down = zip(*path, strict=True)
        room = -min(across), max(across), -min(down), max(down)
        return Track(directions, turned(facing, QUARTERS_TURNED[turn]), path[-1], room)

    table = MANEUVERS.under(rules)
    return {
        facing: {number: track(facing, row.steps, row.turn) for number, row in table.items()}
        for facing in DIRECTIONS
    }


class OpenWater:
    """A shortcut for speed, for when no rule has a say in a ship's path, and `everywhere` is true.

    Only the map's edge can then interrupt a maneuver, so it need not be followed square by square.
    """

    def __init__(self, rules: Rulebook) -> None:
        self._tracks = rules.derive(tracks)
        along_the_way = (*BARRIERS, extra_squares, pace, ship_sailed)
        self.everywhere = not any(point.is_hooked(rules) for point in along_the_way)
        self._longest = max(len(track.steps) for track in self._tracks["north"].values())
        self._fitting = cache(self._fit)
        self.on_the_map = lru_cache(maxsize=16384)(self._on_the_map)

    def _on_the_map(self, at: Square, facing: str, size: tuple[int, int]) -> dict[int, Track]:
        """The maneuvers that keep a ship on the map."""
        # Room beyond the longest track makes no difference, so most squares share an answer.
        room = (at[0] - 1, size[0] - at[0], at[1] - 1, size[1] - at[1])
        return self._fitting(facing, *(min(squares, self._longest) for squares in room))

    def _fit(self, facing: str, *room: int) -> dict[int, Track]:
        tracks = self._tracks[facing].items()
        return {id: track for id, track in tracks if all(map(le, track.room, room))}


def mishap_at(battle: Battle, ship: Ship, square: Square) -> Mishap | None:
    """What would befall a ship on entering a square."""
    if why_not_enter(battle, ship, square):
        return "stopped"
    if why_not_survive(battle, ship, square):
        return "wrecked"
    if edge := edge_crossed(square, battle.size):
        return "captured" if edge in battle.hostile else "escaped"
    return "aground" if why_not_stay_afloat(battle, ship, square) else None


def course(battle: Battle, ship: Ship, maneuver: int) -> Course:
    water = battle.rules.derive(OpenWater)
    if water.everywhere and (
        track := water.on_the_map(ship.at, ship.facing, battle.size).get(maneuver)
    ):
        return _open_course(ship.at, track.steps, track.facing)
    steps, facing = steps_of(battle, ship, maneuver, ship.facing)
    path = [ship.at]
    mishap = None
    for direction in steps:
        square = stepped(path[-1], direction)
        mishap = mishap_at(battle, ship, square)
        if mishap != "stopped":
            path.append(square)
        if mishap:
            break
    return Course(tuple(path), facing if len(path) > len(steps) else ship.facing, mishap)


@lru_cache(maxsize=4096)
def _open_course(start: Square, steps: tuple[str, ...], facing: str) -> Course:
    return Course(tuple(accumulate(steps, stepped, initial=start)), facing, None)


def safety(battle: Battle, ship: Ship) -> Callable[[Any], bool]:
    """Tells whether an option is a maneuver whose whole path stays on the map and in safe water."""
    water = battle.rules.derive(OpenWater)
    if water.everywhere:
        return water.on_the_map(ship.at, ship.facing, battle.size).__contains__
    return partial(_meets_no_mishap, battle, ship)


def _meets_no_mishap(battle: Battle, ship: Ship, option: int | str) -> bool:
    return isinstance(option, int) and not course(battle, ship, option).mishap


def steps_of(battle: Battle, ship: Ship, maneuver: int, facing: str) -> tuple[tuple[str, ...], str]:
    """The steps that a maneuver would take her from a facing, and the facing that it ends with."""
    track, most = battle.rules.derive(tracks)[facing][maneuver], max(battle.size)
    steps = track.steps
    if steps and (faster := pace(battle, ship)):
        steps = _paced(steps, facing, min(faster, most))
    if extra := extra_squares(battle, ship, maneuver):
        steps += (track.facing,) * min(extra, most)
    return steps, track.facing


def _paced(steps: tuple[str, ...], ahead: str, faster: int) -> tuple[str, ...]:
    """Each step of pace adds a square ahead at the start, or takes one of those ahead away."""
    if faster > 0:
        return (ahead,) * faster + steps
    dropped = [index for index, step in enumerate(steps) if step == ahead][:-faster]
    return tuple(step for index, step in enumerate(steps) if index not in dropped)
