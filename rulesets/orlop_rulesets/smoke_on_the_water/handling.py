"""How fast a ship can go and which way she can steer, and the manoeuvres that are written for it.

A manoeuvre is a letter and its centimetres: `F5` is forward, `P5` a turn to port and `S5` one to
starboard. `TP45` and `TS45` are a sidewheeler's turns in place, in degrees.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from orlop.geometry.open_table.courses import Leg
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import MANOEUVRABILITY, SPEEDS
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import Helm, SpeedId
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

HELMS = {"F": "ahead", "P": "port", "S": "starboard"}
HOLD = "hold"
"""The manoeuvre of a sidewheeler that does not turn in place."""
STRIDE = 5
"""Manoeuvres are written in steps of so many centimetres."""


class Draft(NamedTuple):
    """A speed, and the manoeuvres that have been written for it so far."""

    speed: SpeedId
    course: tuple[str, ...] = ()

    def then(self, manoeuvre: str) -> "Draft":
        return Draft(self.speed, (*self.course, manoeuvre))


class Template(NamedTuple):
    """How far a speed takes a ship, which is negative astern, and the radius that she turns on."""

    run: int
    radius: int


def level_of(battle: Battle, speed: SpeedId) -> int:
    return SPEEDS.of(battle)[speed].level


def speed_at(battle: Battle, level: int) -> SpeedId:
    return next((row.id for row in SPEEDS.of(battle).values() if row.level == level), IMMOBILE)


@vocabulary.value
def top_speed(battle: Battle, ship: Ship) -> int:
    """The level of her greatest speed. Hull and stack damage leave her slow at worst. While she
    has steam, each step of `pace` is a level more.
    """
    return _with_pace(battle, ship, _own_top_speed(battle, ship))


def pace_by_speed(battle: Battle, ship: Ship) -> dict[SpeedId, int]:
    """Her `pace`, under each speed that it alone allows her, or that it holds her down to."""
    own = _own_top_speed(battle, ship)
    top = _with_pace(battle, ship, own)
    if top == own:
        return {}
    steps, least = pace(battle, ship), min(top, own + 1)
    return {row.id: steps for row in SPEEDS.of(battle).values() if abs(row.level) >= least}


def _own_top_speed(battle: Battle, ship: Ship) -> int:
    if not build_of(battle, ship).floats:
        return 0
    rated = level_of(battle, ship.rated_speed)
    worn = ship.battered + ship.shattered + (ship.stack == 0 < ship.full_stack)
    return max(min(rated, 1), rated - worn) - min(ship.machinery_hits, max(rated - worn, 1))


def _with_pace(battle: Battle, ship: Ship, level: int) -> int:
    if level > 0 and (steps := pace(battle, ship)):
        return min(max(level + steps, 0), max(row.level for row in SPEEDS.of(battle).values()))
    return level


@vocabulary.value
def turning_radius(battle: Battle, ship: Ship, speed: SpeedId) -> int:
    """The centimetres of the template that she turns on."""
    radii = MANOEUVRABILITY.of(battle)[ship.manoeuvrability].radii
    return radii[max(level_of(battle, speed), 1) - 1]


@vocabulary.permission("steam")
def why_not_steam(battle: Battle, ship: Ship, speed: SpeedId) -> str | None:
    """Ordering a speed. A ship with none left to order is immobile, though she can still drift, and
    a sidewheeler can `steer` on the spot.
    """
    return _why_not_level(ship, level_of(battle, speed), *_engines(battle, ship))


def _engines(battle: Battle, ship: Ship) -> tuple[int, int]:
    """The levels of her present speed and of her greatest."""
    return level_of(battle, ship.speed), max(top_speed(battle, ship), 0)


def _why_not_level(ship: Ship, level: int, now: int, top: int) -> str | None:
    if level and ship.anchored:
        return "she is at anchor"
    if level and ship.stranded:
        return "she is hard aground"
    if level > 0 and ship.locked_with:
        return "she is locked with another ship, and can only back away"
    if abs(level) > top:
        return "she cannot make that speed"
    if not min(now - 1, top) <= level <= now + 1:
        return "speed changes by one level a turn"
    return None


@vocabulary.permission("steer")
def why_not_steer(battle: Battle, ship: Ship, helm: Helm) -> str | None:
    """Writing a manoeuvre. A ship with none left to write goes straight."""
    if ship.rudder:
        return None if helm == ship.rudder else f"her steering is jammed {_jammed(ship.rudder)}"
    if ship.turns_without_pilot and helm != "ahead":
        return "she has no pilot"
    return None


def _jammed(helm: Helm) -> str:
    return "amidships" if helm == "ahead" else f"to {helm}"


@vocabulary.field
def can_move(battle: Battle, ship: Ship) -> bool:
    """Whether she has steam, and is neither aground nor locked with another ship."""
    return top_speed(battle, ship) > 0 and not ship.aground and not ship.locked_with


def speeds(battle: Battle, ship: Ship) -> list[SpeedId]:
    """Those that she may order, slowest first."""
    rows = SPEEDS.of(battle).values()
    if why_not_steam.is_hooked(battle):
        allowed = [row for row in rows if not why_not_steam(battle, ship, row.id)]
    else:
        now, top = _engines(battle, ship)
        allowed = [row for row in rows if not _why_not_level(ship, row.level, now, top)]
    return [row.id for row in sorted(allowed, key=attrgetter("level"))] or [IMMOBILE]


def letters(battle: Battle, ship: Ship) -> str:
    allowed = [letter for letter, helm in HELMS.items() if not why_not_steer(battle, ship, helm)]
    return "".join(allowed) or "F"


def distance_left(battle: Battle, draft: Draft) -> int:
    return SPEEDS.of(battle)[draft.speed].distance - _written(draft.course)


@lru_cache(maxsize=2048)
def _written(course: tuple[str, ...]) -> int:
    return sum(int(each[1:]) for each in course if each[0] in HELMS)


def next_manoeuvres(battle: Battle, ship: Ship, draft: Draft) -> list[str]:
    """What may be written next, the plainest first. There is nothing once the move is used up."""
    if not SPEEDS.of(battle)[draft.speed].distance:
        return [] if draft.course else list(turns_in_place(battle, ship))
    last = draft.course[-1][0] if draft.course else ""
    return list(manoeuvres_within(distance_left(battle, draft), letters(battle, ship), last))


@lru_cache(maxsize=512)
def manoeuvres_within(left: int, allowed: str, last: str = "") -> tuple[str, ...]:
    """Those that fit in the centimetres left, with the letters allowed, after the `last` letter."""
    if left <= 0 or len(allowed) == 1:
        return (f"{allowed}{left}",) if left > 0 else ()
    lengths = [left, *reversed(range(STRIDE, left, STRIDE))]
    fresh = [f"{letter}{length}" for letter in allowed if letter != last for length in lengths]
    return (f"F{left}", *fresh) if last == "F" else tuple(fresh)


def turns_in_place(battle: Battle, ship: Ship) -> Iterator[str]:
    if build_of(battle, ship).wheels == "side" and can_move(battle, ship) and not ship.anchored:
        yield HOLD
        most = figure(battle, "pivot-turn")
        for letter in letters(battle, ship):
            if letter != "F" and most > 2:
                yield from (f"T{letter}{most * thirds // 3}" for thirds in (1, 2, 3))


def template(battle: Battle, ship: Ship, speed: SpeedId) -> Template:
    row = SPEEDS.of(battle)[speed]
    run = -row.distance if row.level < 0 else row.distance
    return Template(run, max(turning_radius(battle, ship, speed), 1))


def legs(battle: Battle, ship: Ship, draft: Draft) -> tuple[Leg, ...]:
    """A draft as geometry, with whatever is not yet written taken as straight."""
    return legs_on(template(battle, ship, draft.speed), draft.course)


@lru_cache(maxsize=4096)
def legs_on(template: Template, course: tuple[str, ...]) -> tuple[Leg, ...]:
    way = -1 if template.run < 0 else 1
    made = tuple(_leg(each, way, template.radius) for each in course if each != HOLD)
    left = abs(template.run) - _written(course)
    return (*made, Leg(way * left)) if left > 0 else made


def _leg(manoeuvre: str, way: int, radius: int) -> Leg:
    if manoeuvre[0] == "T":
        return Leg(0, int(manoeuvre[2:]) * (1 if manoeuvre[1] == "S" else -1))
    length = way * int(manoeuvre[1:])
    if manoeuvre[0] == "F":
        return Leg(length)
    return Leg.on_circle(length, radius if manoeuvre[0] == "S" else -radius)


def run_of(course: Sequence[Leg]) -> float:
    return sum(abs(leg.length) for leg in course)
