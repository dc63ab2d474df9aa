"""How the captain plays for what the rules say that a ship should do: see `advice`."""

from orlop.geometry import hexes
from orlop.geometry.hexes import HEADINGS
from orlop.kit import Rulebook
from orlop_rulesets.flying_colors.advice import goal, should_hold, should_run
from orlop_rulesets.flying_colors.catalogues import SPEEDS
from orlop_rulesets.flying_colors.fleet import distance, nearest_enemy, sighted
from orlop_rulesets.flying_colors.model import ATTITUDES, Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_move
from orlop_rulesets.flying_colors.players.cells import AHEAD, Cell, Position, cell_of, length
from orlop_rulesets.flying_colors.terrain import hazardous, hexes_of

# Each weight is in hull hits, as in `outlook`.
_A_HEX_FROM_THE_GOAL = 1.5
_AT_THE_GOAL = 10.0
_A_HEX_OF_LEAD = 1.0
_A_HEX_BEHIND = 0.4
_A_HEX_OFF_STATION = 0.6
_LATER = 1.0
"""How much the place that she could go on to counts, beside the place where she stops."""
_MOVES_AHEAD = 1.5
_MOVES_A_POINT = 0.25
_MOVES_TO_TACK = 0.75
_RIGGING_IN_A_PURSUIT = 3.0
_SLOWED = 6
"""The rigging hits, beyond her own, that leave the other ship too slow to matter."""
_FAR_GOAL = 10
_STATION = 2
_ALONGSIDE = 3
_CLOSE_BY = 6
_PURSUERS_WATCHED = 3


class Objective:
    """What one ship is trying to do, beyond fighting. Every cell is an offset from her own."""

    def __init__(self, battle: Battle, ship: Ship, making_for: str | None) -> None:
        self._origin, self._battle = cell_of(ship.at), battle
        self._runs = battle.rules.derive(_runs)[battle.wind]
        hex = making_for or goal(battle, ship) or anchorage_to_regain(battle, ship)
        self._goal = cell_of(hex) - self._origin if hex else None
        running = hex is None and should_run(battle, ship)
        self.leaving = running or (hex is not None and not hexes.on_map(hex, battle.size))
        """Whether she means to sail off the map."""
        self._pursuers = self._nearest(ship, sighted(battle, ship)) if running else []
        self._stations: list[Cell] = []
        self._quarry: Cell | None = None
        if should_hold(battle, ship):
            self._stations = self._nearest(ship, stationary_friends(battle, ship))
        elif quarry := quarry_of(battle, ship):
            self._quarry = cell_of(quarry.at) - self._origin
        elif start := _where_a_quarry_will_start(battle, ship):
            self._quarry = cell_of(start) - self._origin

    def merit(self, position: Position) -> float:
        """What it is worth to the objective, if her move ends there."""
        at, heading = position
        if self._goal is not None:
            arrived = at == self._goal
            return (
                _AT_THE_GOAL if arrived else -_A_HEX_FROM_THE_GOAL * self._gap(position, self._goal)
            )
        if self._pursuers:
            later = (at + run * AHEAD[way] for way, run in self._runs[heading])
            return _A_HEX_OF_LEAD * (self._lead(at) + _LATER * max(map(self._lead, later)))
        if self._stations:
            away = min(length(station - at) for station in self._stations)
            return -_A_HEX_OFF_STATION * max(0, away - _STATION)
        if self._quarry is not None:
            return -_A_HEX_BEHIND * self._gap(position, self._quarry)
        return 0.0

    def _nearest(self, ship: Ship, others: list[Ship]) -> list[Cell]:
        others = sorted(others, key=lambda other: distance(self._battle, ship, other))
        return [cell_of(other.at) - self._origin for other in others[:_PURSUERS_WATCHED]]

    def _lead(self, at: Cell) -> int:
        return min(length(at - pursuer) for pursuer in self._pursuers)

    def _gap(self, position: Position, mark: Cell) -> float:
        """How far she would be from a cell, at once and after sailing on towards it."""
        at, heading = position
        away = length(mark - at)
        later = (at + min(run, away) * AHEAD[way] for way, run in self._runs[heading])
        return away + _LATER * min(length(mark - each) for each in later)


def objective_of(battle: Battle, ship: Ship, making_for: str | None) -> Objective | None:
    """None if she has only to fight. A hex that she is `making_for` stands in for her `goal`."""
    return Objective(battle, ship, making_for) if making_for or _any_objectives(battle) else None


def _any_objectives(battle: Battle) -> bool:
    return battle.rules.derive(_sets_objectives)


def _sets_objectives(rules: Rulebook) -> bool:
    return any(point.is_hooked(rules) for point in (goal, should_run, should_hold))


