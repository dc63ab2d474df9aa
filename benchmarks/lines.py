"""Two crowded lines of battle of any length, in each game."""

from typing import Any

import orlop
from orlop._formats.generation import scenario_text

_INTERVAL = 13
"""Centimetres from one ship to the next on an open table."""
_ON_A_TABLE = {
    "form-line-of-battle": {"type": "third-rate"},
    "sails-of-glory": {"log": "concorde"},
    "smoke-on-the-water": {"vessel": "monitor", "speed": "slow"},
}


def two_lines(game: str, ships: int, rounds: int) -> orlop.Setup:
    """The lines lie within gunshot of each other, and the map grows to hold them."""
    length = ships // 2
    scenario = {"ruleset": game, "round_limit": rounds, **_waters(game, length)}
    scenario["ships"] = [
        {"name": f"{side} {place}", "side": side, **_ship(game, line, place)}
        for line, side in enumerate(("blue", "red"))
        for place in range(length)
    ]
    return orlop.prepare(orlop.Source("lines.yaml", scenario_text(scenario)))


def _waters(game: str, length: int) -> dict[str, Any]:
    if game == "ship-of-the-line":
        return {"map": {"size": [length + 20, 14]}}
    if game == "flying-colors":
        return {"map": {"size": [98, 98]}, "wind": 1, "year": 1805}
    return {"map": {"size": [100 + _INTERVAL * length, 120]}}


def _ship(game: str, line: int, place: int) -> dict[str, Any]:
    if game == "ship-of-the-line":
        return {"hull": "third-rate", "at": [10 + place, 6 + 3 * line], "facing": "east"}
    if game == "flying-colors":
        # A hex map has only 98 columns, so long lines carry on further down it.
        band, column = divmod(place, 90)
        at = f"{4 + column:02}{10 + 20 * band + 3 * line:02}"
        return {"counter": "british-shannon", "at": at, "heading": 2}
    return {**_ON_A_TABLE[game], "at": [50 + _INTERVAL * place, 50 + 15 * line], "heading": 90}
