"""How strong a side still is, for players that look ahead."""

from orlop_rulesets.sails_of_glory.catalogues import log_of
from orlop_rulesets.sails_of_glory.damage import damage_shares
from orlop_rulesets.sails_of_glory.model import Battle


def standing(battle: Battle, side: str) -> float:
    """Each ship's points, by what is left of her worse track. One that is aground counts half."""
    return sum(
        log_of(battle, ship).points
        * (1 - max(damage_shares(battle, ship)))
        * (0.5 if ship.status == "aground" else 1)
        for ship in battle.units.values()
        if ship.side == side and ship.in_the_fight
    )
