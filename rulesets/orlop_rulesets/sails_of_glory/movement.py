"""The movement phase: the cards are turned up, and every ship moves at once."""

from collections.abc import Mapping
from itertools import combinations

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.courses import Arrival, Mover, move_together, travel
from orlop.geometry.open_table.pieces import TerrainId
from orlop.kit import uncited
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.sails_of_glory import courses, damage, fates, reports, wind
from orlop_rulesets.sails_of_glory.catalogues import TERRAIN, figure
from orlop_rulesets.sails_of_glory.courses import Course, Position
from orlop_rulesets.sails_of_glory.damage import COLLISION_POOL
from orlop_rulesets.sails_of_glory.model import ABACK, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.plans import planned, set_plan
from orlop_rulesets.sails_of_glory.terrain import bad_ground, is_unsafe
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


@vocabulary.procedure
def reveal(battle: Battle, ship: Ship, card: CardId) -> CardId:
    """Turn up a ship's card, and give the one that she is to carry out."""
    return card


@vocabulary.permission("move")
def why_not_move(battle: Battle, ship: Ship) -> str | None:
    """Moving by her card. A ship that may not still uses the card up."""
    return None


@vocabulary.value
def collision_tokens(battle: Battle, ship: Ship, other: Ship) -> int:
    """The tokens that a ship draws for falling foul of another."""
    return figure(battle, "friendly-collision" if ship.side == other.side else "enemy-collision")


@vocabulary.value
def pounding_tokens(battle: Battle, ship: Ship, terrain: TerrainId) -> int:
    """The tokens that a ship aground on this terrain draws in each movement phase."""
    return TERRAIN.of(battle)[terrain].pounding


@vocabulary.procedure
def collide(battle: Battle, ship: Ship, other: Ship) -> None:
    """Two ships have run into each other, and both take damage."""
    battle.say("{ship} and {other} collide.", ship=ship, other=other)
    for struck, by in ((ship, other), (other, ship)):
        tokens = collision_tokens(battle, struck, by)
        cause = reports.collision(battle, struck, by, tokens) if battle.logging else None
        damage.draw_for(battle, struck, COLLISION_POOL, tokens, cause)


@vocabulary.event
def moved(battle: Battle, ship: Ship, card: CardId) -> None:
    """A ship has moved by this card, and so has every other."""


def movement_phase(battle: Battle) -> None:
    """Every ship moves at once by her first card. She may collide, run aground or leave."""
    fates.remove_the_struck(battle)
    ships = battle.ships_in_action()
    turned_up = {ship.id: _turn_up(battle, ship) for ship in ships if ship.under_way}
    moves = {id: move for id, move in turned_up.items() if move}
    ways = {id: _way_of(battle, battle.units[id]) for id in moves if battle.logging}
    arrivals = _sail(battle, ships, moves)
    for ship in ships:
        ship.at, ship.heading = arrivals[ship.id].pose
        if move := moves.get(ship.id):
            ship.turns_aback = move.turns_aback
            if battle.logging:
                reports.played(battle, ship, move, *ways[ship.id])
    _resolve_collisions(battle, ships, arrivals)
    for ship in ships:
        _check_ground_and_edge(battle, ship)
    for id, move in moves.items():
        moved(battle, battle.units[id], move.card.id)
    fates.strike_the_beaten(battle)


def _way_of(battle: Battle, ship: Ship) -> tuple[int, courses.Way]:
    return pace(battle, ship), courses.way_of(battle, ship)


def _turn_up(battle: Battle, ship: Ship) -> Course | None:
    aback = wind.attitude(battle, ship) == ABACK
    card, *rest = planned(battle, ship) or [courses.plainest(battle, ship, aback).id]
    set_plan(battle, ship, tuple(rest))
    ship.last_card = card = reveal(battle, ship, card)
    if reason := why_not_move(battle, ship):
        battle.say("{ship} does not move: {reason}.", ship=ship, reason=uncited(battle, reason))
        return None
    return courses.course(battle, ship, Position.of(ship), card)


def _sail(battle: Battle, ships: list[Ship], moves: Mapping[str, Course]) -> dict[str, Arrival]:
    movers = {
        ship.id: Mover(ship.base, ship.pose, moves[ship.id].legs if ship.id in moves else ())
        for ship in ships
    }

    def in_the_way(one: str, other: str) -> bool:
        """Two that collided last turn may pass if they end clear, or they might never part."""
        if other not in battle.units[one].fouled:
            return True
        pair = movers[one], movers[other]
        return shapes.overlap(*(base.at(travel(start, legs)) for base, start, legs in pair))

    return move_together(
        movers, lambda id, pose: is_unsafe(battle, battle.units[id], pose), in_the_way
    )


def _resolve_collisions(battle: Battle, ships: list[Ship], arrivals: Mapping[str, Arrival]) -> None:
    before = {ship.id: ship.fouled for ship in ships}
    for ship in ships:
        ship.fouled = arrivals[ship.id].struck
    for ship, other in combinations([ship for ship in ships if ship.fouled], 2):
        if other.id not in ship.fouled:
            continue
        if other.id in before[ship.id]:
            battle.say("{ship} and {other} still lie foul.", ship=ship, other=other)
        else:
            collide(battle, ship, other)


def _check_ground_and_edge(battle: Battle, ship: Ship) -> None:
    if not battle.holds(ship.at):
        fates.flee(battle, ship)
    elif ground := bad_ground(battle, ship, ship.pose):
        fates.run_aground(battle, ship)
        battle.say("{ship} pounds on the {ground}.", ship=ship, ground=ground.title)
        tokens = pounding_tokens(battle, ship, ground.id)
        cause = reports.pounding(ground, tokens) if battle.logging else None
        damage.draw_for(battle, ship, COLLISION_POOL, tokens, cause)
