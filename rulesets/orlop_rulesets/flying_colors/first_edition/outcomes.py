"""How ships, commanders and battles were lost in Orlop 0.1."""

from orlop_rulesets.flying_colors import damage, fates, status
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import audacity, hull_left
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.victory import break_roll, holding_the_sea, losses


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
    """She rolled to sink, unlogged, before she could strike, and went on rolling as a prize."""
    if hull_left(battle, ship) <= 0:
        roll = d10(battle, ship, "sinking") + status.sinking_roll(battle, ship)
        if roll >= figure(battle, "sinks-on"):
            fates.sink(battle, ship)
    status.roll_to_strike(battle, ship)


def check_break(battle: Battle, side: str) -> None:
    """A fleet rolled whatever the enemy had lost, and the roll was not logged."""
    lost = losses(battle, side)
    if (
        lost >= figure(battle, "break-check-from")
        and d10(battle, None, "break") + (bonus := break_roll(battle, side)) < lost
    ):
        battle.broken += (side,)
        battle.say("The {side} fleet breaks.", side=side.title(), steps=bonus)


def settle_victory(battle: Battle) -> None:
    """A broken fleet could win on points, or by a special rule."""
    if len(holding := holding_the_sea(battle)) == 1 and not battle.claims:
        battle.claims = tuple(holding)
