"""Refusing an impossible position, whether a scenario, a correction or a save gives it."""

from orlop.geometry.open_table.checks import check_game_heading, check_piece, check_table
from orlop.kit import NOT_NEGATIVE, THE_GAME, Bounds, check_links, check_number, check_numbers
from orlop_rulesets.sails_of_glory.catalogues import TOKENS, ShipLog, log_of
from orlop_rulesets.sails_of_glory.model import Battle

RELOADING: Bounds = (1, None)


def check(battle: Battle) -> None:
    check_table(battle)
    check_game_heading("wind", battle.wind)
    for token, count in battle.drawn.items():
        check_number(THE_GAME, f"drawn: {token}", count, (0, TOKENS.of(battle)[token].copies))
    for ship in battle.units.values():
        check_piece(battle, ship, ship.in_action)
        check_numbers(ship, bounds_for(log_of(battle, ship)))
        for wait in ship.reloading.values():
            check_number(ship.name, "reloading", wait, RELOADING)
        check_links(battle, ship, "fouled")


def bounds_for(log: ShipLog) -> dict[str, Bounds]:
    """A rule may raise her Burden for a time, so there is no most that a hull box can hold."""
    return {
        "hull_lost": (0, log.hull_boxes),
        "crew_lost": (0, log.crew_boxes),
        "hull_damage": NOT_NEGATIVE,
        "turns_aback": NOT_NEGATIVE,
    }
