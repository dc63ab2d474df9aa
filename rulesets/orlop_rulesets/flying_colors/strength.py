"""How strong a side still is, by which computer players judge an unfinished game."""

from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import counter_of, hull_left
from orlop_rulesets.flying_colors.model import LOST, Battle, Ship


def soundness(battle: Battle, ship: Ship) -> float:
    """From 1 for a fresh ship to a tenth for a wreck. Her hull counts for most."""
    counter = counter_of(battle, ship)
    hull = max(0, hull_left(battle, ship)) / (counter.hull + counter.damaged_hull)
    rigging = max(0, 1 - ship.rigging_hits / max(1, figure(battle, "rigging-to-dismast")))
    return (1 + 7 * hull + 2 * rigging) / 10


def standing(battle: Battle, side: str) -> float:
    """The points of the ships that a side has not lost, each less a share for her damage."""
    kept = (ship for ship in battle.units.values() if ship.side == side and ship.status not in LOST)
    return sum(counter_of(battle, ship).points * soundness(battle, ship) for ship in kept)
