"""A fleet's line of battle: which ships keep it, where each belongs, and the range it fights at.

The van moves first and steers for the enemy. Each ship after her follows the one ahead, on the
same heading, which keeps the whole line in command.
"""

from collections.abc import Sequence

from orlop.geometry import hexes
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.commands import why_not_join
from orlop_rulesets.flying_colors.condition import counter_of, damaged
from orlop_rulesets.flying_colors.fleet import distance, sighted
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.movement import movement_points, why_not_move
from orlop_rulesets.flying_colors.players.aspects import NUMBERS, Aspect
from orlop_rulesets.flying_colors.players.cells import AHEAD, Position, cell_of, length
from orlop_rulesets.flying_colors.players.estimates import Guns, guns_of
from orlop_rulesets.flying_colors.players.foes import Foe
from orlop_rulesets.flying_colors.players.objectives import has_somewhere_to_go

INTERVAL = 2
"""The hexes from one ship of a line to the next."""
_RANGES = (2, 3, 4, 5)
"""Any closer, and the enemy is through the line in a step."""
_ABEAM = {range: NUMBERS[Aspect(range)] for range in _RANGES}
_TELLING = 0.3
"""The least share of its effect at the closest range that makes a broadside worth the powder."""
_RETURN_FIRE = 0.9
"""Under 1, so that like fleets close."""
_TOO_FAR_TO_JOIN = 14
_CLOSE_ACTION = 4

# Each weight is in hull hits.
_A_HEX_OFF_STATION = 0.5
_OFF_THE_LINE_S_HEADING = 1.0
_A_POINT_TURNED = 0.2
_A_HEX_TOO_FAR_AHEAD = 0.6
_A_HEX_TOO_CLOSE = 0.5
_YAWING = 3.0
"""For turning out of the line and back, across the bows of the ship astern."""
_LEAVING_THE_LINE = 12.0
"""For running in alongside an enemy, where her whole fleet could turn on one ship."""
_TACKING_THE_LINE = 0.8
"""Every ship astern has to tack too, and some will miss stays."""


def keeps_the_line(battle: Battle, ship: Ship) -> bool:
    """Whether others can steer by her. Nobody waits for a cripple, or one that takes no orders."""
    return not (
        _fights_alone(battle, ship)
        or ship.rigging_hits >= figure(battle, "rigging-to-bar-full-sail")
        or why_not_join(battle, ship, ship)
    )


def consorts(battle: Battle, ship: Ship) -> list[Ship]:
    """The other ships of the line that she is in, or is keeping up with. A melee has none."""
    if _fights_alone(battle, ship):
        return []
    line = [
        other
        for other in battle.ships_in_action()
        if other.side == ship.side and other is not ship and keeps_the_line(battle, other)
    ]
    return [] if _in_a_melee(battle, ship, line) else line


def van_of(ships: Sequence[Ship]) -> Ship:
    """The one that is furthest ahead, along the course of their commander."""
    guide = max(ships, key=lambda ship: (ship.flagship, ship.commander is not None))
    return max(ships, key=lambda ship: hexes.ahead_and_abeam(guide.at, guide.heading, ship.at)[0])


def fighting_range(own: Guns, enemy: Sequence[Guns]) -> int:
    """The range with the best exchange of broadsides, among those at which her side's still tell.

    It suits the guns of her side's heaviest ship. So carronades close, and long guns stand off.
    """

    def exchange(range: int) -> float:
        return_fire = sum([guns[_ABEAM[range]] for guns in enemy]) / max(1, len(enemy))
        return own[_ABEAM[range]] - _RETURN_FIRE * return_fire

    least = _TELLING * own[_ABEAM[_RANGES[0]]]
    return max((range for range in _RANGES if own[_ABEAM[range]] >= least), key=exchange)


