"""Setting up: the weather gauge, and placing ships within their zones."""

from functools import lru_cache, partial
from itertools import chain
from statistics import fmean

from orlop import Decision, InputError
from orlop.geometry import squares
from orlop.geometry.squares import DIRECTIONS, QUARTERS, STEP, Direction, Square
from orlop.kit import Preview, Question, Side, slug
from orlop_rulesets.age_of_sail import allowed, ask_allowed
from orlop_rulesets.ship_of_the_line import reports, terrain
from orlop_rulesets.ship_of_the_line.courses import OpenWater, mishap_at
from orlop_rulesets.ship_of_the_line.fleet import NOWHERE
from orlop_rulesets.ship_of_the_line.forces import check_forces
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.scenario import Zone
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_MOST_TIES = 100


@vocabulary.procedure
def roll_for_gauge(battle: Battle, side: Side) -> int:
    """Roll a side's die for the weather gauge."""
    return battle.roll(None, "weather-gauge")[0]


@vocabulary.value
def gauge_roll(battle: Battle, side: Side) -> int:
    """What is added to a side's roll for the weather gauge."""
    return 0


@vocabulary.permission("choose_edge")
def why_not_choose_edge(battle: Battle, side: Side, edge: Direction) -> str | None:
    """Choosing the edge to set up on. If every edge is forbidden, none is."""
    return None


@vocabulary.permission("place_by_hand")
def why_not_place_by_hand(battle: Battle, side: Side) -> str | None:
    """Placing each ship itself. A side that may not is set up in a line of battle."""
    return None


@vocabulary.permission("face")
def why_not_face(battle: Battle, ship: Ship, facing: Direction) -> str | None:
    """Setting a ship up with one of the facings of her zone. If all are forbidden, none is."""
    return None


@vocabulary.permission("place")
def why_not_place(battle: Battle, ship: Ship, square: Square) -> str | None:
    """Setting a ship up on a square of her zone. Ships are placed in the scenario's order. One that
    is given a square by the scenario or by a rule is not tested.
    """
    return "it is not safe water for her" if mishap_at(battle, ship, square) else None


@vocabulary.event
def ships_placed(battle: Battle) -> None:
    """Set-up is over, and every ship is on the map."""


@vocabulary.setter("weather_gauge")
def give_gauge(battle: Battle, side: Side | None) -> None:
    battle.weather_gauge = side


def set_up(battle: Battle) -> bool:
    """Ships with no square of their own are placed in their zones, one in each step."""
    waiting = [
        ship for ship in battle.units.values() if ship.at == NOWHERE and ship.status != "escaped"
    ]
    zones = {slug(name): zone for name, zone in battle.plan.zones.items()}
    if not battle.by_hand:
        check_forces(battle)
        without_zone = {ship.side for ship in waiting if ship.zone not in zones} - set(zones)
        _choose_edges(battle, [side for side in battle.sides if side in without_zone])
    if waiting:
        ship = min(waiting, key=lambda ship: battle.sides.index(ship.side))
        zones |= {side: Zone(edge=(edge,)) for side, edge in battle.edges.items()}
        _deploy(battle, ship, zones.get(ship.zone) or zones[ship.side])
        return True
    battle.weather_gauge = battle.weather_gauge or _furthest_upwind(battle)
    ships_placed(battle)
    return False


def _choose_edges(battle: Battle, sides: list[str]) -> None:
    """The side with the weather gauge chooses an edge, and the other takes the opposite one."""
    if not sides:
        return
    chooser = sides[0]
    if len(sides) > 1:
        chooser = battle.weather_gauge = battle.weather_gauge or _win_gauge(battle)
    why_not = partial(why_not_choose_edge, battle, chooser)
    edge = ask_allowed(battle, EDGE, chooser, DIRECTIONS, battle.wind, why_not)
    battle.say("{side} set up on the {edge} edge.", side=chooser.title(), edge=edge)
    battle.edges = {side: squares.turned(edge, 0 if side == chooser else 2) for side in sides}


def _win_gauge(battle: Battle) -> str:
    for _ in range(_MOST_TIES):
        bonus = {side: gauge_roll(battle, side) for side in battle.sides}
        rolls = {side: roll_for_gauge(battle, side) + bonus[side] for side in battle.sides}
        low, high = sorted(rolls, key=rolls.__getitem__)
        if rolls[high] > rolls[low]:
            reports.weather_gauge(battle, rolls, bonus, high)
            return high
    return battle.sides[0]  # A rule has made the roll a certain tie.


def _furthest_upwind(battle: Battle) -> str:
    across, down = STEP[battle.wind]
    upwind: dict[str, list[int]] = {}
    for ship in battle.units.values():
        upwind.setdefault(ship.side, []).append(ship.at[0] * across + ship.at[1] * down)
    return max(upwind, key=lambda side: fmean(upwind[side]))


def _deploy(battle: Battle, ship: Ship, zone: Zone) -> None:
    if ship.side not in battle.by_hand:
        free = not why_not_place_by_hand(battle, ship.side)
        way = battle.ask(DEPLOY, ship.side, ["line", "by-hand"], "line") if free else "line"
        battle.by_hand[ship.side] = way == "by-hand"
    area, facings = _area(battle, zone), _facings(battle, ship, zone)
    ship_count = sum(
        (each.side, each.zone) == (ship.side, ship.zone) for each in battle.units.values()
    )
    heading = _heading(battle, zone, area, facings)
    if why_not_face.is_hooked(battle):
        facings = tuple(allowed(facings, partial(why_not_face, battle, ship)))
        heading = heading if heading in facings else facings[0]
    column, row = _place_in_line(battle, ship, area, heading, ship_count)
    if battle.by_hand[ship.side]:
        options = list(map(list, _squares_allowed(battle, ship, area)))
        column, row = battle.ask(PLACE, ship, options, [column, row])
    ship.at, ship.facing, ship.on_map = (column, row), heading, not ship.held_back
    if battle.by_hand[ship.side] and len(facings) > 1:
        ship.facing = battle.ask(FACING, ship, facings, heading)


