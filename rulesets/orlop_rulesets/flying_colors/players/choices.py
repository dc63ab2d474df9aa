"""The captain's answers to every question but `helm`."""

from typing import Any

from orlop import Decision, Seat
from orlop.geometry import hexes
from orlop_rulesets.flying_colors.advice import should_run
from orlop_rulesets.flying_colors.aiming import bearing_in_one_hex
from orlop_rulesets.flying_colors.boarding import melee_strength
from orlop_rulesets.flying_colors.condition import hull_left
from orlop_rulesets.flying_colors.fleet import nearest_enemy, sighted
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.players.cells import AHEAD
from orlop_rulesets.flying_colors.players.foes import range_to_enemy, would_board
from orlop_rulesets.flying_colors.players.formation import keeps_the_line, van_of
from orlop_rulesets.flying_colors.players.objectives import starting_place
from orlop_rulesets.flying_colors.players.outlook import Outlook
from orlop_rulesets.flying_colors.players.routes import JUST_TURNED
from orlop_rulesets.flying_colors.steps import TURNS
from orlop_rulesets.flying_colors.terrain import hazardous

_CLOSE_ACTION = 4
_POINTS_AFTER_A_TACK = 1


def ship_of(seat: Seat[Battle], decision: Decision) -> Ship:
    return seat.board.units[str(decision.unit)]


def fleet_of(seat: Seat[Battle]) -> list[Ship]:
    return [ship for ship in seat.board.ships_in_action() if ship.side == seat.side]


def fall_off(seat: Seat[Battle], decision: Decision) -> Any:
    ship = ship_of(seat, decision)
    outlook = Outlook(seat.board, ship)

    def merit(side: str) -> float:
        heading = hexes.turned(ship.heading, TURNS[side])
        course = outlook.best_course(heading, _POINTS_AFTER_A_TACK, JUST_TURNED)
        return course.merit if course else 0.0

    return max(decision.options, key=merit)


def pass_an_end(seat: Seat[Battle], decision: Decision) -> str:
    """The stern, unless only the bow would bring a loaded broadside to bear."""
    ship = ship_of(seat, decision)
    other = nearest_enemy(seat.board, ship) or ship
    (astern,) = bearing_in_one_hex(ship.heading, other.heading, "stern").broadsides
    return "bow" if ship.fired == (astern,) else "stern"


def start_to_windward(seat: Seat[Battle], decision: Decision) -> Any:
    """Begin in clear water, as far to windward as may be, and then near the enemy."""
    battle = seat.board
    if hex := starting_place(battle, ship_of(seat, decision), decision.options):
        return hex
    enemies = sighted(battle, ship_of(seat, decision))
    goal = enemies[0].at if enemies else decision.default

    def drawbacks(hex: str) -> tuple[int, int]:
        around = (hexes.stepped(hex, heading) for heading in hexes.HEADINGS)
        leeway, _ = hexes.ahead_and_abeam(goal, battle.wind, hex)
        hazards = 6 * hazardous(battle, hex) + sum(hazardous(battle, each) for each in around)
        return hazards, leeway + 2 * hexes.distance(goal, hex)

    return min(decision.options, key=drawbacks)


def head_for_the_enemy(seat: Seat[Battle], decision: Decision) -> Any:
    outlook = Outlook(seat.board, ship_of(seat, decision))
    return max(decision.options, key=lambda heading: outlook.ending((AHEAD[heading], heading)))


def choose_who_starts(seat: Seat[Battle], decision: Decision) -> str:
    """Run first, and strike first in close action. Otherwise see the enemy's move beforehand."""
    battle = seat.board
    pressed = any(
        should_run(battle, ship) or range_to_enemy(battle, ship) <= _CLOSE_ACTION
        for ship in fleet_of(seat)
    )
    return seat.side if pressed else battle.enemy_of(seat.side)


def commands_first(seat: Seat[Battle], decision: Decision) -> Any:
    """Stragglers move last, so that they can make for the line. Otherwise the nearest to the enemy
    moves first, and fires before she is hit.
    """
    battle = seat.board
    led = {id for command in battle.commands for id in command.ships}
    return min(
        decision.options, key=lambda id: (id not in led, range_to_enemy(battle, battle.units[id]))
    )


def van_first(seat: Seat[Battle], decision: Decision) -> Any:
    """A line moves from van to rear, so that each ship has one to follow."""
    battle = seat.board
    waiting = [battle.units[id] for id in decision.options]
    if line := [ship for ship in waiting if keeps_the_line(battle, ship)]:
        return van_of(line).id
    return min(waiting, key=lambda ship: range_to_enemy(battle, ship)).id


def shift_flag(seat: Seat[Battle], decision: Decision) -> Any:
    """To the stoutest ship in reach, if she is sounder than this one."""
    battle, ship = seat.board, ship_of(seat, decision)
    friends = [battle.units[id] for id in decision.options if id]
    best = max(friends, key=lambda other: hull_left(battle, other), default=None)
    if best and (ship.status != "afloat" or hull_left(battle, best) > hull_left(battle, ship)):
        return best.id
    return None


def cut_free(seat: Seat[Battle], decision: Decision) -> bool:
    battle, ship = seat.board, ship_of(seat, decision)
    boarders = (other for other in sighted(battle, ship) if other.id in ship.grapples)
    if battle.duel:
        return not all(would_board(battle, ship, other) for other in boarders)
    return any(melee_strength(battle, other) >= melee_strength(battle, ship) for other in boarders)
