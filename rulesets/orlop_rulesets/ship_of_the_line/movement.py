"""The move phase: the orders are revealed, and each ship sails or does what she was told."""

from orlop.geometry.squares import Direction, edge_crossed, stepped
from orlop.kit import uncited
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.ship_of_the_line import fates, reports
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.courses import (
    Mishap,
    OpenWater,
    course,
    extra_squares,
    mishap_at,
    ship_sailed,
    steps_of,
    why_not_enter,
    why_not_survive,
)
from orlop_rulesets.ship_of_the_line.grapples import part_the_separated
from orlop_rulesets.ship_of_the_line.model import Battle, ManeuverId, OrderId, Ship
from orlop_rulesets.ship_of_the_line.orders import order_key
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.event
def ship_drifted(battle: Battle, ship: Ship, direction: Direction) -> None:
    """A ship has been carried one square, even if that was the end of her."""


@vocabulary.procedure
def sail(battle: Battle, ship: Ship, maneuver: ManeuverId) -> None:
    """Carry out a maneuver, square by square. A ship stopped short keeps her facing."""
    if _sail_in_open_water(battle, ship, maneuver):
        return
    if battle.logging:
        ends = course(battle, ship, maneuver)
        changes = [pace(battle, ship), extra_squares(battle, ship, maneuver)]
        reports.sailing(battle, ship, maneuver, ends.path[-1], ends.facing, changes)
    steps, facing = steps_of(battle, ship, maneuver, ship.facing)
    for taken, direction in enumerate(steps, start=1):
        mishap = _go(battle, ship, direction, under_way=True)
        if mishap == "stopped" or (mishap and taken < len(steps)):
            return
    ship.facing = facing


@vocabulary.effect
def advance(battle: Battle, ship: Ship, direction: Direction) -> None:
    """Move a ship or a prize one square under way, without turning her."""
    _go(battle, ship, direction, under_way=True)


@vocabulary.effect
def drift(battle: Battle, ship: Ship, direction: Direction) -> None:
    """Move a ship or a prize one square as the water does, which is not being under way."""
    _go(battle, ship, direction, under_way=False)


def _sail_in_open_water(battle: Battle, ship: Ship, maneuver: int) -> bool:
    """For speed, put her straight at the end of a maneuver if nothing could interrupt it."""
    water = battle.rules.derive(OpenWater)
    if not water.everywhere or ship.status != "afloat":
        return False
    track = water.on_the_map(ship.at, ship.facing, battle.size).get(maneuver)
    if track:
        (column, row), (across, down) = ship.at, track.offset
        at = column + across, row + down
        if battle.logging:
            reports.sailing(battle, ship, maneuver, at, track.facing)
        ship.at, ship.facing = at, track.facing
    return track is not None


def _go(battle: Battle, ship: Ship, direction: str, under_way: bool) -> Mishap | None:
    if not ship.on_map or ship.status == "aground" or HULLS.of(battle)[ship.hull].fixed:
        return "stopped"
    square = stepped(ship.at, direction)
    mishap = mishap_at(battle, ship, square)
    if mishap == "stopped":
        reason = uncited(battle, why_not_enter(battle, ship, square) or "")
        battle.say("{ship} stops short: {reason}.", ship=ship, reason=reason)
        return mishap
    if not edge_crossed(square, battle.size):
        ship.at = square
    if mishap == "aground":
        fates.run_aground(battle, ship)
    elif mishap == "wrecked":
        reason = uncited(battle, why_not_survive(battle, ship, square) or "")
        battle.say("{ship} is wrecked: {reason}.", ship=ship, reason=reason)
        fates.sink(battle, ship)
    elif mishap == "captured":
        battle.say("{ship} leaves by a hostile edge.", ship=ship)
        fates.capture(battle, ship)
        ship.on_map = False
    elif mishap == "escaped":
        fates.escape(battle, ship)
    (ship_sailed if under_way else ship_drifted)(battle, ship, direction)
    return mishap


@vocabulary.event
def order_carried_out(battle: Battle, ship: Ship, order: OrderId) -> None:
    """In the move phase, it is the turn of a ship that chose an order instead of a maneuver."""


@vocabulary.event
def maneuvers_made(battle: Battle) -> None:
    """Every ship has made her maneuver. Other movement belongs here."""


@vocabulary.event
def movement_ended(battle: Battle) -> None:
    """Nothing more will move in this move phase."""


def move_phase(battle: Battle) -> None:
    """The orders are revealed and carried out."""
    ships = list(battle.units.values())
    for ship in ships:
        choice = battle.secrets(ship.side).pop(order_key(ship), None)
        if choice is None or not ship.in_action:
            continue
        if isinstance(choice, int):
            sail(battle, ship, choice)
        else:
            order_carried_out(battle, ship, choice)
    maneuvers_made(battle)
    part_the_separated(battle, ships)
    movement_ended(battle)
