"""Removing the enemies that a side cannot see, so that it can imagine the game ahead."""

from orlop_rulesets.smoke_on_the_water.model import Battle, Ship


def guess(battle: Battle, side: str, hidden: list[Ship]) -> None:
    """The game has no secrets between phases, so only the ships that a rule hides need go."""
    for ship in hidden:
        ship.on_table, ship.status = False, "fled"
