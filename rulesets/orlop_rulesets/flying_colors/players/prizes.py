"""Enemies that are worth more taken than beaten, which only a rule on `bounty` can make them."""

from typing import NamedTuple

from attrs import evolve

from orlop_rulesets.flying_colors.condition import counter_of
from orlop_rulesets.flying_colors.fates import bounty
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.players.cells import Cell, Position, cell_of, length

_A_SHIP = 10.0
"""What a ship's points are worth, in hull hits."""
_TOO_FAR = 8


class Prize(NamedTuple):
    """An enemy that has struck, and is taken if a ship ends the turn beside her."""

    at: Cell
    """An offset from that ship's own cell."""
    worth: float

    def merit(self, position: Position) -> float:
        return self.worth / max(1, length(self.at - position[0]))


def prizes_of(battle: Battle, ship: Ship) -> list[Prize]:
    """Those near her that would pay, and that no friend who has moved is about to take."""
    if not bounty.is_hooked(battle):
        return []
    origin, prizes = cell_of(ship.at), []
    moved = [
        cell_of(other.at)
        for other in battle.ships_in_action()
        if other.side == ship.side and other.activated and other is not ship
    ]
    for other in battle.units.values():
        if other.status == "struck" and other.on_map and other.side != ship.side:
            at = cell_of(other.at)
            near = length(at - origin) <= _TOO_FAR and battle.sees(ship.side, other)
            wanted = near and all(length(at - friend) > 1 for friend in moved)
            if wanted and (share := prize_money(battle, other)) > 0:
                prizes.append(Prize(at - origin, _A_SHIP * min(share, 1)))
    return prizes


def prize_money(battle: Battle, ship: Ship) -> float:
    """How much more her enemy scores if she is captured than if she strikes, in her own points."""
    if not bounty.is_hooked(battle):
        return 0.0
    taken, struck = (bounty(battle, evolve(ship, status=each)) for each in ("captured", "struck"))
    return (taken - struck) / (counter_of(battle, ship).points or 1)
