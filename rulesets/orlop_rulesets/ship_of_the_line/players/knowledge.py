"""The battle as one side knows it, so that no answer from a rule gives a secret away."""

from orlop import Seat
from orlop.geometry.squares import Square
from orlop.kit import Rulebook, why_not_see
from orlop_rulesets.ship_of_the_line.fleet import build_ship
from orlop_rulesets.ship_of_the_line.model import IN_ACTION, Battle, Ship


def known_battle(seat: Seat[Battle]) -> Battle:
    """The board, with unseen ships off the map and only this side's secrets. It is for reading."""
    battle, side = seat.board, seat.side
    if not battle.rules.derive(_rules_keep_secrets):
        return battle
    units = {
        id: ship
        if battle.sees(side, ship)
        else build_ship(battle.rules, id, ship.name, ship.side, ship.hull)
        for id, ship in battle.units.items()
    }
    return battle.supposing(units=units).with_secrets_of(side)


def enemies_near(battle: Battle, side: str, square: Square) -> list[Ship]:
    """The other side's ships in action, nearest first."""
    enemies = [
        ship
        for ship in battle.units.values()
        if ship.side != side and ship.status in IN_ACTION and ship.on_map
    ]
    if len(enemies) > 1:
        column, row = square
        enemies.sort(key=lambda enemy: abs(enemy.at[0] - column) + abs(enemy.at[1] - row))
    return enemies


def _rules_keep_secrets(rules: Rulebook) -> bool:
    return why_not_see.is_hooked(rules) or any(slot.secret for slot in rules.slots.values())
