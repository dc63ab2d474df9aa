"""How Orlop 0.1 logged a ship's move."""

from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.flying_colors.model import Battle, Ship


def report_tack(battle: Battle, ship: Ship, natural: int, bonus: int) -> None:
    """Only the total was shown."""
    battle.say(
        "{ship} rolls {roll} to tack, and {verdict}.",
        ship=ship,
        roll=natural + bonus,
        verdict="is in irons" if ship.in_irons else "comes round",
        steps=bonus,
    )


def report_move(battle: Battle, ship: Ship, start: str) -> None:
    """She was said to sail, even if she only turned."""
    battle.say(
        "{ship} sails to {at}, heading {heading}.",
        ship=ship,
        at=ship.at,
        heading=ship.heading,
        steps=pace(battle, ship),
    )
