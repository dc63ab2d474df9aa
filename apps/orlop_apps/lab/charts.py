"""An experiment's summary as SVG charts. Series differ by marker and line as well as by colour."""

import io
import itertools
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from orlop._model import liveries
from orlop_apps.lab.wording import Summary

_COLOURS = ("#17457f", "#b7352a", "#1f6136", "#8a6400")
_MARKERS = "o^sD"
_GREY = "#6b7780"
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "orlop",
    "text.parse_math": False,
    "font.family": "serif",
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}
_ABOVE: Any = {"loc": "lower center", "bbox_to_anchor": (0.5, 1), "ncols": 2, "borderpad": 0}
_ONE_AT_A_TIME = threading.Lock()  # Matplotlib's style is global.


def charts(summary: Summary) -> dict[str, str]:
    """Each chart's SVG, by its caption."""
    with _ONE_AT_A_TIME, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The browser draws the text, in its own fonts.
        return {caption: _drawn(draw) for caption, draw in _planned(summary)}


def _planned(summary: Summary) -> Iterator[tuple[str, Callable[[Axes], None]]]:
    if "before" in summary:
        runs = {"before": summary["before"], "after": summary["after"]}
        changes = {"": summary["win_rate_change"]}
        yield "Change in games won, in 100", partial(_dots, changes, 100)
    else:
        runs = {"": summary}
    if "sweep" in summary:
        yield f"Change in games won, by {summary['sweep']['param']}", partial(_curve, summary)
    for caption, key, scale in (
        ("Games won, in 100", "win_rate", 100),
        ("Mean score", "score", 1),
        ("Mean units lost", "losses", 1),
    ):
        yield caption, partial(_dots, {name: run[key] for name, run in runs.items()}, scale)
    yield "Length of games", partial(_lengths, runs)


def _drawn(draw: Callable[[Axes], None]) -> str:
    figure = Figure(figsize=(4.2, 2.3), layout="constrained")
    draw(figure.subplots())
    figure.savefig(
        text := io.StringIO(),
        format="svg",
        transparent=True,
        metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")),
    )
    return "<svg" + text.getvalue().partition("<svg")[2]


def _dots(runs: Mapping[str, Mapping[str, Any]], scale: int, axes: Axes) -> None:
    sides = list(next(iter(runs.values())))
    rows = list(itertools.product(sides, runs))
    for row, (side, name) in enumerate(rows):
        (middle,), errors = _bars([runs[name][side]], scale)
        hollow: Any = {"markerfacecolor": "white"} if name == "before" else {}
        axes.errorbar(middle, row, xerr=errors, **_series(side, sides), **hollow)
        axes.annotate(
            f"{middle:.1f}", (middle, row), (0, 7), textcoords="offset points", ha="center"
        )
    axes.axvline(0, color=_GREY, linewidth=0.8)
    axes.set_yticks(range(len(rows)), [f"{side[:24]} {name}".strip() for side, name in rows])
    axes.set_ylim(len(rows) - 0.5, -0.7)
    axes.grid(axis="x", alpha=0.25)


def _curve(summary: Summary, axes: Axes) -> None:
    points, sides = summary["sweep"]["points"], list(summary["players"])
    lines = []
    for side in sides:
        middles, errors = _bars([point["win_rate_change"][side] for point in points], 100)
        lines.append(axes.errorbar(range(len(points)), middles, errors, **_series(side, sides)))
    axes.set_xticks(range(len(points)), [point["label"] for point in points])
    axes.axhline(0, color=_GREY, linewidth=0.8)
    axes.legend(lines, [side[:24] for side in sides], **_ABOVE)


def _lengths(runs: Mapping[str, Summary], axes: Axes) -> None:
    longest = max(max(run["lengths"]) for run in runs.values())
    for name, run in runs.items():
        axes.hist(
            list(run["lengths"]),
            bins=list(range(0, longest + 2 + longest // 25, longest // 25 + 1)),
            weights=list(run["lengths"].values()),
            histtype="step" if name == "after" else "stepfilled",
            color=_COLOURS[0] if name == "after" else "#b9c6c9",
            linewidth=1.6,
            label=name,
        )
    axes.set(xlabel="rounds", ylabel="games")
    if len(runs) > 1:
        axes.legend(**_ABOVE)


def _bars(
    figures: Sequence[Mapping[str, Any]], scale: int
) -> tuple[list[float], list[list[float]]]:
    def reach(figure: Mapping[str, Any], end: str) -> float:
        return 0 if figure[end] is None else abs(figure[end] - figure["estimate"]) * scale

    middles = [figure["estimate"] * scale for figure in figures]
    return middles, [[reach(figure, end) for figure in figures] for end in ("low", "high")]


def _series(side: str, sides: Sequence[str]) -> dict[str, Any]:
    livery = liveries(sides)[side]
    return {"color": _COLOURS[livery], "marker": _MARKERS[livery], "capsize": 3}