def _runs(rules: Rulebook) -> dict[int, dict[int, list[tuple[int, int]]]]:
    """By wind and heading: the ways that she could go next, and the hexes made good on each."""

    def run(wind: int, heading: int, way: int) -> int:
        speed = SPEEDS.under(rules)[ATTITUDES[hexes.points_between(way, wind)]].plain
        return max(0, round(speed * (_MOVES_AHEAD - _moves_to_turn(heading, way, wind))))

    return {
        wind: {start: [(way, run(wind, start, way)) for way in HEADINGS] for start in HEADINGS}
        for wind in HEADINGS
    }


def _moves_to_turn(heading: int, way: int, wind: int) -> float:
    """By wearing or by tacking, whichever is quicker."""
    # Counted from the wind's eye, a turn that does not pass through it never wraps round.
    start, end = ((each - wind - 3) % 6 for each in (heading, way))
    tack = _MOVES_TO_TACK + _MOVES_A_POINT * hexes.points_between(heading, way)
    return min(tack, _MOVES_A_POINT * abs(end - start)) if start else tack


def has_somewhere_to_go(battle: Battle, ship: Ship) -> bool:
    if not _any_objectives(battle):
        return False
    hex = goal(battle, ship) or anchorage_to_regain(battle, ship)
    return hex != ship.at if hex else should_run(battle, ship)


def anchorage_to_regain(battle: Battle, ship: Ship) -> str | None:
    """Her nearest anchored friend's hex, if she should hold and is under way far from it."""
    if not ship.on_map or not should_hold(battle, ship) or why_not_move(battle, ship):
        return None
    berths = (friend.at for friend in stationary_friends(battle, ship))
    nearest = min(berths, key=lambda hex: hexes.distance(ship.at, hex), default=ship.at)
    far = hexes.distance(ship.at, nearest) > _CLOSE_BY
    return nearest if far and not should_run(battle, ship) else None


def quarry_of(battle: Battle, ship: Ship) -> Ship | None:
    """Her nearest enemy, if that one is getting away, and no other close by means to fight."""
    enemy = nearest_enemy(battle, ship) if _any_objectives(battle) else None
    if enemy is None or not has_somewhere_to_go(battle, enemy) or why_not_move(battle, enemy):
        return None
    near = (other for other in sighted(battle, ship) if distance(battle, ship, other) <= _CLOSE_BY)
    return enemy if all(has_somewhere_to_go(battle, other) for other in near) else None


def wants_full_sail(battle: Battle, ship: Ship, usually: bool) -> bool:
    """To run, to reach a far goal, or to come up with a ship that is running."""
    if hex := goal(battle, ship):
        return hexes.distance(ship.at, hex) > _FAR_GOAL
    if should_run(battle, ship):
        return True
    if quarry := quarry_of(battle, ship):
        return quarry.full_sail or distance(battle, ship, quarry) > _ALONGSIDE
    return usually


def worth_of_aim(battle: Battle, ship: Ship, target: Ship, aim: str) -> float:
    """Rigging counts for more in a pursuit, until the ships are close or the other is slowed."""
    pursuit = should_run(battle, ship) or should_run(battle, target)
    slowed = target.rigging_hits >= ship.rigging_hits + _SLOWED
    undecided = distance(battle, ship, target) >= _ALONGSIDE and not slowed
    return _RIGGING_IN_A_PURSUIT if aim == "rigging" and pursuit and undecided else 1.0


def _where_a_quarry_will_start(battle: Battle, ship: Ship) -> str | None:
    """The middle of her set-up area, while she has yet to be placed."""
    for other in battle.units.values():
        unplaced = other.area if other.arrives_on is None else None
        if unplaced and other.side != ship.side and should_run(battle, other):
            area = hexes_of(battle, unplaced)
            return area[len(area) // 2] if area else None
    return None


def starting_place(battle: Battle, ship: Ship, among: list[str]) -> str | None:
    """For a pursuit: as far from the pursuer as may be, or as near to the quarry."""
    clear = [hex for hex in among if not hazardous(battle, hex)] or among
    if should_run(battle, ship) and (enemies := sighted(battle, ship)):
        return max(clear, key=lambda hex: min(hexes.distance(hex, each.at) for each in enemies))
    if start := _where_a_quarry_will_start(battle, ship):
        return min(clear, key=lambda hex: hexes.distance(hex, start))
    return None


def stationary_friends(battle: Battle, ship: Ship) -> list[Ship]:
    """Those that cannot move, unless it is only an enemy's grapples that hold them."""
    friends = (other for other in battle.ships_in_action() if other.side == ship.side)
    held = (other for other in friends if other is not ship and why_not_move(battle, other))
    return [other for other in held if not other.grapples]
