"""How strong a side still is, for players that look ahead."""

from orlop_rulesets.sails_of_glory.catalogues import log_of
from orlop_rulesets.sails_of_glory.damage import damage_shares
from orlop_rulesets.sails_of_glory.model import Battle


def standing(battle: Battle, side: str) -> float:
    """Each ship's points, by what is left of her worse track. One that is aground counts half."""
    return sum(
        log_of(battle, ship).points
        * (1 - max(damage_shares(battle, ship)))
        * (1 if ship.under_way else 0.5)
        for ship in battle.ships_in_action(side)
    )
