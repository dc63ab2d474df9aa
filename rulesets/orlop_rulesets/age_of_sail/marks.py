"""Markers and areas that rules put on the map. They leave the terrain beneath them alone."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from attrs import evolve

from orlop.kit import Area, Board, Mark, RuleFault, Scene
from orlop_rulesets.age_of_sail.spots import Spot, spot_of_cell
from orlop_rulesets.age_of_sail.vocabulary import vocabulary

MOST_MARKS = 500
_KEY = "age-of-sail.marks"
_AREA_COLOUR = "#667788"


class _Mark(NamedTuple):
    """A marker at `corner`, or with an `opposite` corner, an area."""

    name: str
    corner: Spot
    opposite: Spot | None

    def covers(self, spot: Spot) -> bool:
        if self.opposite is None:
            return False
        ends = zip(self.corner, self.opposite, spot, strict=True)
        return all(min(one, other) <= at <= max(one, other) for one, other, at in ends)


def _marks(battle: Board) -> list[_Mark]:
    return [_Mark(*each) for each in battle.state.get(_KEY, ())]


def _keep(battle: Board, marks: list[_Mark]) -> None:
    if len(marks) > MOST_MARKS:
        raise RuleFault(f"puts more than {MOST_MARKS} markers and areas on the map")
    battle.spend(len(marks))
    battle.state[_KEY] = tuple(map(tuple, marks))
    if not marks:
        del battle.state[_KEY]


@vocabulary.effect
def place_marker(battle: Board, name: str, spot: Spot) -> None:
    """Put a marker on the map, which every side sees. Many can share a name."""
    _keep(battle, [*_marks(battle), _Mark(name[:], spot, None)])


@vocabulary.effect
def remove_marker(battle: Board, name: str, spot: Spot) -> None:
    """Take away the markers of this name that are at a spot."""
    _keep(battle, [each for each in _marks(battle) if each != (name, spot, None)])


@vocabulary.effect
def mark_area(battle: Board, name: str, corner: Spot, opposite: Spot) -> None:
    """Shade a rectangle of the map, which every side sees. Many can share a name."""
    _keep(battle, [*_marks(battle), _Mark(name[:], corner, opposite)])


@vocabulary.effect
def clear_marks(battle: Board, name: str) -> None:
    """Take away every marker and area of this name."""
    _keep(battle, [each for each in _marks(battle) if each.name != name])


@vocabulary.query
def markers_called(battle: Board, name: str) -> list[Spot]:
    """Where the markers of this name are."""
    return [each.corner for each in _marks(battle) if each.name == name and not each.opposite]


@vocabulary.query
def in_area(battle: Board, spot: Spot, name: str) -> bool:
    """Whether a spot is inside an area of this name, or on its edge."""
    marks = _marks(battle)
    battle.spend(len(marks))
    return any(each.name == name and each.covers(spot) for each in marks)


def with_marks(battle: Board, scene: Scene) -> Scene:
    marks = _marks(battle)
    if not marks:
        return scene
    if scene.grid != "table":
        return evolve(scene, marks=(*scene.marks, *_on_cells(marks, scene)))
    markers = [each for each in marks if not each.opposite]
    drawn = (Mark(_on_table(each.corner, scene), each.name, _glyph(each)) for each in markers)
    areas = (_area(each, each.opposite, scene) for each in marks if each.opposite)
    # An area goes beneath the terrain, so that it hides no shore or shoal.
    return evolve(scene, marks=(*scene.marks, *drawn), areas=(*areas, *scene.areas))


def _on_cells(marks: list[_Mark], scene: Scene) -> Iterator[Mark]:
    columns, rows = size = int(scene.size[0]), int(scene.size[1])
    for mark in marks:
        if mark.opposite is None:
            across, down = _on_table(mark.corner, scene)
            yield Mark(
                (min(int(across) + 1, columns), min(int(down) + 1, rows)), mark.name, _glyph(mark)
            )
            continue
        for cell in product(range(1, columns + 1), range(1, rows + 1)):
            if mark.covers(spot_of_cell(cell, size)):
                yield Mark(cell, mark.name, _glyph(mark))


def _area(mark: _Mark, opposite: Spot, scene: Scene) -> Area:
    (left, top), (right, bottom) = _on_table(mark.corner, scene), _on_table(opposite, scene)
    outline = (left, top), (right, top), (right, bottom), (left, bottom)
    return Area(outline, mark.name, _glyph(mark), _AREA_COLOUR)


def _on_table(spot: Spot, scene: Scene) -> tuple[float, float]:
    across, down = (min(max(share, 0), 1) for share in spot)
    return across * scene.size[0], down * scene.size[1]


def _glyph(mark: _Mark) -> str:
    return "%" if mark.opposite else "*"
