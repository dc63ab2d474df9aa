"""Guessing the enemy's cards, shot and unseen ships, so that a side can imagine the game ahead."""

from collections.abc import Sequence
from typing import TypeVar

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import Point, distance
from orlop_rulesets.sails_of_glory import fates, orders, plans, reloading
from orlop_rulesets.sails_of_glory.catalogues import SHOTS
from orlop_rulesets.sails_of_glory.courses import Position
from orlop_rulesets.sails_of_glory.model import Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.players.novice import penalty
from orlop_rulesets.sails_of_glory.players.routes import Routes
from orlop_rulesets.sails_of_glory.terrain import is_unsafe

T = TypeVar("T")

_HIDING_PLACES_TRIED = 20
_LIKELY_CARDS = 3


def guess(battle: Battle, side: str, hidden: list[Ship]) -> None:
    # All come off the table first, so that no true place affects where another is put.
    lifted = [ship for ship in hidden if ship.in_action]
    for ship in hidden:
        ship.on_table = False
    for ship in lifted:
        _hide_somewhere(battle, side, ship)
    for ship in battle.ships_in_action(battle.enemy_of(side)):
        ours = battle.ships_in_action(side)
        opponent = min(ours, key=lambda other: distance(ship.at, other.at), default=ship)
        _guess_shot(battle, ship, opponent)
        if ship.under_way and ship.last_card:
            _guess_cards(battle, ship, opponent)


def _hide_somewhere(battle: Battle, side: str, ship: Ship) -> None:
    """Put her in open water where the side could not see her, or else leave her out."""
    others = [other.outline for other in battle.units.values() if other.on_table]
    ship.on_table, ship.fouled, ship.turns_aback, ship.last_card = True, (), 0, None
    for _ in range(_HIDING_PLACES_TRIED):
        across, down = (
            round(length * _any(battle, range(1, 20)) / 20, 1) for length in battle.size
        )
        ship.at, ship.heading = (across, down), _any(battle, range(360))
        crowded = any(shapes.overlap(ship.outline, other) for other in others)
        if not (crowded or is_unsafe(battle, ship, ship.pose) or battle.sees(side, ship)):
            return
    fates.flee(battle, ship)


def _guess_shot(battle: Battle, ship: Ship, opponent: Ship) -> None:
    """Any that would carry to the nearest enemy."""
    gap = shapes.gap(ship.outline, opponent.outline)
    for broadside in ship.loaded:
        shots = reloading.loadable(battle, ship, broadside)
        useful = [shot for shot in shots if SHOTS.of(battle)[shot].reach >= gap]
        reloading.load_with(battle, ship, broadside, _any(battle, useful or shots[:1]))


def _guess_cards(battle: Battle, ship: Ship, opponent: Ship) -> None:
    """Those that she must have face down between two turns."""
    routes = Routes(battle, ship)
    plan: tuple[CardId, ...] = ()
    for _ in range(orders.cards_wanted(battle, ship) - 1):
        cards = routes.next_cards(plans.previous_card(ship, plan))
        likely = _likeliest(routes, routes.along(plan)[-1], cards, opponent.at)
        plan = (*plan, _any(battle, likely))
    plans.set_plan(battle, ship, plan)


def _likeliest(
    routes: Routes, position: Position, cards: Sequence[CardId], opponent: Point
) -> list[CardId]:
    """The few of these cards that best bring her guns to bear on a point."""

    def faults(card: CardId) -> tuple[bool, float]:
        end = routes.after(position, card)
        return routes.is_aback(end), penalty(routes, end.pose, opponent)

    return sorted(cards, key=faults)[:_LIKELY_CARDS]


def _any(battle: Battle, among: Sequence[T]) -> T:
    return among[battle.roll(None, "guess", len(among))[0] - 1]
