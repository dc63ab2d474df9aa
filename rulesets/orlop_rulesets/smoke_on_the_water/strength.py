"""What each ship is worth, and how much of that she has left."""

from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_LESSER_HARM = 0.1


@vocabulary.value
def worth(battle: Battle, ship: Ship) -> int:
    """What a ship counts for when she is whole: her hull points, and something for each gun."""
    return ship.full_hull + len(ship.guns) * figure(battle, "gun-worth")


def strength(battle: Battle, ship: Ship) -> int:
    """Her worth, less the share of her hull points, flotation and guns that she has lost."""
    if ship.status != "fighting":
        return 0
    per_gun = figure(battle, "gun-worth")
    hull = min(ship.hull, ship.full_hull * ship.flotation // ship.full_flotation)
    whole = max(ship.full_hull + len(ship.guns) * per_gun, 1)
    return worth(battle, ship) * (hull + ship.guns_left * per_gun) // whole


def standing(battle: Battle, side: str) -> float:
    """Their strength. As that is blind to the lesser of two harms, each also counts a little."""
    return sum(
        strength(battle, ship) + _LESSER_HARM * (ship.hull + ship.flotation)
        for ship in battle.units.values()
        if ship.side == side and ship.status == "fighting"
    )