class Station:
    """One ship's place in the line. Every cell is an offset from her own."""

    def __init__(
        self, battle: Battle, ship: Ship, line: Sequence[Ship], foes: Sequence[Foe]
    ) -> None:
        heaviest = max((ship, *line), key=lambda each: guns_of(battle, each)[_ABEAM[_RANGES[0]]])
        own = guns_of(battle, heaviest, foes[0].ship if foes else None)
        self.range = fighting_range(own, [foe.guns for foe in foes])
        self._enemies = [foe.at for foe in foes]
        self._rash = {
            cell
            for foe in foes
            if damaged(battle, ship) or not damaged(battle, foe.ship)
            for cell in (foe.at, *(foe.at + step for step in AHEAD.values()))
            if length(foe.at - cell) < length(foe.at)
        }
        """Alongside an enemy, unless that one is damaged and she is not."""
        origin = cell_of(ship.at)
        self._head_to_wind = hexes.turned(battle.wind, 3)
        near = sorted(
            (other for other in line if distance(battle, ship, other) <= _TOO_FAR_TO_JOIN),
            key=lambda other: distance(battle, ship, other),
        )
        ahead = _last_of([other for other in near if other.activated])
        self._place = (_wake(ahead) - origin, ahead.heading) if ahead else None
        astern = next((other for other in near if not other.activated), None)
        self._astern = (cell_of(astern.at) - origin, astern.heading) if astern else None
        self._lead = INTERVAL + int(movement_points(battle, astern)) if astern else 0

    def cost_of(self, path: Sequence[Position]) -> float:
        """What it costs the line if she goes that way."""
        steady, rash, yaws = (path[0][1], path[-1][1]), False, False
        for at, heading in path:
            rash, yaws = rash or at in self._rash, yaws or heading not in steady
        return _LEAVING_THE_LINE * rash + _YAWING * yaws

    def merit(self, position: Position) -> float:
        """Less than nothing, by what it costs the line if her move ends there."""
        (at, heading), nearest = position, self.range
        for enemy in self._enemies:
            if (range := length(enemy - at)) < nearest:
                nearest = range
        cost = _A_HEX_TOO_CLOSE * (self.range - nearest)
        if heading == self._head_to_wind and not (self._place and self._place[1] == heading):
            cost += _TACKING_THE_LINE
        if self._place:
            place, course = self._place
            cost += _A_HEX_OFF_STATION * length(place - at)
            cost += _OFF_THE_LINE_S_HEADING * hexes.points_between(heading, course)
        if self._astern:
            astern, course = self._astern
            cost += _A_HEX_TOO_FAR_AHEAD * max(0, length(astern - at) - self._lead)
            if not self._place:
                cost += _A_POINT_TURNED * hexes.points_between(heading, course) ** 2
        return -cost


def _in_a_melee(battle: Battle, ship: Ship, line: Sequence[Ship]) -> bool:
    """Whether the enemies near her have lost their order, or one has broken into the line near her.

    A ship that kept her station then would be raked by ships that keep none.
    """
    enemies = sighted(battle, ship)
    near = [other for other in enemies if distance(battle, ship, other) <= _CLOSE_ACTION]
    return len({other.heading for other in near}) > 1 or any(
        distance(battle, friend, other) <= 1
        for friend in (ship, *line)
        if distance(battle, ship, friend) <= _CLOSE_ACTION
        for other in enemies
    )


def _fights_alone(battle: Battle, ship: Ship) -> bool:
    """A duel has no line, galleys cannot keep up with one, and an objective comes before it."""
    if battle.duel or counter_of(battle, ship).galley:
        return True
    return has_somewhere_to_go(battle, ship) or bool(why_not_move(battle, ship))


def _wake(ship: Ship) -> int:
    return cell_of(ship.at) - INTERVAL * AHEAD[ship.heading]


def _last_of(moved: Sequence[Ship]) -> Ship | None:
    """The first of these ships that has no other in her wake."""

    def followed(ship: Ship) -> bool:
        wake = _wake(ship)
        return any(length(cell_of(other.at) - wake) <= 1 for other in moved)

    return next((ship for ship in moved if not followed(ship)), None)
