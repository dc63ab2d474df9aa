"""The movement phase: every ship moves at once, exactly as her orders say."""

from collections.abc import Mapping, Sequence

from orlop.geometry.open_table.courses import Arrival, Leg, Mover, move_together, travel
from orlop.geometry.open_table.pieces import OPEN
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.smoke_on_the_water import (
    collisions,
    drifting,
    fates,
    grounding,
    handling,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.collisions import Collision
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.routes import distance_at_speed
from orlop_rulesets.smoke_on_the_water.terrain import (
    along_keel,
    fouls,
    leading_end,
    terrain_crossed,
    water_at,
)
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.event
def ship_moved(battle: Battle, ship: Ship) -> None:
    """A ship has moved under her own steam. Every ship's move is over, but not her drift."""


class _Moves:
    """The moves of one turn, in which a ship tests each kind of terrain once."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.crossed: dict[str, list[str]] = {id: [] for id in battle.units}
        self._freed_from: dict[str, set[str]] = {}
        self._grounds: dict[str, str] = {}

    def course_of(self, ship: Ship) -> Sequence[Leg]:
        """Her legs, if she is free to make them or can get free."""
        battle = self.battle
        if ship.speed != IMMOBILE and ship.locked_with:
            collisions.try_to_part(battle, ship)
        if ship.speed != IMMOBILE and ship.aground:
            grounding.try_to_refloat(battle, ship)
            keel = along_keel(battle, ship, ship.pose)
            self._freed_from[ship.id] = {water.id for water in keel}
        if ship.aground or ship.locked_with:
            return []
        return handling.legs(battle, ship, Draft(ship.speed, ship.course))

    def run(
        self, courses: Mapping[str, Sequence[Leg]], passing: Sequence[set[str]] = ()
    ) -> dict[str, Arrival]:
        """Move ships until they finish, ground or collide. Pairs that are `passing` do not."""
        battle, units = self.battle, self.battle.units

        def collide(one: str, other: str) -> bool:
            return {one, other} not in passing and not (
                collisions.why_not_collide(battle, units[one], units[other])
                or collisions.why_not_collide(battle, units[other], units[one])
            )

        movers = {
            ship.id: Mover(ship.base, ship.pose, courses.get(ship.id, ()))
            for ship in battle.ships_on_table()
            if build_of(battle, ship).floats
        }
        arrivals = move_together(movers, self._halts if battle.zones else None, collide)
        for id, arrival in arrivals.items():
            ship = units[id]
            ship.at, ship.heading = arrival.pose
            ship.wake += tuple(pose.at for pose in arrival.track[1:])
            if arrival.halted:
                grounding.run_aground(battle, ship, self._grounds[id])
        return arrivals

    def _halts(self, id: str, pose: Pose) -> bool:
        battle, ship = self.battle, self.battle.units[id]
        if ship.speed == IMMOBILE:
            return False
        astern = handling.level_of(battle, ship.speed) < 0
        water = water_at(battle, leading_end(ship, pose, astern))
        if water.id == OPEN or (water.id in self.crossed[id] and not water.dry):
            return False
        self.crossed[id].append(water.id)
        self._grounds[id] = water.id
        excused = not water.dry and water.id in self._freed_from.get(id, ())
        return not excused and grounding.touches(battle, ship, water)


def _collisions(
    battle: Battle, courses: Mapping[str, Sequence[Leg]], arrivals: Mapping[str, Arrival]
) -> list[Collision]:
    runs = {id: handling.run_of(courses.get(id, ())) * end.share for id, end in arrivals.items()}
    order = list(arrivals)
    return [
        collisions.judge(battle, battle.units[id], battle.units[other], runs)
        for id, arrival in arrivals.items()
        for other in arrival.struck
        if order.index(id) < order.index(other)
    ]


def _finish_moves(moves: _Moves, met: Sequence[Collision], arrivals: Mapping[str, Arrival]) -> None:
    """Ships that did not lock finish the move at their new speed, if there is room to."""
    battle = moves.battle
    courses: dict[str, list[Leg]] = {}
    for collision in met:
        for id, sheer in collisions.rebound(battle, collision).items():
            left = round(distance_at_speed(battle, battle.units[id]) * (1 - arrivals[id].share))
            courses[id] = [Leg(left / 2, sheer), Leg(left / 2)] if left else []
    passing = []
    for striker, struck, *_ in met:
        ends = [travel(ship.pose, courses[ship.id]) for ship in (striker, struck)]
        off_table = not all(battle.holds(end.at) for end in ends)
        if off_table or fouls(striker, ends[0], struck, ends[1]):
            for ship in (striker, struck):
                ship.speed, courses[ship.id] = IMMOBILE, []
        else:
            passing.append({striker.id, struck.id})
    for id, arrival in moves.run(courses, passing).items():
        if arrival.struck and courses.get(id):
            battle.units[id].speed = IMMOBILE


def _carry_out_instruction(battle: Battle, ship: Ship) -> None:
    if ship.instruction == "scuttle":
        fates.scuttle(battle, ship)
    elif ship.instruction in ("anchor", "weigh"):
        ship.anchored = ship.instruction == "anchor"
        battle.say("{ship} anchors." if ship.anchored else "{ship} weighs anchor.", ship=ship)


def movement_phase(battle: Battle) -> None:
    """Ships steam, ground and collide. Then they anchor, and those that are free drift."""
    for ship in battle.ships_on_table():
        ship.wake, ship.jolted = (), False
    moves = _Moves(battle)
    courses = {ship.id: moves.course_of(ship) for ship in battle.ships_in_action()}
    arrivals = moves.run(courses)
    if met := _collisions(battle, courses, arrivals):
        for collision in met:
            collisions.resolve(battle, collision)
        _finish_moves(moves, met, arrivals)
    for ship in battle.ships_in_action():
        ship.turns_without_pilot = max(ship.turns_without_pilot - 1, 0)
        for terrain in dict.fromkeys(moves.crossed[ship.id]):
            terrain_crossed(battle, ship, terrain)
        if ship.wake and battle.holds(ship.at):
            ship_moved(battle, ship)
        _carry_out_instruction(battle, ship)
    drifting.drift_downstream(battle)
    for ship in battle.ships_on_table():
        if not battle.holds(ship.at):
            fates.flee(battle, ship)
    fates.abandon_the_beaten(battle)
