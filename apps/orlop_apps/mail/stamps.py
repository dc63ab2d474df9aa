"""A letter's stamp is its `turn` line, which names the position and the game that it is about."""

import hashlib
import json
import os
import re
import sys

from attrs import evolve

from orlop import Game, View
from orlop._game import GameInternals

_ID_LINE = "\n# The id of this game by mail: "


def give_id(game: Game) -> None:
    """Tell a game from all others, by an id that owes nothing to its seed or its secrets.

    The id is a comment at the foot of the game's copy of its scenario, which every save keeps.
    """
    internals = GameInternals(game)
    source = internals.setup.source
    text = f"{source.text}{_ID_LINE}{os.urandom(4).hex()}\n"
    internals.setup = evolve(internals.setup, source=evolve(source, text=text))


def id_of(game: Game) -> str | None:
    found = re.search(rf"{_ID_LINE}(\w+)\n\Z", GameInternals(game).setup.source.text)
    return found[1] if found else None


def stamp_of(game: Game, side: str) -> str:
    return "-game-".join(filter(None, [position_of(game, side), id_of(game)]))


def position_of(game: Game, side: str) -> str:
    """It follows from what the side knows, so it gives nothing away."""
    view = game.view(side, since=sys.maxsize)
    _drop_explanations(view)
    text = json.dumps(view, sort_keys=True)
    return f"round-{game.round}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"


def _drop_explanations(view: View) -> None:
    """A release may explain more than the last did, and its letters must still be answered."""
    for card in view["scene"]["cards"]:
        card.pop("own_notes", None)
        for gauge in card["gauges"]:
            gauge.pop("boxes", None)
    for decision in view["decisions"]:
        decision.pop("notes", None)
        for preview in decision["previews"]:
            preview.pop("about", None)
            preview.pop("forecast", None)
