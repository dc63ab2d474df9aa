"""When a battle ends, and how it is scored."""

from operator import attrgetter

from orlop_rulesets.age_of_sail import claim_the_sea, score_bounties, sides_with
from orlop_rulesets.sails_of_glory.catalogues import figure, log_of
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


@vocabulary.value
def bounty(battle: Battle, ship: Ship) -> int:
    """What the enemy scores for a ship at the end: all her points if lost, and some if damaged."""
    log = log_of(battle, ship)
    if not ship.in_the_fight:
        return log.points
    worth = log.points * figure(battle, "damage-share")
    hull, crew = worth * ship.hull_lost // log.hull_boxes, worth * ship.crew_lost // log.crew_boxes
    return max(hull, crew) // 100


def finished(battle: Battle) -> bool:
    return len(holding_the_sea(battle)) < 2


def conclude(battle: Battle) -> dict[str, str | None]:
    """A side that is left holding the sea wins. Otherwise the points decide."""
    score_bounties(battle, bounty)
    claim_the_sea(battle, holding_the_sea(battle))
    return {}


def holding_the_sea(battle: Battle) -> list[str]:
    return sides_with(battle, attrgetter("in_the_fight"))


def lost_by(battle: Battle, ship: Ship) -> str | None:
    return ship.side if ship.status == "struck" else None
