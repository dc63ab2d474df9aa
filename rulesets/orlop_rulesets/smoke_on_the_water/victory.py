"""When a battle ends, and how it is scored."""

from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.strength import strength, worth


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


def _holding(battle: Battle) -> list[str]:
    ships = [ship for ship in battle.units.values() if ship.in_the_fight]
    return [side for side in battle.sides if any(ship.side == side for ship in ships)]
