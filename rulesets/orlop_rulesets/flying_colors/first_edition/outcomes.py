"""How ships, commanders and battles were lost in Orlop 0.1."""

from orlop_rulesets.flying_colors import damage, status
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import audacity, hull_left
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.victory import holding_the_sea


def check_commander(battle: Battle, ship: Ship) -> None:
    """One roll both wounded and killed, and a second wound always killed."""
    if ship.commander is None:
        return
    roll = d10(battle, ship, "wound")
    if roll >= figure(battle, "commander-wounded-on"):
        fatal = ship.wounded or roll >= figure(battle, "commander-killed-on")
        damage.strike_down_commander(battle, ship, fatal)


def strike_roll(battle: Battle, ship: Ship) -> int:
    """Hits beyond her hull did not count."""
    return -max(0, hull_left(battle, ship)) - audacity(battle, ship)


def check_hull(battle: Battle, ship: Ship) -> None:
    """She rolled to sink before she could strike, and went on rolling as a prize."""
    status.roll_to_sink(battle, ship)
    status.roll_to_strike(battle, ship)


def settle_victory(battle: Battle) -> None:
    """A broken fleet could win on points, or by a special rule."""
    if len(holding := holding_the_sea(battle)) == 1 and not battle.claims:
        battle.claims = tuple(holding)
