"""What a ship and her commander can do, given what has happened to them."""

from orlop.kit import Side
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, Counter, figure
from orlop_rulesets.flying_colors.model import Battle, Rate, Shape, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary


def counter_of(battle: Battle, ship: Ship) -> Counter:
    # Not through `COUNTERS.of`, as no function of the game is called more often.
    counter: Counter = battle.rules.tables["counter"][ship.counter]
    return counter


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


@vocabulary.value
def audacity(battle: Battle, ship: Ship) -> int:
    """The Audacity that a ship acts with: her side's."""
    return battle.side_audacity[ship.side]


@vocabulary.query
def fleet_audacity(battle: Battle, side: Side) -> int:
    """A side's Audacity."""
    return battle.side_audacity[side]


@vocabulary.value
def quality(battle: Battle, ship: Ship) -> int:
    """The quality of the commander aboard her. A wounded one has none."""
    return (
        COMMANDERS.of(battle)[ship.commander].quality if ship.commander and not ship.wounded else 0
    )


vocabulary.field(quality)


def leadership(battle: Battle, side: str) -> int:
    """A side's Audacity, and the quality of its best commander still in the fight."""
    own = (quality(battle, ship) for ship in battle.ships_in_action() if ship.side == side)
    return battle.side_audacity[side] + max(own, default=0)
