"""The end of a battle."""

from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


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
    return sum(strength(battle, ship) for ship in battle.units.values() if ship.side == side)


def lost_by(battle: Battle, ship: Ship) -> str | None:
    return None if ship.status in ("fighting", "fled") else ship.side


def finished(battle: Battle) -> bool:
    return len(_holding(battle)) < 2


def conclude(battle: Battle) -> dict[str, str | None]:
    """A side that is left holding the water wins. Otherwise, the one that has done more harm."""
    for ship in battle.units.values():
        battle.score[battle.enemy_of(ship.side)] += worth(battle, ship) - strength(battle, ship)
    if len(holding := _holding(battle)) == 1 and not battle.claims:
        battle.claims = tuple(holding)
    return {}


def guess(battle: Battle, side: str, hidden: list[Ship]) -> None:
    """The game has no secrets between phases, so only the ships that a rule hides need go."""
    for ship in hidden:
        ship.on_table, ship.status = False, "fled"


def _holding(battle: Battle) -> list[str]:
    return [side for side in battle.sides if battle.ships_in_action(side)]
