"""The words of the family `age-of-sail`, as this game works them out."""

from orlop.geometry import squares
from orlop_rulesets.age_of_sail import (
    Fate,
    SizeClass,
    Spot,
    cannot,
    note_brought_in,
    note_held_back,
    spot_of_cell,
)
from orlop_rulesets.age_of_sail.fates import NOTED_FATE, note_fate
from orlop_rulesets.ship_of_the_line import damage, fates, reports, strength
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS
from orlop_rulesets.ship_of_the_line.courses import (
    why_not_enter,
    why_not_stay_afloat,
    why_not_survive,
)
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE, NOWHERE, distance
from orlop_rulesets.ship_of_the_line.grapples import break_grapples
from orlop_rulesets.ship_of_the_line.model import IN_ACTION, Battle, Ship
from orlop_rulesets.ship_of_the_line.terrain import area
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_RETAKEN = "ship-of-the-line.retaken"
_FATES = {"captured": "taken", "sunk": "sunk", "escaped": "fled"}
_SIZE_CLASSES = {"ship-of-the-line": "of-the-line", "frigate": "frigate"}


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
    return lengths_apart(battle, one, other) / _gunshot(battle)


@vocabulary.query
def lengths_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The range between two spots, since a square is a ship's length."""
    ends = zip(one, other, battle.size, strict=True)
    return round(sum(abs(here - there) * size for here, there, size in ends), 9)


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
    for _ in range(hits):
        battle.spend(10)
        if damage.depleted_arcs(battle, ship):
            _restore_a_gun(battle, ship)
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
        note_fate(battle, ship, "struck")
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
    ship.state.pop(NOTED_FATE, None)
    ship.status = "aground" if why_not_stay_afloat(battle, ship, ship.at) else "afloat"
    battle.say("{ship} is retaken.", ship=ship)
    if forfeit:
        battle.score[battle.enemy_of(ship.side)] -= forfeit
        reports.forfeit(battle, ship, forfeit)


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


@vocabulary.field
def fate(battle: Battle, ship: Ship) -> Fate:
    """What has become of her. A prize has "struck" if she surrendered, and else is "taken"."""
    if ship.status in IN_ACTION:
        return "fighting" if ship.on_map else "held-back"
    return str(ship.state.get(NOTED_FATE, _FATES[ship.status]))


@vocabulary.field
def size_class(battle: Battle, ship: Ship) -> SizeClass:
    """Her hull's category. It is "ashore" for a fixed hull, and "small" for any unrated one."""
    hull = HULLS.of(battle)[ship.hull]
    return "ashore" if hull.fixed else _SIZE_CLASSES.get(hull.category, "small")


@vocabulary.field
def hull_condition(battle: Battle, ship: Ship) -> float:
    """The share that is left of her gun dice, or of her hull's endurance if it has one."""
    if fate(battle, ship) == "sunk":
        return 0.0
    if endurance := HULLS.of(battle)[ship.hull].endurance:
        return max(0, endurance - ship.damage) / endurance
    return min(1.0, ship.gun_dice / max(1, ship.starting_gun_dice))


@vocabulary.field
def rigging_condition(battle: Battle, ship: Ship) -> float:
    """The share of her hull's maneuvers that is left."""
    whole = _maneuvers_aloft(battle, ship)
    return sum(number not in ship.lost for number in whole) / len(whole) if whole else 1.0


@vocabulary.effect
def damage_hull(battle: Battle, ship: Ship, points: int) -> None:
    """She loses a gun die of her choice for each point, or a point of her hull's endurance."""
    if HULLS.of(battle)[ship.hull].endurance:
        damage.inflict(battle, ship, points)
    elif ship.in_action and points > 0:
        before = reports.Wholeness.of(ship)
        ship.damage += points
        for _ in range(min(points, ship.gun_dice)):
            damage.hit_guns(battle, ship, [], None)
        why = f"A rule in force does {points} damage to her hull, and each point costs a gun die."
        reports.losses(battle, ship, before, why)


@vocabulary.effect
def repair_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Give back a gun die for each point, or a point of her hull's endurance."""
    if fate(battle, ship) == "sunk" or points <= 0:
        return
    before = hull_condition(battle, ship)
    ship.damage = max(0, ship.damage - points)
    for _ in range(min(points, sum(damage.whole_guns(battle, ship).values()))):
        _restore_a_gun(battle, ship)
    if hull_condition(battle, ship) > before:
        battle.say("{ship} repairs her hull.", ship=ship)


@vocabulary.effect
def damage_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """She loses her highest maneuver for each point."""
    if ship.in_action and points > 0:
        before = reports.Wholeness.of(ship)
        left = [number for number in _maneuvers_aloft(battle, ship) if number not in ship.lost]
        ship.lost = ship.lost.union(left[-points:])
        why = f"A rule in force does {points} damage to her rigging, highest maneuvers first."
        reports.losses(battle, ship, before, why)


@vocabulary.effect
def repair_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Give back the lowest maneuver that was shot away, for each point."""
    if fate(battle, ship) != "sunk" and points > 0 and (lost := damage.shot_away(battle, ship)):
        ship.lost = ship.lost.difference(lost[:points])
        battle.say("{ship} repairs her rigging.", ship=ship)


def _maneuvers_aloft(battle: Battle, ship: Ship) -> range:
    hull = HULLS.of(battle)[ship.hull]
    return range(1, min(hull.top_maneuver, DAMAGE_DIE) + 1 if hull.rigged else 1)


def _restore_a_gun(battle: Battle, ship: Ship) -> None:
    """It goes to the arc that has lost most."""
    whole = damage.whole_guns(battle, ship)
    if arcs := damage.depleted_arcs(battle, ship):
        damage.restore_gun(battle, ship, max(arcs, key=lambda arc: whole[arc] - ship.guns[arc]))
