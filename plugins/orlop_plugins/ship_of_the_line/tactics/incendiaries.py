"""Sending fire ships and explosion ships where they will harm the enemy more than their friends."""

from attrs import evolve

from orlop import Decision, Seat
from orlop.geometry.squares import turned
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.encounter import menace
from orlop_rulesets.ship_of_the_line.players.knowledge import known_battle
from orlop_rulesets.ship_of_the_line.players.positions import Predictor, position_of

ROUNDS = 3
"""How far ahead her course is followed."""
STAYING = 0.6
"""The chance that a ship is still where she was a round before."""

_QUARTERS = {None: 0, "port": -1, "starboard": 1}


def when_she_will_burn_the_enemy(seat: Seat[Battle], decision: Decision) -> bool:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    released = evolve(ship, state=ship.state | {"fire-ships.released": True})
    tug = battle.rules.slots["towing.towed_by"].get(battle, ship)
    return _expected_gain(battle, seat.side, released, spared=tug) > 0


def towards_the_enemy(seat: Seat[Battle], decision: Decision) -> str | None:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    released = battle.rules.slots["fire-ships.released"]
    fire_ships = [
        each
        for each in battle.ships_in_action()
        if each.at == ship.at and released.get(battle, each)
    ]

    def gain(turn: str | None) -> float:
        fended = (evolve(each, facing=turned(each.facing, _QUARTERS[turn])) for each in fire_ships)
        return sum(_expected_gain(battle, seat.side, burning) for burning in fended)

    turns: list[str | None] = decision.options
    return max(turns, key=gain)


def _expected_gain(battle: Battle, side: str, burning: Ship, spared: Ship | None = None) -> float:
    """The points that a fire ship is likely to cost a side's enemy, less what it costs the side."""
    predictor, place, total = Predictor(battle, burning), position_of(burning), 0.0
    others = [
        ship for ship in battle.ships_in_action() if ship.id != burning.id and ship is not spared
    ]
    for rounds in range(ROUNDS):
        place = predictor.drifted(place)
        if place.mishap not in (None, "stopped"):
            break
        for other in others:
            harm = menace(battle, burning, place, other, position_of(other)) * STAYING**rounds
            total += -harm if other.side == side else harm
    return total
