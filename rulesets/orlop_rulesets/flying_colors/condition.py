"""What a ship and her commander can do, given what has happened to them."""

from orlop.geometry.hexes import points_between
from orlop.kit import RuleFault, Side
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, COUNTERS, Counter, figure
from orlop_rulesets.flying_colors.model import ATTITUDES, Attitude, Battle, Rate, Shape, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary


def counter_of(battle: Battle, ship: Ship) -> Counter:
    return COUNTERS.of(battle)[ship.counter]


@vocabulary.procedure
def d10(battle: Battle, ship: Ship | None, stream: str) -> int:
    """Roll the game's die, which reads from 0 to 9."""
    return battle.roll(ship, stream, 10)[0] % 10


@vocabulary.effect
def draw_lot(battle: Battle, among: int) -> int:
    """A number from 1 to this, drawn blind, as for a card. Nobody rolls a real die for it."""
    if among < 1:
        raise RuleFault("draws a lot from among nothing")
    return battle.draw_lot("draw", among)


@vocabulary.field
def damaged(battle: Battle, ship: Ship) -> bool:
    """Whether she has been turned to her damaged side."""
    return ship.hull_hits >= counter_of(battle, ship).hull


@vocabulary.field
def hull_left(battle: Battle, ship: Ship) -> int:
    """The hull hits that she can still take, counting both her sides. It can be below 0."""
    counter = counter_of(battle, ship)
    return counter.hull + counter.damaged_hull - ship.hull_hits


@vocabulary.field
def rate(battle: Battle, ship: Ship) -> Rate:
    """The rate on the side of her counter that shows."""
    counter = counter_of(battle, ship)
    return counter.damaged_rate or counter.rate if damaged(battle, ship) else counter.rate


@vocabulary.value
def shape(battle: Battle, ship: Ship) -> Shape:
    """The shape of her rate symbol, which gives extra carronades."""
    counter = counter_of(battle, ship)
    return counter.damaged_shape or counter.shape if damaged(battle, ship) else counter.shape


@vocabulary.field
def marines(battle: Battle, ship: Ship) -> int:
    """Her strength in a melee, which never falls below 1."""
    counter = counter_of(battle, ship)
    return max(
        1,
        (counter.damaged_marines if damaged(battle, ship) else counter.marines) - ship.marine_hits,
    )


@vocabulary.field
def dismasted(battle: Battle, ship: Ship) -> bool:
    """Whether she has lost all her rigging."""
    return ship.rigging_hits >= figure(battle, "rigging-to-dismast")


@vocabulary.field
def attitude(battle: Battle, ship: Ship) -> Attitude:
    """How she lies to the wind."""
    return ATTITUDES[points_between(ship.heading, battle.wind)]


@vocabulary.value
def audacity(battle: Battle, ship: Ship) -> int:
    """The Audacity that a ship acts with: her side's."""
    return battle.side_audacity[ship.side]


@vocabulary.query
def fleet_audacity(battle: Battle, side: Side) -> int:
    """A side's Audacity."""
    return battle.side_audacity[side]


@vocabulary.field
def quality(battle: Battle, ship: Ship) -> int:
    """The quality of the commander aboard her. A wounded one has none."""
    return (
        COMMANDERS.of(battle)[ship.commander].quality if ship.commander and not ship.wounded else 0
    )


def soundness(battle: Battle, ship: Ship) -> float:
    """From 1 for a fresh ship to a tenth for a wreck. Her hull counts for most."""
    counter = counter_of(battle, ship)
    hull = max(0, hull_left(battle, ship)) / (counter.hull + counter.damaged_hull)
    rigging = max(0, 1 - ship.rigging_hits / max(1, figure(battle, "rigging-to-dismast")))
    return (1 + 7 * hull + 2 * rigging) / 10


def leadership(battle: Battle, side: str) -> int:
    """A side's Audacity, and the quality of its best commander still in the fight."""
    own = (quality(battle, ship) for ship in battle.ships_in_action() if ship.side == side)
    return battle.side_audacity[side] + max(own, default=0)
