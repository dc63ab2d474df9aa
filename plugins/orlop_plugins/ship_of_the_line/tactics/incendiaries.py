"""Sending fire ships and explosion ships where they will harm the enemy more than their friends."""

from attrs import evolve

from orlop import Decision, Seat
from orlop.geometry.squares import turned
from orlop_rulesets.ship_of_the_line.captain.encounter import menace
from orlop_rulesets.ship_of_the_line.captain.knowledge import known_battle
from orlop_rulesets.ship_of_the_line.captain.pilot import Pilot, lying
from orlop_rulesets.ship_of_the_line.model import Battle, Ship

ROUNDS = 3
"""How far ahead her course is followed."""
STAYING = 0.6
"""The chance that a ship is still where she was a round before."""

_QUARTERS = {None: 0, "port": -1, "starboard": 1}


def when_she_will_burn_the_enemy(seat: Seat[Battle], decision: Decision) -> bool:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    alight = evolve(ship, state=ship.state | {"fire-ships.released": True})
    tug = battle.rules.slots["towing.towed_by"].get(battle, ship)
    return _harvest(battle, seat.side, alight, spared=tug) > 0


def towards_the_enemy(seat: Seat[Battle], decision: Decision) -> str | None:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    released = battle.rules.slots["fire-ships.released"]
    blazes = [
        each
        for each in battle.ships_in_action()
        if each.at == ship.at and released.get(battle, each)
    ]

    def harvest(turn: str | None) -> float:
        fended = (evolve(each, facing=turned(each.facing, _QUARTERS[turn])) for each in blazes)
        return sum(_harvest(battle, seat.side, blaze) for blaze in fended)

    turns: list[str | None] = decision.options
    return max(turns, key=harvest)


def _harvest(battle: Battle, side: str, blaze: Ship, spared: Ship | None = None) -> float:
    """The points that a blaze is likely to cost a side's enemy, less what it costs the side."""
    pilot, place, total = Pilot(battle, blaze), lying(blaze), 0.0
    others = [
        ship for ship in battle.ships_in_action() if ship.id != blaze.id and ship is not spared
    ]
    for rounds in range(ROUNDS):
        place = pilot.drifted(place)
        if place.mishap not in (None, "stopped"):
            break
        for other in others:
            harm = menace(battle, blaze, place, other, lying(other)) * STAYING**rounds
            total += -harm if other.side == side else harm
    return total
