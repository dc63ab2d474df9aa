"""The words of Orlop 0.1, in the log, on the cards and in the options."""

from orlop_rulesets.flying_colors.catalogues import COMMANDERS
from orlop_rulesets.flying_colors.condition import rate
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.reports import Roll

_WAYS = ("up", "up and right", "down and right", "down", "down and left", "up and left")


def tack_shown(battle: Battle, roll: Roll) -> str:
    return str(roll.total)


def verb(battle: Battle, left_her_hex: bool) -> str:
    return "sails to"


def wind_label(battle: Battle) -> str:
    return f"wind towards {battle.wind}, {battle.weather}"


def subtitle(battle: Battle, ship: Ship) -> str:
    return f"rate {rate(battle, ship)}"


def commander_note(battle: Battle, ship: Ship) -> str:
    return COMMANDERS.of(battle)[str(ship.commander)].title + ", wounded" * ship.wounded


def way_named(battle: Battle, heading: int) -> str:
    return _WAYS[heading - 1]


def hex_named(battle: Battle, hex: str) -> str:
    return hex


def cost_named(battle: Battle, cost: int, left: int) -> str:
    return f"{cost} of {left}"


def staying_aboard(battle: Battle) -> str:
    return "none"


def side_first(battle: Battle, side: str) -> str:
    return side


def earlier_rules(battle: Battle) -> str | None:
    return (
        "This game began in Orlop 0.1, and keeps its rules where they differ from those below. A "
        "ship may turn in an enemy's hex, and rake there on any course and more than once. A small "
        "craft may fire dead ahead twice. One roll both wounds and kills a commander, and a second "
        "wound is fatal. A ship rolls to sink before she rolls to strike, even as a prize, and "
        "excess hits do not make her strike. A formation keeps one heading, and each ship goes to "
        "the nearest commander. A fleet checks whatever the enemy has lost, and can win though it "
        "has broken."
    )
