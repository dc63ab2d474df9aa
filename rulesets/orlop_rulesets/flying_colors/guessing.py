"""Making up what a side cannot know, for a game that it imagines."""

from attrs import fields

from orlop.geometry import hexes
from orlop.kit import Side
from orlop_rulesets.flying_colors.dice import draw_lot
from orlop_rulesets.flying_colors.fates import break_grapples
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_MOST_TRIES = 30


@vocabulary.event
def secrets_guessed(battle: Battle, side: Side) -> None:
    """A computer player imagines the game for a side. Every other secret has been erased, and a
    rule that needs one should make it up from what that side knows.
    """


def guess(battle: Battle, side: str, hidden: list[Ship]) -> None:
    for ship in hidden:
        _misplace(battle, side, ship)
    secrets_guessed(battle, side)


def _misplace(battle: Battle, side: str, ship: Ship) -> None:
    """An unseen ship is taken to be unhurt, to have moved, and to be anywhere out of sight."""
    if ship.held_back:
        return
    fighting, status = ship.in_action, ship.status
    break_grapples(battle, ship)
    blank = Ship(
        id=ship.id, name=ship.name, side=ship.side, counter=ship.counter, nation=ship.nation
    )
    # The step that is under way may hold her, so she is changed in place.
    for field in fields(Ship):
        setattr(ship, field.name, getattr(blank, field.name))
    if not fighting:
        ship.status = status
        return
    ship.status, ship.on_map, ship.activated = "afloat", True, True
    ship.heading = battle.wind
    for _ in range(_MOST_TRIES):
        ship.at = hexes.hex_at(*(draw_lot(battle, length) for length in battle.size))
        if not battle.sees(side, ship):
            return
