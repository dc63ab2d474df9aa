"""When a battle ends, and how it is scored."""

from orlop.kit import Side
from orlop_rulesets.age_of_sail import claim_the_sea, score_bounties
from orlop_rulesets.form_line_of_battle.catalogues import figure, rig, type_of
from orlop_rulesets.form_line_of_battle.fates import capture
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.value
def bounty(battle: Battle, ship: Ship) -> float:
    """What the enemy scores for her, as she now is."""
    percent = {
        "struck": 100,
        "sunk": 100,
        "captured": figure(battle, "prize-percent"),
        "withdrawn": figure(battle, "withdrawn-percent"),
    }
    return type_of(battle, ship).points * percent.get(ship.status, 0) / 100


@vocabulary.value
def beaten(battle: Battle, side: Side) -> bool:
    """Whether a side has lost too many of its points to fight on."""
    force = (ship for ship in battle.units.values() if ship.side == side)
    return has_lost_too_much(battle, side) or not any(ship.in_the_fight for ship in force)


def has_lost_too_much(battle: Battle, side: str) -> bool:
    lost, whole = points_of(battle, side)
    return lost > 0 and 100 * lost >= whole * figure(battle, "beaten-at-percent")


def points_of(battle: Battle, side: str) -> tuple[int, int]:
    """Those of the ships that a side has lost, and those of all its ships."""
    force = [ship for ship in battle.units.values() if ship.side == side]
    lost = sum(type_of(battle, ship).points for ship in force if not ship.in_the_fight)
    return lost, sum(type_of(battle, ship).points for ship in force)


def lost_by(battle: Battle, ship: Ship) -> str | None:
    return ship.side if ship.status in ("struck", "captured", "sunk") else None


def finished(battle: Battle) -> bool:
    return any(beaten(battle, side) for side in battle.sides)


def conclude(battle: Battle) -> dict[str, str | None]:
    """A side that alone is unbeaten wins, and takes what has struck. Otherwise points decide."""
    holding = [side for side in battle.sides if not beaten(battle, side)]
    if len(holding) == 1:
        battle.say("The {side} side is beaten.", side=battle.enemy_of(holding[0]).title())
        claim_the_sea(battle, holding)
        afloat = any(
            ship.side in holding and rig(battle, ship) != "ashore"
            for ship in battle.ships_in_action()
        )
        for ship in list(battle.units.values()):
            if afloat and ship.status == "struck" and ship.side not in holding and not ship.wrecked:
                capture(battle, ship)
    score_bounties(battle, bounty)
    return {}
