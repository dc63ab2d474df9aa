"""The parts of a view's `scene` that a picture reads. `Scene` and its classes describe each key."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

Pair = Sequence[float]


class StrokeData(TypedDict):
    path: str
    part: str


class TerrainData(TypedDict):
    label: str
    glyph: str
    colour: str


class PatchData(TerrainData):
    at: Pair


class AreaData(TerrainData):
    outline: Sequence[Pair]


class MarkData(TypedDict):
    at: Pair
    label: str
    glyph: str


class BorderData(TypedDict):
    heading: float
    label: str
    colour: str


class FlowData(TypedDict):
    heading: float


class FigureData(TypedDict):
    """What it takes to draw a unit, wherever it is."""

    figure: str
    size: Pair
    heading: float | None


class CounterData(FigureData):
    unit: str
    side: str
    at: Pair
    status: str


class CardData(TypedDict):
    unit: str
    side: str
    title: str
    active: bool


class SceneData(TypedDict):
    grid: str
    size: Pair
    patches: Sequence[PatchData]
    areas: Sequence[AreaData]
    marks: Sequence[MarkData]
    borders: Sequence[BorderData]
    flows: Sequence[FlowData]
    counters: Sequence[CounterData]
    cards: Sequence[CardData]
    liveries: Mapping[str, int]
    silhouettes: Mapping[str, Sequence[StrokeData]]
