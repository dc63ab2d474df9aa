"""Exact tests on shapes whose corners are whole numbers. A shape may be concave."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from orlop.geometry.open_table._segments import Corner, meet, nearest_on, squared_distance

_OUTSIDE, _ON_THE_EDGE, _INSIDE = range(3)


class Polygon:
    """A shape that never crosses itself."""

    __slots__ = ("bottom", "corners", "edges", "left", "right", "top")

    def __init__(self, corners: Sequence[Corner]) -> None:
        self.corners = corners
        self.edges = list(pairwise((corners[-1], *corners)))
        across, down = zip(*corners, strict=True)
        self.left, self.right, self.top, self.bottom = (
            min(across),
            max(across),
            min(down),
            max(down),
        )

    def holds(self, x: int, y: int) -> bool:
        """Whether a point is inside, or on the edge."""
        near = self.left <= x <= self.right and self.top <= y <= self.bottom
        return near and self._place_of(x, y) != _OUTSIDE

    def is_entered(self, start: Corner, end: Corner) -> bool:
        """Whether some of a line is inside, and not just on the edge."""
        (x1, y1), (x2, y2) = start, end
        if (
            (x1 <= self.left and x2 <= self.left)
            or (x1 >= self.right and x2 >= self.right)
            or (y1 <= self.top and y2 <= self.top)
            or (y1 >= self.bottom and y2 >= self.bottom)
        ):
            return False
        return _INSIDE in self._places_along(start, end)

    def overlaps(self, other: "Polygon") -> bool:
        """Whether two shapes share any area."""
        if (
            self.right <= other.left
            or other.right <= self.left
            or self.bottom <= other.top
            or other.bottom <= self.top
        ):
            return False
        places = set()
        for edge in other.edges:
            for place in self._places_along(*edge):
                if place == _INSIDE:
                    return True
                places.add(place)
        # The other outline never comes inside, so they share area only if it goes right round.
        return places == {_ON_THE_EDGE} or any(other.is_entered(*edge) for edge in self.edges)

    def distance_to(self, other: "Polygon") -> float:
        """The shortest way between two shapes, which is 0 if they touch or overlap."""
        boxes_meet = (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )
        if boxes_meet and (
            self.holds(*other.corners[0])
            or other.holds(*self.corners[0])
            or any(meet(*pair) for pair in product(self.edges, other.edges))
        ):
            return 0
        pairs = (*product(self.edges, other.corners), *product(other.edges, self.corners))
        return math.sqrt(min([squared_distance(edge, corner) for edge, corner in pairs]))

    def nearest_to(self, point: Corner) -> tuple[float, float]:
        """Of several points that are equally near, it is the first from the first corner."""
        if self.holds(*point):
            return point
        in_order = (*self.edges[1:], self.edges[0])
        return nearest_on(min(in_order, key=lambda edge: squared_distance(edge, point)), point)

    def _places_along(self, start: Corner, end: Corner) -> Iterator[int]:
        """Where the parts of a line lie. It stops early once it has found one inside."""
        if start == end:
            return
        (x1, y1), (x2, y2) = start, end
        across, down = x2 - x1, y2 - y1
        sides = [across * (y - y1) - down * (x - x1) for x, y in self.corners]
        if min(sides) > 0 or max(sides) < 0:
            yield _OUTSIDE
            return
        stops, before = [start, end], sides[-1]
        for side, ((ax, ay), (bx, by)) in zip(sides, self.edges, strict=True):
            if side * before < 0:
                first = (bx - ax) * (y1 - ay) - (by - ay) * (x1 - ax)
                last = (bx - ax) * (y2 - ay) - (by - ay) * (x2 - ax)
                if first * last < 0:
                    yield _INSIDE
                    return
            elif not side and (bx - x1) * (bx - x2) + (by - y1) * (by - y2) < 0:
                stops.append((bx, by))
            before = side
        # It cuts no edge, so from one corner that it touches to the next, it keeps to one place.
        for (ax, ay), (bx, by) in pairwise(sorted(set(stops))):
            yield self._place_of((ax + bx) / 2, (ay + by) / 2)

    def _place_of(self, x: float, y: float) -> int:
        """A ray from a point that is inside crosses the outline an odd number of times."""
        inside = False
        for (ax, ay), (bx, by) in self.edges:
            if (ay < y and by < y) or (ay > y and by > y):
                continue
            side = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            if not side and (ax <= x <= bx or bx <= x <= ax):
                return _ON_THE_EDGE
            if (ay > y) != (by > y) and (side > 0) == (by > ay):
                inside = not inside
        return _INSIDE if inside else _OUTSIDE
