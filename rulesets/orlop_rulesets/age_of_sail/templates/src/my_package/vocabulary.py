"""What rules can read and change. The family gives the rest of its words."""

from orlop import kit
from orlop.geometry import squares
from orlop_rulesets import age_of_sail
from orlop_rulesets.age_of_sail import Spot

from .model import GUNSHOT, HULL, Battle, Ship

words = kit.Vocabulary("My package", Battle, Ship, "ship")
words.expose(
    Ship,
    in_action="Whether she is on the map and still in the fight.",
    is_prize="Whether she has struck.",
    condition="The share of her hull that is left.",
)


@words.field
def spot(battle: Battle, ship: Ship) -> Spot:
    """The middle of her square."""
    return age_of_sail.spot_of_cell(ship.at, (battle.size, battle.size))


@words.query
def gunshots_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The columns plus the rows between two spots, where 1 is a gun's reach."""
    return round((abs(one[0] - other[0]) + abs(one[1] - other[1])) * battle.size, 6) / GUNSHOT


@words.query
def gunshots(battle: Battle, one: Ship, other: Ship) -> float:
    """The same between two ships."""
    return squares.distance(one.at, other.at) / GUNSHOT


@words.query
def to_windward(battle: Battle, one: Ship, other: Ship) -> bool:
    """Whether the first is nearer to the edge that the wind blows from."""
    across, down = squares.STEP[battle.wind]
    return (one.at[0] - other.at[0]) * across + (one.at[1] - other.at[1]) * down > 0


@words.effect
def shift_wind(battle: Battle, points: int) -> None:
    """Veer the wind by quarter turns, or back it if they are negative."""
    battle.wind, way = squares.turned(battle.wind, points), "veers" if points > 0 else "backs"
    battle.say("The wind {way} to the {wind}.", way=way, wind=battle.wind)


@words.effect
def take_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Each hit takes a point of hull. With none left, she strikes."""
    ship.hull = max(0, ship.hull - max(0, hits))
    if ship.hull == 0:
        give_up(battle, ship)


@words.effect
def mend_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Give back a point of hull for each hit."""
    ship.hull = min(HULL, ship.hull + max(0, hits))


@words.effect
def give_up(battle: Battle, ship: Ship) -> None:
    """She strikes her colours, and the enemy scores a point."""
    if ship.in_action:
        ship.struck = True
        battle.score[battle.enemy_of(ship.side)] += 1
        battle.say("{ship} strikes her colours.", ship=ship)
        age_of_sail.ship_lost(battle, ship)


@words.effect
def retake(battle: Battle, ship: Ship) -> None:
    """A prize fights again, and the enemy loses his point."""
    if ship.struck:
        ship.struck = False
        battle.score[battle.enemy_of(ship.side)] -= 1
        battle.say("{ship} is retaken.", ship=ship)


@words.effect
def hold_back(battle: Battle, ship: Ship) -> None:
    """Keep a ship off the map until `bring_in`."""
    if ship.in_action:
        age_of_sail.note_held_back(battle, ship)


@words.effect
def bring_in(battle: Battle, ship: Ship) -> None:
    """Put a ship that was held back on her square again."""
    if age_of_sail.is_held_back(ship):
        age_of_sail.note_brought_in(battle, ship)
