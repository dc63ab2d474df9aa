"""Putting ships on the map: at the start of a duel, as reinforcements, and when it is moved."""

from functools import partial

from orlop.geometry import hexes
from orlop.geometry.hexes import HEADINGS, Hex
from orlop.kit import Question, Side, check_room_for_unit
from orlop_rulesets.age_of_sail import ask_allowed
from orlop_rulesets.flying_colors import previews, reports
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.fleet import sighted
from orlop_rulesets.flying_colors.model import NATIONS, Battle, CounterId, Ship
from orlop_rulesets.flying_colors.terrain import hexes_of
from orlop_rulesets.flying_colors.vocabulary import vocabulary

PLACE = Question(
    "place",
    "In which hex does {unit} begin?",
    previews.of_place,
    about="A hex's number is its column and then its row.",
)
HEADING = Question(
    "heading",
    "Which way does {unit} head?",
    previews.of_heading,
    about="She is fastest when reaching, and cannot sail when aback.",
)


@vocabulary.permission("place")
def why_not_place(battle: Battle, ship: Ship, hex: Hex) -> str | None:
    """Bringing a ship on in one of the hexes open to her. If all are forbidden, none is."""
    return None


@vocabulary.permission("face")
def why_not_face(battle: Battle, ship: Ship, heading: int) -> str | None:
    """Bringing a ship on with this heading. If all are forbidden, none is."""
    return None


@vocabulary.value
def arrival_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll of a reinforcement, which must come out low."""
    return 0


@vocabulary.effect
def bring_on(battle: Battle, ship: Ship, among: list[Hex]) -> None:
    """Have an expected ship's side put her in one of these hexes, on any heading."""
    afloat = (other for other in battle.units.values() if other.on_map)
    taken = {other.at for other in afloat if battle.sees(ship.side, other)}
    free = [hex for hex in among if hex not in taken and hexes.on_map(hex, battle.size)]
    if ship.status != "expected" or not free:
        return
    why_not = partial(why_not_place, battle, ship)
    ship.at = ask_allowed(battle, PLACE, ship, free, free[len(free) // 2], why_not)
    ship.status, ship.on_map = "afloat", not ship.held_back
    enemies = sighted(battle, ship)
    goal = enemies[0].at if enemies else hexes.hex_at(battle.size[0] // 2, 1)
    sailable = [each for each in HEADINGS if hexes.points_between(each, battle.wind) < 3]
    towards = max(sailable, key=lambda each: hexes.ahead_and_abeam(ship.at, each, goal)[0])
    ship.heading = ask_allowed(
        battle, HEADING, ship, HEADINGS, towards, partial(why_not_face, battle, ship)
    )
    reports.placed(battle, ship)


@vocabulary.effect
def commission(battle: Battle, name: str, side: Side, counter: CounterId) -> Ship:
    """Add a new ship to a side. She is expected, until she is brought on."""
    check_room_for_unit(battle, len(battle.units) - len(battle.plan.ships))
    id = name = name.strip() or "Stranger"
    while id in (*battle.units, "game"):
        id += "'"
    nation = side if side in NATIONS else "other"
    ship = battle.units[id] = Ship(id=id, name=name, side=side, counter=counter, nation=nation)
    return ship


@vocabulary.effect
def centre_map_on(battle: Battle, ship: Ship) -> None:
    """Slide the map under the ships, to bring this one as near its middle as leaves all on it."""
    if not ship.on_map:
        return
    places = [hexes.position(each.at) for each in battle.units.values() if each.on_map]
    columns, rows = (
        min(max(size // 2 - own, 1 - min(taken)), size - max(taken))
        for size, own, taken in zip(
            battle.size, hexes.position(ship.at), zip(*places, strict=True), strict=True
        )
    )
    # Odd columns sit lower, so only an even number of them keeps every distance the same.
    columns = 2 * int(columns / 2)

    def moved(hex: str) -> str:
        column, row = hexes.position(hex)
        return hexes.hex_at(column + columns, row + rows)

    for each in battle.units.values():
        if each.on_map:
            each.at = moved(each.at)
    terrain = {moved(hex): kind for hex, kind in battle.terrain.items()}
    battle.terrain = {hex: kind for hex, kind in terrain.items() if hexes.on_map(hex, battle.size)}
    if columns or rows:
        at = reports.place(ship.at)
        battle.say("The map is moved, so that {ship} is at {at}.", ship=ship, at=at)


def set_up(battle: Battle) -> bool:
    """Ships with a set-up area are placed in it, in the scenario's order."""
    for ship in battle.units.values():
        if ship.area and ship.arrives_on is None:
            bring_on(battle, ship, hexes_of(battle, ship.area))
            ship.area = None
            return True
    return False


def await_reinforcement(battle: Battle, ship: Ship) -> None:
    """On a low enough roll she comes on, in her area and as near the map's edge as it goes."""
    if (
        ship.area
        and ship.arrives_on is not None
        and d10(battle, ship, "arrival") + arrival_roll(battle, ship) <= ship.arrives_on
    ):

        def from_edge(hex: str) -> int:
            column, row = hexes.position(hex)
            return min(column - 1, row - 1, battle.size[0] - column, battle.size[1] - row)

        area = hexes_of(battle, ship.area)
        bring_on(battle, ship, [hex for hex in area if from_edge(hex) == min(map(from_edge, area))])
