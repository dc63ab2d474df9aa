"""An experiment's summary as SVG charts. Series differ by marker and line as well as by colour."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from orlop._base import counted
from orlop._model import liveries
from orlop_apps.lab.plotting import PLOT, Axis, Drawing, Estimate, Series, shortened, width_of
from orlop_apps.lab.wording import Summary

_SIDES = (
    Series("#17457f", "circle"),
    Series("#b7352a", "triangle"),
    Series("#1f6136", "square"),
    Series("#8a6400", "diamond"),
)
_PALE = Series("#b9c6c9", "square")
_MOST_BARS = 25


def charts(summary: Summary) -> dict[str, str]:
    """Each chart's SVG, by its caption."""
    drawn = {}
    if "before" in summary:
        runs = {"before": summary["before"], "after": summary["after"]}
        drawn["Change in games won, in 100"] = _dots({"": summary["win_rate_change"]}, 100)
    else:
        runs = {"": summary}
    if "sweep" in summary:
        drawn[f"Change in games won, by {summary['sweep']['param']}"] = _curves(summary)
    for caption, key, scale in (
        ("Games won, in 100", "win_rate", 100),
        ("Mean score", "score", 1),
        ("Mean units lost", "losses", 1),
    ):
        drawn[caption] = _dots({name: run[key] for name, run in runs.items()}, scale)
    drawn["Length of games"] = _lengths(runs)
    return {caption: drawing.svg(caption) for caption, drawing in drawn.items()}


def _dots(runs: Mapping[str, Mapping[str, Any]], scale: int) -> Drawing:
    """A row for each side in each run: its estimate, on a bar for the interval."""
    sides = list(next(iter(runs.values())))
    rows = list(itertools.product(sides, runs))
    labels = [f"{shortened(side)} {run}".strip() for side, run in rows]
    figures = [_estimate(runs[run][side], scale) for side, run in rows]
    drawing, left = Drawing(), 20 + max(map(width_of, labels))
    across = Axis.covering(itertools.chain(*figures), left, PLOT.right)
    drawing.upright_grid(across)
    places = Axis.of_rows(len(rows), PLOT.top - 10, PLOT.bottom)
    for row, ((side, run), label, figure) in enumerate(zip(rows, labels, figures, strict=True)):
        series, y = _series(side, sides), places.at(row)
        drawing.text(left - 12, y + 4, label, anchor="end")
        drawing.interval((across.at(figure.low), y), (across.at(figure.high), y), series)
        drawing.marker(across.at(figure.middle), y, series, hollow=run == "before")
        drawing.text(across.at(figure.middle), y - 9, f"{figure.middle:z.1f}")
        drawing.describe(f"{label}: {figure}.")
    return drawing


def _curves(summary: Summary) -> Drawing:
    """A line for each side, through its result at each value of a sweep."""
    points, sides = summary["sweep"]["points"], list(summary["players"])
    labels = [point["label"] for point in points]
    curves = {
        side: [_estimate(point["win_rate_change"][side], 100) for point in points] for side in sides
    }
    drawing = Drawing()
    ends = (end for curve in curves.values() for figure in curve for end in figure)
    up = Axis.covering(ends, PLOT.bottom, PLOT.top)
    across = Axis.of_rows(len(points), PLOT.left, PLOT.right)
    drawing.level_grid(up)
    drawing.labels_below(across, dict(enumerate(map(shortened, labels))))
    for index, (side, curve) in enumerate(curves.items()):
        series = _series(side, sides)
        apart = 5 * index - 2.5 * (len(sides) - 1)  # So that one bar does not hide another.
        xs = [across.at(place) + apart for place in range(len(points))]
        drawing.line([(x, up.at(each.middle)) for x, each in zip(xs, curve, strict=True)], series)
        for x, label, figure in zip(xs, labels, curve, strict=True):
            drawing.interval((x, up.at(figure.low)), (x, up.at(figure.high)), series)
            drawing.marker(x, up.at(figure.middle), series)
            drawing.describe(f"{side} at {label}: {figure}.")
    drawing.legend({side: _series(side, sides) for side in sides})
    return drawing


def _lengths(runs: Mapping[str, Summary]) -> Drawing:
    """How many games lasted each number of rounds. Those after a change are an outline."""
    longest = max(max(run["lengths"]) for run in runs.values())
    step = longest // _MOST_BARS + 1
    starts = range(0, longest + 1, step)
    counts = {name: Counter[int]() for name in runs}
    for name, run in runs.items():
        for rounds, games in run["lengths"].items():
            counts[name][rounds - rounds % step] += games
    drawing = Drawing()
    tallest = max(max(each.values()) for each in counts.values())
    up = Axis.covering([tallest], PLOT.bottom, PLOT.top, whole=True)
    across = Axis.covering([starts[-1] + step], PLOT.left + 10, PLOT.right, whole=True)
    drawing.level_grid(up, "games")
    drawing.labels_below(across, across.labels(), "rounds")
    for name, count in counts.items():
        steps = [(start + edge, count[start]) for start in starts for edge in (-0.5, step - 0.5)]
        outline = [(steps[0][0], 0), *steps, (steps[-1][0], 0)]
        corners = [(max(PLOT.left, across.at(x)), up.at(y)) for x, y in outline]
        drawing.line(corners, _SIDES[0] if name == "after" else _PALE, filled=name != "after")
        lengths = runs[name]["lengths"]
        span = f"{min(lengths)} to {counted(max(lengths), 'round')}"
        drawing.describe(f"{name.capitalize() or 'Games'}: {span}.")
    if len(runs) > 1:
        drawing.legend({"before": _PALE, "after": _SIDES[0]}, markers=False)
    return drawing


def _estimate(figure: Mapping[str, Any], scale: int) -> Estimate:
    ends = (
        figure[end] if figure[end] is not None else figure["estimate"] for end in ("low", "high")
    )
    return Estimate(figure["estimate"] * scale, *(end * scale for end in ends))


def _series(side: str, sides: Sequence[str]) -> Series:
    return _SIDES[liveries(sides)[side] % len(_SIDES)]
