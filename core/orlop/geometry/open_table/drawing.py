"""An open table as a scene."""

from collections.abc import Iterable, Sequence

from orlop._model import Area, Card, Counter, Flow, Mark, Preview, Scene, Sector
from orlop.geometry.open_table.courses import Leg, track
from orlop.geometry.open_table.pieces import Piece, Tabletop
from orlop.geometry.open_table.plane import Pose

__all__ = ["counter", "course_preview", "scene"]

_PREVIEW_STRIDES = 8


def counter(piece: Piece, figure: str, status: str = "", sectors: Iterable[Sector] = ()) -> Counter:
    """A piece on the map. `figure` names one of the ruleset's silhouettes."""
    return Counter(
        piece.id,
        piece.side,
        piece.at,
        piece.heading,
        status,
        figure=figure,
        size=(piece.length, piece.width),
        sectors=tuple(sectors),
    )


def scene(
    board: Tabletop,
    counters: Iterable[Counter],
    cards: Iterable[Card],
    flows: Iterable[Flow] = (),
    marks: Iterable[Mark] = (),
) -> Scene:
    """The table and its terrain, with these things on it."""
    kinds = board.rules.tables["terrain"]
    rows = ((zone.outline, kinds[zone.terrain]) for zone in board.zones)
    return Scene(
        grid="table",
        size=board.size,
        areas=tuple(Area(outline, row.title, row.glyph, row.colour) for outline, row in rows),
        counters=tuple(counters),
        flows=tuple(flows),
        cards=tuple(cards),
        marks=tuple(marks),
    )


def course_preview(label: str, start: Pose, legs: Sequence[Leg], warning: str = "") -> Preview:
    """An option that shows a course on the map."""
    poses = track(start, legs, _PREVIEW_STRIDES)
    return Preview(label, tuple(pose.at for pose in poses), poses[-1].heading, warning)
