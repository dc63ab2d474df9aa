"""How the computer players keep clear of the ground, the table's edge and each other."""

from typing import Any

from orlop import Decision, Seat
from orlop.geometry.open_table.courses import travel
from orlop.geometry.open_table.plane import Pose, angle_off, offset
from orlop.geometry.open_table.shapes import Base, overlap
from orlop_rulesets.form_line_of_battle import orders
from orlop_rulesets.form_line_of_battle.catalogues import rig
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import has_room, passage
from orlop_rulesets.form_line_of_battle.tacking import other_tack
from orlop_rulesets.form_line_of_battle.terrain import shallows

_LOOK_AHEAD = (2, 5, 10)
"""How far ahead of a move's end she looks for the ground and the table's edge."""
_CLEARANCE = 1.5
"""The centimetres that she wants between her side and the ground."""
_SEA_ROOM = 30
"""The centimetres from the edge at which the captain begins to steer away from it."""
_ROOM_TO_DRIFT = 5
"""The centimetres of table that she wants downwind before she will heave to."""


def best_course(battle: Battle, ship: Ship, ranked: list[orders.Course]) -> orders.Course | None:
    """The first safe course among those that leave her the most sea room."""
    cramped: list[tuple[int, orders.Course]] = []
    for course in ranked:
        if dangers := _dangers_ahead(battle, ship, course):
            cramped.append((dangers, course))
        elif orders.is_safe(battle, ship, course):
            return course
    cramped.sort(key=lambda pair: pair[0])
    return next((course for _, course in cramped if orders.is_safe(battle, ship, course)), None)


def want_of_sea_room(battle: Battle, ends: list[Pose]) -> list[float]:
    """0 in open water, and about 1 at the table's edge. One ahead or to leeward is worst."""
    width, depth = battle.size
    margin = min(_SEA_ROOM, width / 5, depth / 5)
    leeway_x, leeway_y = offset(Pose((0, 0), battle.wind), -margin / 3)

    def want(end: Pose) -> float:
        x, y = offset(end, margin / 4)
        x, y = x + leeway_x, y + leeway_y
        return max(0, 1 - min(x, y, width - x, depth - y) / margin) ** 2

    far = 1.6 * margin
    return [
        0 if far < end.at[0] < width - far and far < end.at[1] < depth - far else want(end)
        for end in ends
    ]


def _dangers_ahead(battle: Battle, ship: Ship, course: orders.Course) -> int:
    if rig(battle, ship) == "oared":
        return 0
    end, ground = travel(ship.pose, [orders.leg_of(course)]), shallows(battle, ship)
    if not ground and battle.holds(end.at) and battle.holds(offset(end, _LOOK_AHEAD[-1])):
        return 0
    ahead = (Pose(offset(end, length), end.heading) for length in _LOOK_AHEAD)
    widened = Base(ship.length, ship.width + 2 * _CLEARANCE)
    return sum(
        not battle.holds(pose.at) or any(overlap(each, widened.at(pose)) for each in ground)
        for pose in ahead
    )


def get_clear(seat: Seat[Battle], decision: Decision, ship: Ship) -> Any:
    """With no safe course: tack or anchor, steer for mid-table, wait for a friend, or collide."""
    battle, options = seat.board, decision.options
    middle = (battle.size[0] / 2, battle.size[1] / 2)
    courses = (each for each in options if isinstance(each, dict))
    runs = [(each, passage(battle, ship, orders.leg_of(each), ship.side)) for each in courses]
    afloat = [(course, run) for course, run in runs if not run.grounds]
    if not afloat:
        swings = has_room(battle, ship, Pose(ship.at, battle.wind))
        escapes = ("tack", "anchor") if swings else ("tack",)
        return next((order for order in escapes if order in options), decision.default)
    course, run = min(afloat, key=lambda pair: abs(angle_off(pair[1].end, middle)))
    if not run.struck:
        about = Pose(ship.at, other_tack(battle, ship))
        better = abs(angle_off(about, middle)) < abs(angle_off(run.end, middle))
        return "tack" if better and "tack" in options else course
    friend = run.struck.side == ship.side and run.struck.in_action
    room_to_drift = battle.holds(offset(Pose(ship.at, battle.wind), -_ROOM_TO_DRIFT))
    if friend and room_to_drift and "heave-to" in options:
        return "heave-to"
    return seat.pick(decision, [course for course, _ in afloat])
