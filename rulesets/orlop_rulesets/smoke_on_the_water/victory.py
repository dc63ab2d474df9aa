"""When a battle ends, and how it is scored."""

from operator import attrgetter

from orlop_rulesets.age_of_sail import claim_the_sea, score_bounties, sides_with
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.strength import strength, worth
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.value
def bounty(battle: Battle, ship: Ship) -> int:
    """What the enemy scores for her at the end: as much of her `worth` as she has lost."""
    return worth(battle, ship) - strength(battle, ship)


def lost_by(battle: Battle, ship: Ship) -> str | None:
    return None if ship.status in ("fighting", "fled") else ship.side


def finished(battle: Battle) -> bool:
    return len(holding(battle)) < 2


def conclude(battle: Battle) -> dict[str, str | None]:
    """A side that is left holding the water wins. Otherwise, the one that has done more harm."""
    score_bounties(battle, bounty)
    claim_the_sea(battle, holding(battle))
    return {}


def holding(battle: Battle) -> list[str]:
    return sides_with(battle, attrgetter("in_the_fight"))
