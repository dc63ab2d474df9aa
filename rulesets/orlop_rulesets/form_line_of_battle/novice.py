"""The `novice` player, who steers for the nearest enemy and turns her guns on it when close."""

from typing import Any

from orlop.decisions import Decision
from orlop.open_table.courses import travel
from orlop.open_table.plane import angle_off, bearing, distance, turn_between
from orlop.players import Player, Seat
from orlop_rulesets.form_line_of_battle import helm
from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import passage
from orlop_rulesets.form_line_of_battle.ratings import firepower
from orlop_rulesets.form_line_of_battle.sighting import arc_of
from orlop_rulesets.form_line_of_battle.tacking import other_tack
from orlop_rulesets.form_line_of_battle.vocabulary import enemies

CLOSE = 15
_WORTH_TACKING = 45
"""How much nearer the enemy's bearing the other tack must point, in degrees."""


def nearest_enemy(battle: Battle, ship: Ship) -> Ship | None:
    return min(enemies(battle, ship), key=lambda other: distance(ship.at, other.at), default=None)


def should_tack(battle: Battle, ship: Ship, target: Ship) -> bool:
    goal = bearing(ship.at, target.at)
    gain = abs(turn_between(ship.heading, goal)) - abs(turn_between(other_tack(battle, ship), goal))
    return gain > _WORTH_TACKING and abs(turn_between(battle.wind, goal)) < 90


def close_and_fight(seat: Seat[Battle], decision: Decision) -> Any:
    battle, options = seat.board, decision.options
    ship = battle.units[str(decision.unit)]
    if (target := nearest_enemy(battle, ship)) is None:
        return decision.default
    if distance(ship.at, target.at) > CLOSE:
        if "weigh" in options:
            return "weigh"
        if "tack" in options and should_tack(battle, ship, target):
            return "tack"
    courses = [each for each in options if isinstance(each, dict)]
    courses.sort(key=lambda course: _demerits(battle, ship, target, course))
    safe = (course for course in courses if helm.is_safe(battle, ship, course))
    return next(safe, None) or _least_bad(battle, ship, courses) or decision.default


def _least_bad(battle: Battle, ship: Ship, courses: list[helm.Course]) -> helm.Course | None:
    """With no clear course, one that keeps her afloat, and heads her for the open table."""
    middle = (battle.size[0] / 2, battle.size[1] / 2)

    def demerits(course: helm.Course) -> tuple[bool, int]:
        run = passage(battle, ship, helm.leg_of(course), ship.side)
        return run.grounds, abs(angle_off(run.end, middle))

    return min(courses, key=demerits, default=None)


def _demerits(battle: Battle, ship: Ship, target: Ship, course: helm.Course) -> tuple[int, float]:
    """Far off, point at the enemy. Close to, point the guns at her. With none, just get near."""
    end = travel(ship.pose, [helm.leg_of(course)])
    if not firepower(battle, ship):
        return 0, distance(end.at, target.at)
    arcs = [arc_of(battle, arc) for arc in type_of(battle, ship).arcs]
    close = distance(ship.at, target.at) <= CLOSE
    aims = [(arc.first + arc.last) // 2 for arc in arcs] if close and arcs else [0]
    goal = bearing(ship.at, target.at)
    error = min(abs(turn_between(end.heading + aim, goal)) for aim in aims)
    return error, distance(end.at, target.at)


def attack_the_smaller_crew(seat: Seat[Battle], decision: Decision) -> Any:
    """A vessel with no guns has nothing better to do, whatever the odds."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    unarmed = not firepower(battle, ship)
    targets = (battle.units[id] for id in decision.options if id)
    weaker = (each.id for each in targets if unarmed or each.crew_parties < ship.crew_parties)
    return next(weaker, None)


NOVICE = Player(
    "novice",
    "Steers for the nearest enemy, fires at her, and boards a smaller crew.",
    {"move": close_and_fight, "grapple": attack_the_smaller_crew, "board": attack_the_smaller_crew},
)
