"""Turning what a side sees into a vector of fixed length, in the same way for every ruleset."""

import math
import struct
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from orlop import Decision
from orlop._engine import Sight
from orlop._game import GameInternals
from orlop._model import Board, Scene

_KINDS = 32
_GAUGES = 6
_GAME = 4 + _KINDS
_UNIT = 9 + _GAUGES
_OPTION = 11


@frozen
class Encoding:
    """A vector has the game's numbers, a row for each unit, and then a row for each option."""

    units: int
    options: int

    @property
    def length(self) -> int:
        return _GAME + self.units * _UNIT + self.options * _OPTION

    def encode(
        self, game: GameInternals, side: str, slots: list[str], page: slice
    ) -> NDArray[np.float32]:
        """`page` is the options on offer, and `slots` the ids of the units in the order of rows.

        A unit that the side has not seen before is added to `slots`.
        """
        sight, decision = game.sight(side, page), game.pending_for(side)
        slots += [id for id in sight.sides if id not in slots]
        rows = slots[: self.units]
        # Numpy is slow with a few numbers at a time, so they are gathered and written at once.
        numbers = _game_numbers(game.board, side, sight.scene, decision)
        numbers += _unit_rows(sight, side, rows, decision.unit if decision else None)
        if decision:
            numbers += [0] * (self.units - len(rows)) * _UNIT
            numbers += self._option_rows(sight, decision, page, rows)
        vector = np.zeros(self.length, np.float32)
        struct.pack_into(f"{len(numbers)}f", vector.data, 0, *numbers)
        return np.maximum(np.minimum(vector, 1, out=vector), -1, out=vector)

    def _option_rows(
        self, sight: Sight, decision: Decision, page: slice, rows: list[str]
    ) -> list[float]:
        numbers: list[float] = []
        for option, preview in zip(decision.options[page], sight.previews, strict=True):
            target = rows.index(preview.target) + 1 if preview.target in rows else 0
            numbers += (
                *_pose(sight.scene, preview.path[-1] if preview.path else None, preview.heading),
                option == decision.default,
                bool(preview.warning),
                preview.futile,
                target / self.units,
                math.tanh(_amount(option) / 20),
                zlib.crc32(repr(option).encode()) / 2**32,
            )
        return numbers


def _game_numbers(board: Board, side: str, scene: Scene, decision: Decision | None) -> list[float]:
    scores = board.score
    lead = (2 * scores[side] - sum(scores.values())) / (1 + sum(map(abs, scores.values())))
    kinds = [0] * _KINDS
    if decision:
        kinds[zlib.crc32(decision.kind.encode()) % _KINDS] = 1
    flow = _direction(scene.flows[0].heading if scene.flows else None)
    return [board.round / max(1, board.round_limit), lead, *flow, *kinds]


def _unit_rows(sight: Sight, side: str, rows: list[str], asked: str | None) -> list[float]:
    counters = {counter.unit: counter for counter in sight.scene.counters}
    cards = {card.unit: card for card in sight.scene.cards}
    numbers: list[float] = []
    for id in rows:
        row: list[float] = []
        if id in sight.sides:
            counter, card = counters.get(id), cards.get(id)
            row += 1, sight.sides[id] == side, card.active if card else True, id == asked
            row += _pose(sight.scene, counter.at, counter.heading) if counter else [0] * 5
            row += [each.now / (each.full or 1) for each in card.gauges[:_GAUGES]] if card else []
        numbers += row + [0] * (_UNIT - len(row))
    return numbers


def _pose(scene: Scene, at: Sequence[float] | None, heading: float | None) -> tuple[float, ...]:
    if at is None:
        return 0, 0, 0, *_direction(heading)
    return 1, at[0] / scene.size[0], at[1] / scene.size[1], *_direction(heading)


def _direction(heading: float | None) -> tuple[float, float]:
    if heading is None:
        return 0, 0
    angle = math.radians(heading)
    return math.sin(angle), math.cos(angle)


def _amount(option: Any) -> float:
    if isinstance(option, dict):
        return sum([part for part in option.values() if isinstance(part, (int, float))])
    return option if isinstance(option, (int, float)) else 0
