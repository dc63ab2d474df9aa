"""The family's words, as far as they are the same for every game on an open table."""

from collections.abc import Callable, Iterator

from orlop.geometry.open_table.pieces import Piece, Tabletop
from orlop.geometry.open_table.plane import Point, Pose, distance, offset
from orlop.kit import because
from orlop_rulesets.age_of_sail import fates
from orlop_rulesets.age_of_sail.spots import Spot

__all__ = [
    "awaits_station",
    "bring_in",
    "centimetres_apart",
    "compass_point",
    "hold_back",
    "is_upwind",
    "put_back",
    "take_station",
    "veered",
]

_UNPLACED = "age-of-sail.unplaced"
"""The key in the `state` of a ship that was held back before she had a station."""
_WIND_SHIFT = 30
_SEARCH_STEP = 2
_FURTHEST_SEARCH = 200
_FROM_ASTERN = (180, 150, 210, 120, 240, 90, 270, 60, 300, 30, 330, 0)
_COMPASS = (
    *("north", "north-north-east", "north-east", "east-north-east"),
    *("east", "east-south-east", "south-east", "south-south-east"),
    *("south", "south-south-west", "south-west", "west-south-west"),
    *("west", "west-north-west", "north-west", "north-north-west"),
)


def compass_point(heading: float) -> str:
    """The nearest of sixteen, with north at the top of the table."""
    return _COMPASS[round(heading * len(_COMPASS) / 360) % len(_COMPASS)]


def centimetres_apart(battle: Tabletop, one: Spot, other: Spot) -> float:
    """The distance between two spots."""
    width, depth = battle.size
    return distance((one[0] * width, one[1] * depth), (other[0] * width, other[1] * depth))


def is_upwind(wind: int, one: Point, other: Point) -> bool:
    """Whether the first point is further towards the heading that the wind blows from."""
    across, down = offset(Pose((0, 0), wind), 1000)
    return round((one[0] - other[0]) * across + (one[1] - other[1]) * down) > 0


def veered(battle: Tabletop, wind: int, points: int) -> int:
    """Announce a shift of 30 degrees for each point, and give the new wind."""
    shifted = (wind + points * _WIND_SHIFT) % 360
    if shifted != wind:
        verb = "veers" if points > 0 else "backs"
        told = because(
            shifted,
            "It blew from {was}°, and has shifted {by}° {way}. Degrees count clockwise from the "
            "top of the table, so it now comes from the {point}.",
            was=wind,
            by=abs(points) * _WIND_SHIFT,
            way="clockwise" if points > 0 else "anticlockwise",
            point=compass_point(shifted),
        )
        battle.say("The wind {verb}, and blows from {wind}°.", verb=verb, wind=told)
    return shifted


def awaits_station(ship: Piece) -> bool:
    """Whether the set-up has still to place a ship that is in the fight, held back or not."""
    return _UNPLACED in ship.state if fates.is_held_back(ship) else not ship.on_table


def take_station(ship: Piece) -> None:
    """End a ship's set-up. One that is held back keeps the station for when she is brought in."""
    ship.on_table = not ship.state.pop(_UNPLACED, False)


def hold_back(battle: Tabletop, ship: Piece, fighting: bool) -> bool:
    """Lift a ship that is still `fighting` off the table, and say whether that was done."""
    if fates.is_held_back(ship):
        return False
    if not fighting:
        fates.cannot(battle, ship, "be held back", "she is out of the fight")
        return False
    if not ship.on_table:
        ship.state[_UNPLACED] = True
    ship.on_table = False
    fates.note_held_back(battle, ship)
    return True


def bring_in(battle: Tabletop, ship: Piece, has_room: Callable[[Pose], bool]) -> None:
    """End her holding back. If the set-up is still to come, it will place her."""
    if not fates.is_held_back(ship):
        fates.cannot(battle, ship, "be brought in", "she is not held back")
    elif ship.state.pop(_UNPLACED, False) or put_back(battle, ship, has_room):
        fates.note_brought_in(battle, ship)
    else:
        fates.cannot(battle, ship, "be brought in", "there is no room")


def put_back(battle: Tabletop, ship: Piece, has_room: Callable[[Pose], bool]) -> bool:
    """Put her where she was, or as near as there is room, and say whether there was any."""
    for at in filter(battle.holds, _outwards(ship.pose)):
        battle.spend(len(battle.units))
        if has_room(Pose(at, ship.heading)):
            ship.at, ship.on_table = at, True
            return True
    return False


def _outwards(pose: Pose) -> Iterator[Point]:
    yield pose.at
    for radius in range(_SEARCH_STEP, _FURTHEST_SEARCH, _SEARCH_STEP):
        for turn in _FROM_ASTERN:
            yield offset(Pose(pose.at, (pose.heading + turn) % 360), radius)
