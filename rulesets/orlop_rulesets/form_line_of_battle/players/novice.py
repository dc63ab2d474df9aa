"""The `novice` player, who steers for the nearest enemy and turns her guns on it when close."""

from collections.abc import Callable
from functools import partial
from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table import neighbours
from orlop.geometry.open_table.courses import travel
from orlop.geometry.open_table.plane import Point, angle_off, bearing, distance, turn_between
from orlop.kit import Tactic
from orlop_rulesets import age_of_sail
from orlop_rulesets.form_line_of_battle import orders
from orlop_rulesets.form_line_of_battle.aiming import arc_of, reach
from orlop_rulesets.form_line_of_battle.catalogues import rig, type_of
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.players.steering import best_course, get_clear
from orlop_rulesets.form_line_of_battle.tacking import other_tack
from orlop_rulesets.form_line_of_battle.vocabulary import enemies, is_enemy

CLOSE = 18
"""The range, in centimetres, at which she stops closing and opens fire."""
_WORTH_TACKING = 45
"""How much nearer the enemy's bearing the other tack must point, in degrees."""


def nearest_enemy(battle: Battle, ship: Ship) -> Ship | None:
    return neighbours.nearest(battle.units.values(), ship.at, partial(is_enemy, battle, ship))


def should_tack(battle: Battle, ship: Ship, mark: Point) -> bool:
    goal = bearing(ship.at, mark)
    gain = abs(turn_between(ship.heading, goal)) - abs(turn_between(other_tack(battle, ship), goal))
    return gain > _WORTH_TACKING and abs(turn_between(battle.wind, goal)) < 90


def close_and_fight(seat: Seat[Battle], decision: Decision) -> Any:
    battle, options = seat.board, decision.options
    ship = battle.units[str(decision.unit)]
    if (target := nearest_enemy(battle, ship)) is None:
        return (
            _search(seat, decision, ship) if age_of_sail.enemies(battle, ship) else decision.default
        )
    if order := _order_to_close(battle, ship, target.at, options):
        return order
    courses = [each for each in options if isinstance(each, dict)]
    courses.sort(key=lambda course: _penalty(battle, ship, target, course))
    return best_course(battle, ship, courses) or get_clear(seat, decision, ship)


def _order_to_close(battle: Battle, ship: Ship, mark: Point, options: list[Any]) -> str | None:
    """Weighing anchor or tacking, if she needs to in order to reach a distant mark."""
    if distance(ship.at, mark) <= CLOSE:
        return None
    if "weigh" in options:
        return "weigh"
    return "tack" if "tack" in options and should_tack(battle, ship, mark) else None


def _search(seat: Seat[Battle], decision: Decision, ship: Ship) -> Any:
    """With the enemy out of sight, she makes for the middle of the table, as he will."""
    battle, options = seat.board, decision.options
    middle = battle.size[0] / 2, battle.size[1] / 2
    if order := _order_to_close(battle, ship, middle, options):
        return order

    def off_course(course: orders.Course) -> tuple[float, float]:
        end = travel(ship.pose, [orders.leg_of(course)])
        return -course["distance"], abs(angle_off(end, middle))

    courses = sorted((each for each in options if isinstance(each, dict)), key=off_course)
    return best_course(battle, ship, courses) or get_clear(seat, decision, ship)


def _penalty(battle: Battle, ship: Ship, target: Ship, course: orders.Course) -> tuple[float, ...]:
    """Lowest for a full move that brings the guns to bear, or else points at the target."""
    end = travel(ship.pose, [orders.leg_of(course)])
    range = distance(end.at, target.at)
    if not firepower(battle, ship):
        return (range,)
    haste = 0 if rig(battle, ship) == "oared" else -course["distance"]
    bears = (arc_of(battle, arc).holds(end, target.at) for arc in type_of(battle, ship).arcs)
    if range <= min(CLOSE, reach(battle, ship)) and any(bears):
        return haste, 0
    return haste, 1 + abs(angle_off(end, target.at)), range


def would_board(battle: Battle, ship: Ship, enemy: Ship) -> bool:
    """A vessel with no guns has nothing better to do, whatever the odds."""
    return enemy.crew_parties < ship.crew_parties or not firepower(battle, ship)


def attack_the_smaller_crew(seat: Seat[Battle], decision: Decision) -> Any:
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    targets = (id for id in decision.options if id)
    return next((id for id in targets if would_board(battle, ship, battle.units[id])), None)


def repair_tactic(wants: Callable[[Battle, Ship, Ship], bool]) -> Tactic:
    """Take the first job, but do not cut free of an enemy that she `wants` to board."""

    def repair(seat: Seat[Battle], decision: Decision) -> Any:
        battle = seat.board
        ship = battle.units[str(decision.unit)]
        held = (other for other in enemies(battle, ship) if other.id in ship.locks)
        stays = ship.crew_parties and any(wants(battle, ship, other) for other in held)
        return next(job for job in decision.options if not (stays and job == "cut-free"))

    return repair


NOVICE = Player(
    "novice",
    "Steers for the nearest enemy, fires at her, and boards a smaller crew.",
    {
        "move": close_and_fight,
        "grapple": attack_the_smaller_crew,
        "board": attack_the_smaller_crew,
        "repair": repair_tactic(would_board),
    },
)
