"""A record sheet and a counter for each unit that a side knows of, for play on paper."""

from collections.abc import Iterable

from orlop._base import JsonObject
from orlop._engine.records import PlayMode, Record, Snapshot
from orlop._engine.umpire import Umpire
from orlop._engine.views import View, as_plain_data, view_of
from orlop._model import Board, Gauge, in_words
from orlop._rules import Chart, blaming_rules


def record_sheets(umpire: Umpire, view: View) -> JsonObject:
    """The view's scene, with counters and fuller cards even for units that are not on the map."""
    board, paperwork = umpire.board, umpire.rules.ruleset.paperwork
    twin = Umpire(Snapshot(board, umpire.secrets), Record({}), PlayMode(0, {}, logged=False))
    absent = view["units"].keys() - {counter["unit"] for counter in view["scene"]["counters"]}
    twin.board.units |= {id: paperwork.placed(twin.board.units[id]) for id in absent}
    scene: JsonObject = view_of(twin, view["side"], (), 0)["scene"]
    cards = {card["unit"]: card for card in (*scene["cards"], *view["scene"]["cards"])}
    with blaming_rules(umpire.rules), umpire.unpaid():
        sheets = [
            _sheet(board, cards[id], paperwork.record(board, board.units[id]))
            for id in view["units"]
            if id in cards
        ]
    return scene | {"cards": sheets}


def _sheet(board: Board, card: JsonObject, parts: Iterable[Gauge | Chart | str]) -> JsonObject:
    gauges = {gauge["label"]: gauge for gauge in card["gauges"]}
    charts, sentences = [], []
    for part in parts:
        if isinstance(part, Gauge):
            gauges[part.label] = as_plain_data(part)
        elif isinstance(part, Chart):
            rows = [[in_words(cell, board) for cell in row] for row in part.rows]
            charts.append({"headings": list(part.headings), "rows": rows})
        else:
            sentences.append(part)
    return card | {"gauges": list(gauges.values()), "charts": charts, "sentences": sentences}
