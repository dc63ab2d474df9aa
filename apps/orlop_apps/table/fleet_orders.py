"""Orders to several units at once, which last from sheet to sheet: follow, and concentrate.

They decide nothing by themselves. They fill in lines, from what previews and forecasts say of each
option, and a player sends those like any others.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from attrs import Factory, define, evolve

from orlop import Decision
from orlop._base import Option
from orlop._game import Aide, Asked, Line, Proposal
from orlop._model import SET_UP
from orlop.kit import Counter, Preview, Scene
from orlop_apps.table.store import new_token
from orlop_apps.table.wakes import Chart, Track, Wake

FOLLOW = "follow"
CONCENTRATE = "concentrate"

_WARNED_OF = 100.0
"""What is added to the error of a move that has a warning."""


@define
class FleetOrder:
    side: str
    kind: Literal["follow", "concentrate"]
    units: list[str]
    """For a line, in order from its leader."""
    target: str | None = None
    wake: Wake | None = None
    overridden: dict[str, int] = Factory(dict)
    """The units that have left it, each with the number of the sheet's first decision."""
    id: str = Factory(new_token)

    def rewind(self, number: int) -> None:
        """Forget what the side's decisions from this number on have done to it."""
        self.overridden = {unit: at for unit, at in self.overridden.items() if at < number}
        self.wake = self.wake and self.wake.before(number)


class Fleet:
    """A side's units and its enemies, as it sees them now."""

    def __init__(self, scene: Scene, side: str) -> None:
        self.scene = scene
        self.names = {card.unit: card.title for card in scene.cards}
        self._out = {card.unit for card in scene.cards if not card.active}
        active = [each for each in scene.counters if each.unit not in self._out]
        self.own = {each.unit: each for each in active if each.side == side}
        self.enemies = {each.unit: each for each in active if each.side != side}

    def members(self, order: FleetOrder) -> list[Counter]:
        """Those that an order still holds for. There are none once it has nothing left to do."""
        units = [unit for unit in order.units if unit in self.own and unit not in order.overridden]
        done = order.target in self._out or order.target in self.own
        if done or (order.kind == FOLLOW and len(units) < 2):
            return []
        return [self.own[unit] for unit in units]

    def wake_of(self, order: FleetOrder, lines: Iterable[Line], number: int) -> Wake:
        """A line's wake, once its leader has made her moves on this sheet."""
        members = self.members(order)
        leader, wake = members[0], order.wake
        chart = Chart.of(self.scene, leader)
        if not wake or wake.leader != leader.unit or _lacks_any(wake, members[1:]):
            wake = Wake.through(members, chart)
        moves = _moves_of(leader.unit, lines)
        for move in moves:
            wake = wake.extended(move, chart, number)
        return wake if moves else wake.reaching(chart.place_of(leader), number)


