"""Exact tests on straight lines whose ends are whole numbers."""

from collections.abc import Sequence
from itertools import combinations, pairwise

Corner = tuple[int, int]
Segment = tuple[Corner, Corner]


def side_of(line: Sequence[Corner], point: Corner) -> int:
    """Positive to the right of a line, and negative to its left."""
    (x1, y1), (x2, y2) = line
    return (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)


def meet(one: Segment, other: Segment) -> bool:
    """Whether two lines have any point in common."""
    if side_of(one, other[0]) * side_of(one, other[1]) > 0:
        return False
    if side_of(other, one[0]) * side_of(other, one[1]) > 0:
        return False
    # Two that lie along one line have passed both of those tests, however far apart they are.
    return min(one) <= max(other) and min(other) <= max(one)


def squared_distance(line: Segment, point: Corner) -> float:
    """All but the last division is in whole numbers, so every machine gives the same answer."""
    ((x1, y1), (x2, y2)), (x, y) = line, point
    along, whole = _share(line, point)
    if along <= 0:
        return (x - x1) ** 2 + (y - y1) ** 2
    if along >= whole:
        return (x - x2) ** 2 + (y - y2) ** 2
    return side_of(line, point) ** 2 / whole


def nearest_on(line: Segment, point: Corner) -> tuple[float, float]:
    (x1, y1), (x2, y2) = line
    along, whole = _share(line, point)
    if not 0 < along < whole:
        return line[along > 0]
    return (x1 * whole + (x2 - x1) * along) / whole, (y1 * whole + (y2 - y1) * along) / whole


def is_simple_ring(corners: Sequence[Corner]) -> bool:
    """Whether a closed line encloses something, and never touches itself."""
    ring = [start for start, end in pairwise((*corners, *corners[:1])) if start != end]
    edges = list(pairwise((*ring, *ring[:1])))
    if len(edges) < 3 or any(_doubles_back(*pair) for pair in pairwise((*edges, edges[0]))):
        return False
    return not any(
        meet(edges[first], edges[second])
        for first, second in combinations(range(len(edges)), 2)
        if 1 < second - first < len(edges) - 1
    )


def _doubles_back(edge: Segment, following: Segment) -> bool:
    along, whole = _share(edge, following[1])
    return not side_of(edge, following[1]) and along < whole


def _share(line: Segment, point: Corner) -> tuple[int, int]:
    """How far along a line the point is abreast of, as a fraction's top and bottom."""
    (x1, y1), (x2, y2) = line
    across, down = x2 - x1, y2 - y1
    return across * (point[0] - x1) + down * (point[1] - y1), across * across + down * down
