"""The cards that a ship has face down on her log."""

from collections.abc import Mapping
from typing import Any

from orlop_rulesets.sails_of_glory.model import Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


def plan_in(secrets: Mapping[str, Any], ship: Ship) -> tuple[CardId, ...]:
    """Her face-down cards, in the order that they will be played."""
    return tuple(secrets.get(f"plan@{ship.id}", ()))


def previous_card(ship: Ship, plan: tuple[CardId, ...]) -> CardId | None:
    """The card that the next one to be planned will follow."""
    return plan[-1] if plan else ship.last_card


@vocabulary.field
def planned(battle: Battle, ship: Ship) -> tuple[CardId, ...]:
    """Her face-down cards, the next to be played first. They are her side's secret."""
    return plan_in(battle.secrets(ship.side), ship)


@vocabulary.setter("planned")
def set_plan(battle: Battle, ship: Ship, plan: tuple[CardId, ...]) -> None:
    secrets, key = battle.secrets(ship.side), f"plan@{ship.id}"
    if plan:
        secrets[key] = tuple(plan)
    else:
        secrets.pop(key, None)
