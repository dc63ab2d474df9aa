"""Refusing an impossible position, whether a scenario, a correction or a save gives it."""

from orlop.geometry.open_table.checks import HEADING, check_game_heading, check_piece, check_table
from orlop.kit import (
    THE_GAME,
    Bounds,
    check_ids,
    check_links,
    check_number,
    check_numbers,
)
from orlop_rulesets.form_line_of_battle.catalogues import Type, type_of
from orlop_rulesets.form_line_of_battle.model import Battle

_COUNT = (0, 99)
"""A record sheet has room for no more."""


def check(battle: Battle) -> None:
    check_table(battle)
    check_game_heading("wind", battle.wind)
    check_ids(battle, THE_GAME, "acted", battle.acted)
    for ship in battle.units.values():
        check_piece(battle, ship, ship.on_table)
        check_numbers(ship, bounds_for(type_of(battle, ship)))
        if ship.tacking_to is not None:
            check_number(ship.name, "tacking_to", ship.tacking_to, HEADING)
        check_links(battle, ship, "locks")


def bounds_for(type: Type) -> dict[str, Bounds]:
    return {
        "hull": (0, type.hull),
        "firepower_lost": _COUNT,
        "crew_parties": _COUNT,
        "masts_lost": (0, type.masts),
        "fires": _COUNT,
    }
