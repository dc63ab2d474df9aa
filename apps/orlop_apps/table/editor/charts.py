"""Drawing an unfinished scenario, with each unit where its entry says, even if that is wrong."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from orlop._base import JsonObject, slug, spelt
from orlop._model import liveries
from orlop._rules import Placing
from orlop._svg import picture
from orlop.geometry import hexes
from orlop_apps.table.editor.stand_ins import Opening, StandIns
from orlop_apps.table.payloads.scenarios import Chart, Piece

_FURTHEST = 100_000


def entries_in(data: JsonObject, placing: Placing | None) -> list[JsonObject]:
    """The scenario's units. One that is not keys and values is empty, and keeps its place."""
    entries = data.get(placing.units) if placing else None
    listed = entries if isinstance(entries, list) else []
    return [entry if isinstance(entry, dict) else {} for entry in listed]


def side_of(entry: JsonObject) -> str:
    return slug(entry.get("side") or "")


def chart_as_played(opening: Opening, title: str) -> Chart:
    """For a game with no `Placing`, whose units cannot be matched to their entries."""
    return _chart(opening.scene, title, [])


def chart_of(opening: Opening, stand_ins: StandIns, title: str) -> Chart:
    """`opening` gives the map, and the shapes of any of the scenario's units that are in it."""
    placing, sides = stand_ins.placing, stand_ins.sides
    drawn = {counter["unit"]: counter for counter in opening.scene["counters"]}
    silhouettes = dict(opening.scene["silhouettes"])

    @cache
    def shape_of(model: str) -> JsonObject:
        scene = ((model and stand_ins.with_model(model)) or opening).scene
        silhouettes.update(scene["silhouettes"])
        return dict(next(iter(scene["counters"]), {"figure": "", "size": (1, 1)}))

    pieces, counters, cards = [], [], []
    for index, entry in enumerate(entries_in(stand_ins.data, placing)):
        id = str(entry.get("id") or entry.get("name"))
        piece = _piece(entry, placing, drawn.get(id, {}), opening.units.get(id, {}))
        pieces.append(piece)
        if piece.at and piece.side in sides:
            shape = drawn.get(id) or shape_of(str(piece.model or ""))
            unit = {"unit": str(index), "side": piece.side}
            counters.append(shape | unit | {"at": piece.at, "heading": piece.heading, "status": ""})
            cards.append(unit | {"title": str(entry.get("name") or ""), "active": piece.placed})
    own = {"counters": counters, "cards": cards, "silhouettes": silhouettes}
    return _chart(opening.scene | own | {"liveries": liveries(sides)}, title, pieces)


def _chart(scene: JsonObject, title: str, pieces: list[Piece]) -> Chart:
    facts = {key: scene[key] for key in ("grid", "size", "flows", "liveries")}
    return Chart(picture=picture({"scene": scene, "title": title}), pieces=pieces, **facts)


def _piece(entry: JsonObject, placing: Placing, counter: JsonObject, unit: JsonObject) -> Piece:
    at = _position(entry.get("at"))
    heading = _degrees(entry.get(placing.heading), placing.headings) if at else None
    model = entry.get(placing.model) or unit.get(placing.model)
    return Piece(
        side=side_of(entry),
        at=at or counter.get("at"),
        heading=(counter.get("heading") or 0) if heading is None else heading,
        model=model if isinstance(model, str | int) else None,
        placed=at is not None,
    )


def _position(at: Any) -> tuple[float, float] | None:
    match at:
        case [int() | float() as x, int() | float() as y] if max(abs(x), abs(y)) < _FURTHEST:
            return x, y
        case str() | int() if len(hex := str(at)) == 4 and hex.isdecimal():
            return hexes.position(hex)
    return None


def _degrees(heading: Any, headings: Sequence[str | int]) -> float | None:
    if not headings:
        return heading % 360 if isinstance(heading, int) else None
    found = spelt(heading, headings)
    return None if found is None else headings.index(found) * 360 / len(headings)
