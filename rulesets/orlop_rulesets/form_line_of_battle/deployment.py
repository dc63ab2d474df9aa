"""Setting up the ships that a scenario has not placed."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from orlop import Decision
from orlop.geometry.open_table.plane import Point, Pose, offset
from orlop.kit import Preview, Question
from orlop_rulesets.age_of_sail import allowed, open_table
from orlop_rulesets.form_line_of_battle import reports, wording
from orlop_rulesets.form_line_of_battle.catalogues import ATTITUDES, figure
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import has_room
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary
from orlop_rulesets.form_line_of_battle.wind import attitude_on, can_steer, nearest_course

_MOST_STATIONS = 24
_HEADING_STEP = 30


@vocabulary.permission("place")
def why_not_place(battle: Battle, ship: Ship, at: Point) -> str | None:
    """Setting a ship up at one of the places on offer. If all are forbidden, none is."""
    return None


@vocabulary.permission("face")
def why_not_face(battle: Battle, ship: Ship, heading: int) -> str | None:
    """Setting a ship up on one of the headings on offer. If all are forbidden, none is."""
    return None


def set_up(battle: Battle) -> bool:
    """Each ship that the scenario has not placed takes a station on her side's line."""
    waiting = (ship for ship in battle.units.values() if open_table.awaits_station(ship))
    return battle.one_at_a_time((each for each in waiting if each.status == "fighting"), _deploy)


def free_stations(battle: Battle, ship: Ship) -> Iterator[Pose]:
    """Where she has room on her side's line, heading for the enemy's as nearly as she can."""
    western = ship.side == battle.sides[0]
    heading = nearest_course(battle, ship, 90 if western else 270)
    poses = (Pose(at, heading) for at in _stations(battle, western))
    return (pose for pose in poses if has_room(battle, ship, pose))


def _deploy(battle: Battle, ship: Ship) -> None:
    everywhere = partial(free_stations, battle, ship)
    permitted = (each for each in everywhere() if not why_not_place(battle, ship, each.at))
    free = list(islice(permitted, _MOST_STATIONS)) or list(islice(everywhere(), _MOST_STATIONS))
    if not free:
        ship.status = "withdrawn"
        battle.say("There is no room for {ship} on her side's line.", ship=ship)
        return
    stations, usual = [f"{x:g},{y:g}" for (x, y), _ in free], free[0].heading
    ship.at = _point(battle.ask(STATION, ship, stations, stations[0]))
    headings = [
        heading
        for heading in sorted({usual, *range(0, 360, _HEADING_STEP)})
        if heading == usual
        or (can_steer(battle, ship, heading) and has_room(battle, ship, Pose(ship.at, heading)))
    ]
    headings = allowed(headings, partial(why_not_face, battle, ship))
    ship.heading = battle.ask(HEADING, ship, headings, usual if usual in headings else headings[0])
    open_table.take_station(ship)
    reports.station(battle, ship)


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
    return Preview(wording.station(battle, station), (_point(station),))


def _preview_heading(battle: Battle, decision: Decision, heading: int) -> Preview:
    lie = ATTITUDES.of(battle)[attitude_on(battle, heading)].title
    label = f"{wording.heading(battle, heading)}: {lie}"
    return Preview(label, (battle.units[str(decision.unit)].at,), heading)


STATION = Question(
    "station",
    "Where does {unit} begin?",
    _preview_station,
    about=wording.ABOUT_QUESTIONS["station"],
)
HEADING = Question(
    "heading",
    "Which way does {unit} head?",
    _preview_heading,
    about=wording.ABOUT_QUESTIONS["heading"],
)
