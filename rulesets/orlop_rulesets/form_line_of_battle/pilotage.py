"""How the computer players keep clear of the ground, the table's edge and each other."""

from itertools import chain
from typing import Any

from orlop.decisions import Decision
from orlop.open_table.courses import travel
from orlop.open_table.plane import Pose, angle_off, offset
from orlop.players import Seat
from orlop_rulesets.form_line_of_battle import helm
from orlop_rulesets.form_line_of_battle.catalogues import rig
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import passage, shallows, touches
from orlop_rulesets.form_line_of_battle.tacking import other_tack

_SEA_ROOM = (5, 10)
"""How far ahead of a move's end she looks for the ground and the table's edge."""


def best_course(battle: Battle, ship: Ship, ranked: list[helm.Course]) -> helm.Course | None:
    """The first that is safe and leaves her sea room, or else the first that is safe."""
    roomy = (course for course in ranked if _leaves_sea_room(battle, ship, course))
    return next((each for each in chain(roomy, ranked) if helm.is_safe(battle, ship, each)), None)


def _leaves_sea_room(battle: Battle, ship: Ship, course: helm.Course) -> bool:
    if rig(battle, ship) == "oared":
        return True
    end, ground = travel(ship.pose, [helm.leg_of(course)]), shallows(battle, ship)
    ahead = (Pose(offset(end, length), end.heading) for length in _SEA_ROOM)
    return all(battle.holds(pose.at) and not touches(ship, pose, ground) for pose in ahead)


def get_clear(seat: Seat[Battle], decision: Decision, ship: Ship) -> Any:
    """With no safe course, claw off, make for mid-table, wait for a friend or shoulder past."""
    battle, options = seat.board, decision.options
    middle = (battle.size[0] / 2, battle.size[1] / 2)
    courses = (each for each in options if isinstance(each, dict))
    runs = [(each, passage(battle, ship, helm.leg_of(each), ship.side)) for each in courses]
    afloat = [(course, run) for course, run in runs if not run.grounds]
    if not afloat:
        return next((order for order in ("tack", "anchor") if order in options), decision.default)
    course, run = min(afloat, key=lambda pair: abs(angle_off(pair[1].end, middle)))
    if not run.struck:
        about = Pose(ship.at, other_tack(battle, ship))
        better = abs(angle_off(about, middle)) < abs(angle_off(run.end, middle))
        return "tack" if better and "tack" in options else course
    friend = run.struck.side == ship.side and run.struck.in_action
    room_to_drift = battle.holds(offset(Pose(ship.at, battle.wind), -_SEA_ROOM[0]))
    if friend and room_to_drift and "heave-to" in options:
        return "heave-to"
    return seat.pick(decision, [course for course, _ in afloat])
