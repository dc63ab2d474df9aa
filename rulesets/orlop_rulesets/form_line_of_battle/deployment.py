"""Putting vessels on the table: at set-up, and from another's side during play."""

from orlop.decisions import Decision, Question
from orlop.limits import make_room
from orlop.open_table.plane import Point, Pose, offset
from orlop.scene import Preview
from orlop_rulesets.form_line_of_battle.catalogues import ATTITUDES, TYPES, figure
from orlop_rulesets.form_line_of_battle.locks import release
from orlop_rulesets.form_line_of_battle.model import Battle, Ship, TypeId
from orlop_rulesets.form_line_of_battle.passage import has_room
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary
from orlop_rulesets.form_line_of_battle.wind import attitude_on, can_steer, nearest_course

_MOST_STATIONS = 24
_HEADING_STEP = 30


def set_up(battle: Battle) -> bool:
    """Each ship that the scenario has not placed takes a station on her side's line."""
    waiting = (ship for ship in battle.units.values() if not ship.on_table)
    return battle.one_at_a_time((each for each in waiting if each.status == "fighting"), _deploy)


def _deploy(battle: Battle, ship: Ship) -> None:
    eastward = ship.side == battle.sides[0]
    usual = nearest_course(battle, ship, 90 if eastward else 270)
    free = [
        f"{at[0]:g},{at[1]:g}"
        for at in _stations(battle, eastward)
        if has_room(battle, ship, Pose(at, usual))
    ][:_MOST_STATIONS]
    if not free:
        ship.status = "withdrawn"
        battle.say("There is no room for {ship} on her side's line.", ship=ship)
        return
    ship.at = _point(battle.ask(STATION, ship, free, free[0]))
    headings = [
        heading
        for heading in sorted({usual, *range(0, 360, _HEADING_STEP)})
        if heading == usual
        or (can_steer(battle, ship, heading) and has_room(battle, ship, Pose(ship.at, heading)))
    ]
    ship.heading, ship.on_table = battle.ask(HEADING, ship, headings, usual), True
    battle.say("{ship} is at {at}, heading {heading}.", ship=ship, at=ship.at, heading=ship.heading)


def _stations(battle: Battle, western: bool) -> list[Point]:
    """From the middle of the line outwards."""
    width, depth = battle.size
    margin = min(figure(battle, "set-up-margin"), width // 4)
    interval = max(1, figure(battle, "set-up-interval"))
    middle = Pose((margin if western else width - margin, depth // 2), 0)
    most = int(depth // 2 - 1) // interval
    return [offset(middle, interval * step) for step in sorted(range(-most, most + 1), key=abs)]


def _point(station: str) -> Point:
    across, down = map(float, station.split(","))
    return across, down


def _preview_station(battle: Battle, decision: Decision, station: str) -> Preview:
    return Preview(f"at {station}", (_point(station),))


def _preview_heading(battle: Battle, decision: Decision, heading: int) -> Preview:
    lie = ATTITUDES.of(battle)[attitude_on(battle, heading)].title
    return Preview(f"{heading}°: {lie}", (battle.units[str(decision.unit)].at,), heading)


STATION = Question("station", "Where does {unit} begin?", _preview_station)
HEADING = Question("heading", "Which way does {unit} head?", _preview_heading)


@vocabulary.effect
def launch(battle: Battle, ship: Ship, name: str, type: TypeId) -> Ship | None:
    """Put a new vessel alongside a ship, or none if there is no room or that name is in use.

    One that was stowed is launched again by her name.
    """
    id, row = f"{ship.id}'s {name}", TYPES.of(battle)[type]
    if not ship.on_table or (id in battle.units and battle.units[id].status != "stowed"):
        return None
    vessel = Ship(
        id=id,
        name=f"{ship.name}'s {name}",
        side=ship.side,
        type=type,
        crew=ship.crew,
        hull=row.hull,
        crew_parties=row.crew_parties,
        at=ship.at,
        heading=ship.heading,
        length=row.length,
        width=row.width,
    )
    # A millimetre or two of water keeps rounding from making the bases overlap.
    abeam, along = (ship.width + row.width) / 2 + 0.2, row.length + 0.2
    berths = (offset(ship.pose, along * n, abeam * side) for n in (0, 1, -1) for side in (1, -1))
    berth = next((at for at in berths if has_room(battle, vessel, Pose(at, ship.heading))), None)
    if berth is None:
        return None
    if id not in battle.units:
        make_room(battle, len(battle.units) - len(battle.plan.ships))
    vessel.at, battle.units[id] = berth, vessel
    return vessel


@vocabulary.effect
def stow(battle: Battle, ship: Ship) -> None:
    """Take a vessel off the table, without her being lost."""
    if ship.in_action:
        release(battle, ship)
        ship.status, ship.on_table = "stowed", False