class FleetAide(Aide):
    """Proposes what a side's fleet orders call for."""

    def __init__(self, fleet: Fleet, orders: Sequence[FleetOrder], guess: Sequence[Line]) -> None:
        """`guess` is an earlier try at the sheet, for a follower who comes before her leader."""
        self._fleet, self._guess = fleet, guess
        held = [(each.unit, order) for order in orders for each in fleet.members(order)]
        self._lines = {unit: order for unit, order in held if order.kind == FOLLOW}
        self._targets = {unit: order.target for unit, order in held if order.target}
        self._tracks: dict[tuple[str, tuple[Preview, ...]], Track] = {}

    def gathers(self, decision: Decision) -> bool:
        return decision.unit in self._lines or decision.unit in self._targets

    def propose(self, asked: Asked) -> Proposal | None:
        unit = asked.decision.unit
        if unit is None or asked.board.phase == SET_UP:
            return None
        if unit in self._targets and (shots := _shots_at(self._targets[unit], asked)):
            return Proposal(max(shots, key=lambda shot: shot[0])[1], CONCENTRATE)
        if (order := self._lines.get(unit)) and (moves := self._moves_in_wake(order, asked)):
            return Proposal(moves[0], FOLLOW)
        return None

    def guessed_wrong(self, lines: Sequence[Line]) -> bool:
        """Whether any follower went by other moves than her leader has on the finished sheet."""
        return any(moves != _moves_of(leader, lines) for leader, moves in self._tracks)

    def _moves_in_wake(self, order: FleetOrder, asked: Asked) -> list[Option]:
        """A list of her best move, or an empty one if she leads or this is no time to move."""
        decision, leader = asked.decision, self._fleet.members(order)[0]
        if decision.unit == leader.unit or not is_move(asked.preview(decision.default)):
            return []
        offered = [(option, asked.preview(option)) for option in decision.options]
        if any(each.target for _, each in offered) and asked.preview(asked.advise()).target:
            return []  # Where she can fire between two steps, keeping station must not stop her.
        track, chart = self._track(order, leader, asked), Chart.of(self._fleet.scene, leader)
        others = {line.unit: line.preview for line in asked.earlier if is_move(line.preview)}
        taken = [chart.end_of(move) for unit, move in others.items() if unit != decision.unit]

        def error(move: Preview) -> float:
            end = chart.end_of(move)
            off_station = track.error(str(decision.unit), end)
            return off_station + chart.crowding(end, taken) + _WARNED_OF * bool(move.warning)

        moves = sorted((pair for pair in offered if is_move(pair[1])), key=lambda p: error(p[1]))
        for option, _ in moves:
            if not ((forecast := asked.forecast(option)) and forecast.loss):
                return [option]
        return []

    def _track(self, order: FleetOrder, leader: Counter, asked: Asked) -> Track:
        has_moved = _moves_of(leader.unit, asked.earlier)
        lines = asked.earlier if has_moved else self._guess
        if (key := (leader.unit, _moves_of(leader.unit, lines))) not in self._tracks:
            self._tracks[key] = Track(self._fleet.wake_of(order, lines, 0))
        return self._tracks[key]


def is_move(preview: Preview) -> bool:
    return bool(preview.path) and not preview.target and not preview.futile


def obeys(line: Line) -> bool:
    """Whether a line has the choice that a fleet order calls for."""
    return line.proposal is not None and line.choice == line.proposal.choice


def overrides(line: Line, order: FleetOrder) -> bool:
    """Whether a player has given a unit another move than her line's, or another target."""
    if line.unit not in order.units or not line.proposal or line.proposal.reason != order.kind:
        return False
    if order.kind == FOLLOW:
        return is_move(line.preview) and not obeys(line)
    return not is_move(line.preview) and line.preview.target != order.target


def without(orders: Iterable[FleetOrder], newer: FleetOrder) -> list[FleetOrder]:
    """The orders, with a newer one's units taken out of any others of its kind."""
    trimmed = [
        evolve(order, units=[unit for unit in order.units if unit not in newer.units])
        if (order.side, order.kind) == (newer.side, newer.kind)
        else order
        for order in orders
    ]
    return [order for order in trimmed if order.units]


def aimed_at(target: str, asked: Asked) -> Iterable[tuple[Option, Preview]]:
    """A ship can have hundreds of options, so one that names only others is not even previewed."""
    for option in asked.decision.options:
        values = option.values() if isinstance(option, dict) else [option]
        named = [each for each in values if isinstance(each, str) and each in asked.board.units]
        if (target in named or not named) and (preview := asked.preview(option)).target == target:
            yield option, preview


def _shots_at(target: str, asked: Asked) -> list[tuple[float, Option]]:
    """Each with its likely damage. It is that which tells a shot from, say, a grapple."""
    if not asked.decision.question.forecast:
        return []
    aimed = (option for option, preview in aimed_at(target, asked) if not preview.futile)
    forecasts = ((asked.forecast(option), option) for option in aimed)
    return [
        (forecast.damage, option) for forecast, option in forecasts if forecast and forecast.damage
    ]


def _moves_of(unit: str, lines: Iterable[Line]) -> tuple[Preview, ...]:
    return tuple(line.preview for line in lines if line.unit == unit and is_move(line.preview))


def _lacks_any(wake: Wake, followers: Iterable[Counter]) -> bool:
    return any(each.unit not in wake.intervals for each in followers)
