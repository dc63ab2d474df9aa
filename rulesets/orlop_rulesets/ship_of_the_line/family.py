"""The words of the family `age-of-sail`, as this game works them out."""

from orlop.geometry import squares
from orlop_rulesets.age_of_sail import Spot, cannot, note_brought_in, note_held_back, spot_of_cell
from orlop_rulesets.ship_of_the_line import damage, fates, strength
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.courses import (
    why_not_enter,
    why_not_stay_afloat,
    why_not_survive,
)
from orlop_rulesets.ship_of_the_line.fleet import NOWHERE, distance
from orlop_rulesets.ship_of_the_line.grapples import break_grapples
from orlop_rulesets.ship_of_the_line.model import IN_ACTION, Battle, Ship
from orlop_rulesets.ship_of_the_line.terrain import area
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_RETAKEN = "ship-of-the-line.retaken"


@vocabulary.field
def condition(battle: Battle, ship: Ship) -> float:
    """From 1, unhurt, down to 0: the share that is left of the damage that would sink her."""
    return 0.0 if ship.status == "sunk" else strength.share_left(battle, ship)


@vocabulary.field
def spot(battle: Battle, ship: Ship) -> Spot:
    """The middle of her square, or of the last one that she was in."""
    return (0.0, 0.0) if ship.at == NOWHERE else spot_of_cell(ship.at, battle.size)


@vocabulary.field
def held_back(battle: Battle, ship: Ship) -> bool:
    """Whether `hold_back` is keeping her off the map."""
    return ship.held_back


@vocabulary.field
def is_prize(battle: Battle, ship: Ship) -> bool:
    """Whether she has been captured and lies on the map, so that she can be retaken."""
    return ship.status == "captured" and ship.on_map


@vocabulary.query
def gunshots(battle: Battle, one: Ship, other: Ship) -> float:
    """Their range, where 1 is as far as a long gun can hurt."""
    return distance(battle, one, other) / _gunshot(battle)


@vocabulary.query
def gunshots_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The range between two spots, measured as by `gunshots`."""
    ends = zip(one, other, battle.size, strict=True)
    return round(sum(abs(here - there) * size for here, there, size in ends), 9) / _gunshot(battle)


def _gunshot(battle: Battle) -> int:
    return next(iter(GUNS.of(battle).values())).sides


@vocabulary.query
def to_windward(battle: Battle, one: Ship, other: Ship) -> bool:
    """Whether the first is nearer than the other to the edge that the wind blows from."""
    across, down = squares.STEP[battle.wind]
    return (one.at[0] - other.at[0]) * across + (one.at[1] - other.at[1]) * down > 0


@vocabulary.effect
def shift_wind(battle: Battle, points: int) -> None:
    """Veer the wind by this many quarter turns, or back it if negative."""
    if (wind := squares.turned(battle.wind, points)) != battle.wind:
        battle.wind = wind
        way = "veers" if points > 0 else "backs"
        battle.say("The wind {way} to the {wind}.", way=way, wind=wind)


@vocabulary.effect
def take_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Damage a ship as `inflict` does, with a point for each hit."""
    damage.inflict(battle, ship, hits)


@vocabulary.effect
def mend_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Undo a point of damage for each hit: her gun dice come back first, then her maneuvers."""
    if ship.status == "sunk" or hits <= 0:
        return
    before = strength.share_left(battle, ship)
    ship.damage = max(0, ship.damage - hits)
    whole = damage.whole_guns(battle, ship)
    for _ in range(hits):
        battle.spend(10)
        if arcs := damage.depleted_arcs(battle, ship):
            damage.restore_gun(battle, ship, max(arcs, key=lambda arc: whole[arc] - ship.guns[arc]))
        elif lost := damage.shot_away(battle, ship):
            damage.restore_maneuver(battle, ship, lost[0])
        else:
            break
    if strength.share_left(battle, ship) > before:
        battle.say("{ship} makes repairs.", ship=ship)


@vocabulary.effect
def give_up(battle: Battle, ship: Ship) -> None:
    """She strikes her colours, and is captured."""
    if ship.in_action:
        battle.say("{ship} strikes her colours.", ship=ship)
        fates.capture(battle, ship)
    elif ship.held_back:
        cannot(battle, ship, "strike", "she is held back")


@vocabulary.effect
def retake(battle: Battle, ship: Ship) -> None:
    """A prize fights for her side again, as she is. The enemy loses her `bounty`."""
    if not is_prize(battle, ship):
        cannot(battle, ship, "be retaken", "she is no prize")
        return
    forfeit = fates.bounty(battle, ship) if _was_scored_for(battle, ship) else 0
    ship.state[_RETAKEN] = True
    ship.status = "aground" if why_not_stay_afloat(battle, ship, ship.at) else "afloat"
    battle.say("{ship} is retaken.", ship=ship)
    if forfeit:
        side = battle.enemy_of(ship.side)
        battle.score[side] -= forfeit
        battle.say("{side} lose {forfeit}.", side=side.title(), forfeit=forfeit)


def _was_scored_for(battle: Battle, prize: Ship) -> bool:
    """Nobody scored for a ship that has been a prize since before the battle."""
    began = (each for each in battle.plan.ships if (each.id or each.name) == prize.id)
    return _RETAKEN in prize.state or all(each.status != "captured" for each in began)


@vocabulary.effect
def hold_back(battle: Battle, ship: Ship) -> None:
    """Take a ship off the map until `bring_in`. She is still given a square at set-up."""
    if ship.status in IN_ACTION and not ship.held_back:
        note_held_back(battle, ship)
        break_grapples(battle, ship)
        ship.on_map = False


@vocabulary.effect
def bring_in(battle: Battle, ship: Ship) -> None:
    """Put a ship that was held back on her square, or else on the nearest that she can lie in."""
    if not ship.held_back:
        return
    note_brought_in(battle, ship)
    if ship.at != NOWHERE:
        ship.at, ship.on_map = _berth(battle, ship), True


def _berth(battle: Battle, ship: Ship) -> squares.Square:
    def is_open(square: squares.Square) -> bool:
        return not (why_not_enter(battle, ship, square) or why_not_survive(battle, ship, square))

    if is_open(ship.at):
        return ship.at
    whole_map = area(battle, (1, 1), battle.size)
    nearest_first = sorted(whole_map, key=lambda square: squares.distance(square, ship.at))
    return next(filter(is_open, nearest_first), ship.at)
