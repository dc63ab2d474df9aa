"""Sails of Glory as Orlop 0.1 worded it, so that the games stored then still replay."""

from collections.abc import Sequence

from orlop.kit import Edition
from orlop_rulesets.sails_of_glory import wording
from orlop_rulesets.sails_of_glory.model import Battle, PoolId, Ship, TokenId


def _roll_for_token(
    battle: Battle, ship: Ship, pool: PoolId, left: Sequence[TokenId], place: object
) -> int:
    return battle.roll(ship, "damage", len(left))[0]


FIRST_EDITION = Edition(
    wording={
        wording.wind: lambda battle: f"wind from {battle.wind}\u00b0",
        wording.firepower: lambda battle, by_arc: f"firepower {'-'.join(map(str, by_arc))}",
        wording.ask_for_token: _roll_for_token,
    }
)
