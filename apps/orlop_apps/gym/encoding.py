"""Turning a side's view into a vector of fixed length, in the same way for every ruleset."""

import math
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_KINDS = 32
_GAUGES = 6
_GAME = 4 + _KINDS
_UNIT = 9 + _GAUGES
_OPTION = 11


def length(units: int, options: int) -> int:
    return _GAME + units * _UNIT + options * _OPTION


def encode(
    view: Mapping[str, Any], slots: Sequence[str], page: range, units: int, options: int
) -> NDArray[np.float32]:
    """`slots` are the ids of the units in their order, and `page` the options that are on offer."""
    vector = np.zeros(length(units, options), np.float32)
    game, unit_rows, option_rows = np.split(vector, [_GAME, _GAME + units * _UNIT])
    scene, side = view["scene"], view["side"]
    decision: Any = next(iter(view["decisions"]), {})
    counters = {counter["unit"]: counter for counter in scene["counters"]}
    cards = {card["unit"]: card for card in scene["cards"]}

    def pose(at: Sequence[float] | None, heading: float | None) -> list[float]:
        place = [at[axis] / scene["size"][axis] for axis in (0, 1)] if at else [0, 0]
        return [float(at is not None), *place, *_direction(heading)]

    scores = view["score"]
    lead = (2 * scores[side] - sum(scores.values())) / (1 + sum(map(abs, scores.values())))
    flow = next((flow["heading"] for flow in scene["flows"]), None)
    game[:4] = view["round"] / max(1, view["round_limit"]), lead, *_direction(flow)
    if decision:
        game[4 + zlib.crc32(decision["kind"].encode()) % _KINDS] = 1
    for row, id in zip(unit_rows.reshape(-1, _UNIT), slots, strict=False):
        if id in view["units"]:
            counter, card = counters.get(id, {}), cards.get(id, {})
            own = view["units"][id]["side"] == side
            row[:4] = 1, own, card.get("active", True), id == decision.get("unit")
            row[4:9] = pose(counter.get("at"), counter.get("heading"))
            gauges = [
                each["now"] / (each["full"] or 1) for each in card.get("gauges", [])[:_GAUGES]
            ]
            row[9 : 9 + len(gauges)] = gauges
    for row, index in zip(option_rows.reshape(-1, _OPTION), page, strict=False):
        preview, option = decision["previews"][index], decision["options"][index]
        target = slots.index(preview["target"]) + 1 if preview["target"] in slots else 0
        row[:5] = pose(next(reversed(preview["path"]), None), preview["heading"])
        row[5:9] = (
            option == decision["default"],
            bool(preview["warning"]),
            preview["futile"],
            target / units,
        )
        row[9:] = math.tanh(_amount(option) / 20), zlib.crc32(repr(option).encode()) / 2**32
    return vector.clip(-1, 1)


def _direction(heading: float | None) -> tuple[float, float]:
    if heading is None:
        return 0, 0
    return math.sin(math.radians(heading)), math.cos(math.radians(heading))


def _amount(option: Any) -> float:
    parts = option.values() if isinstance(option, dict) else [option]
    return sum(part for part in parts if isinstance(part, int | float))