def _area(battle: Battle, zone: Zone) -> list[Square]:
    tiles = terrain.tiles(battle.size, terrain.tile_size(battle.rules))
    parts = [squares.along_edge(edge, battle.size, zone.depth) for edge in zone.edge]
    parts += [squares.rectangle(*tiles[letter.upper()]) for letter in zone.tiles]
    parts += [squares.rectangle(*zone.corners)] if zone.corners else []
    return list(dict.fromkeys(chain(*parts)))


def _squares_allowed(battle: Battle, ship: Ship, area: list[Square]) -> list[Square]:
    if why_not_place.is_hooked(battle) or not battle.rules.derive(OpenWater).everywhere:
        return [each for each in area if not why_not_place(battle, ship, each)]
    return [each for each in area if not squares.edge_crossed(each, battle.size)]


def _facings(battle: Battle, ship: Ship, zone: Zone) -> tuple[str, ...]:
    fixed = [each.facing for each in battle.plan.ships if (each.id or each.name) == ship.id]
    return tuple(filter(None, fixed)) or zone.facing or DIRECTIONS


def _heading(battle: Battle, zone: Zone, area: list[Square], facings: tuple[str, ...]) -> str:
    """The first facing that the zone lists, or else towards the middle of the map."""
    if len(facings) < len(DIRECTIONS):
        return facings[0]
    if zone.edge:
        return squares.turned(zone.edge[0], 2)
    middle = (battle.size[0] + 1) // 2, (battle.size[1] + 1) // 2
    return squares.bearing(area[len(area) // 2], middle) or squares.turned(battle.wind, 1)


def _place_in_line(
    battle: Battle, ship: Ship, area: list[Square], heading: str, ship_count: int
) -> Square:
    """Her place in the line of battle: its first empty square, or else any that she may share."""
    taken = {other.at for other in battle.units.values()}
    line = _line_of_battle(tuple(area), heading, ship_count)
    for square in sorted(line, key=taken.__contains__):
        if not why_not_place(battle, ship, square):
            return square
    reason = why_not_place(battle, ship, line[0])
    raise InputError(
        f"There is nowhere in her zone to set up {ship.name}: {reason}. Make the zone larger.",
        battle.plan.origin.of("zones"),
    )


@lru_cache(maxsize=16)
def _line_of_battle(area: tuple[Square, ...], heading: str, ship_count: int) -> list[Square]:
    """A zone's squares, best first: a line through its middle with the van ahead, then others."""
    axis = 1 - QUARTERS[heading] % 2
    forward = sum(STEP[heading])
    abreast = len({square[axis] for square in area}) < 5
    along = 1 - axis if abreast else axis
    lanes: dict[int, list[Square]] = {}
    for square in sorted(area, key=lambda square: -forward * square[along]):
        lanes.setdefault(square[1 - along], []).append(square)
    middle = sorted(lanes)[len(lanes) // 2]
    # Line abreast starts on the rank nearest the enemy. Columns leave a lane clear between them.
    first = max(lanes, key=lambda lane: forward * lane) if abreast else middle
    line: list[Square] = []
    spare: list[Square] = []
    for lane in sorted(
        lanes, key=lambda lane: (0 if abreast else (lane - first) % 2, abs(lane - first))
    ):
        length = len(lanes[lane])
        margin = max(0, length - ship_count) // 2
        line += lanes[lane][margin : margin + ship_count]
        spare += lanes[lane][:margin] + lanes[lane][margin + ship_count :]
    return line + spare


def _preview_deployment(battle: Battle, decision: Decision, way: str) -> Preview:
    if way == "line":
        return Preview("form a line of battle", about="Your ships are set out for you, in a row.")
    return Preview("place each ship yourself", about="You choose each ship's square and facing.")


def _preview_square(battle: Battle, decision: Decision, square: list[int]) -> Preview:
    return Preview(f"{square[0]},{square[1]}", ((square[0], square[1]),))


def _preview_facing(battle: Battle, decision: Decision, facing: str) -> Preview:
    return Preview(facing, (battle.units[str(decision.unit)].at,), 90 * QUARTERS[facing])


def _why_not_square(battle: Battle, decision: Decision, answer: object) -> str:
    return "it is not a square of her zone where she may lie"


EDGE = Question(
    "edge",
    "Which edge do you set up on? The enemy takes the opposite one.",
    about="From the edge that the wind blows from, you run down on the enemy with every maneuver "
    "open, while he must come up close-hauled.",
)
DEPLOY = Question("deploy", "How do you set up?", _preview_deployment)
PLACE = Question(
    "place",
    "Place {unit}.",
    _preview_square,
    _why_not_square,
    about="A square is its column from the west edge, and then its row from the north edge.",
)
FACING = Question(
    "facing",
    "Which way does {unit} face?",
    _preview_facing,
    about="She is close-hauled facing the wind, reaching across it, and running away from it.",
)
