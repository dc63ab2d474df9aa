"""Drawing units' cards: the record of each one's state and damage."""

from collections.abc import Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from orlop_apps.terminal.legend import Legend, arrow

Card = Mapping[str, Any]

_LONGEST_BAR = 10


def draw_card(scene: Mapping[str, Any], legend: Legend, card: Card) -> RenderableType:
    """One unit in full."""
    gauges = Table.grid(padding=(0, 1))
    for gauge in card["gauges"]:
        length = min(gauge["full"], _LONGEST_BAR)
        filled = min(length, -(-gauge["now"] * length // max(gauge["full"], 1)))
        bar = Text.assemble(
            ("\u25a0" * filled, _health(gauge)), ("\u00b7" * (length - filled), "dim")
        )
        gauges.add_row(Text(gauge["label"], "dim"), bar, Text(f"{gauge['now']}/{gauge['full']}"))
    notes = [Text(note) for note in (*card["notes"], *card.get("own_notes", ()))]
    body = Group(Text(f"{card['subtitle']}  {_position(scene, card)}"), gauges, *notes)
    colour = legend.colour(card["side"])
    return Panel(body, title=_name(legend, card), title_align="left", border_style=colour, width=32)


def draw_roster(scene: Mapping[str, Any], legend: Legend) -> RenderableType:
    """Every unit, a line each. Those out of the fight share a line."""
    active = [card for card in scene["cards"] if card["active"]]
    labels = list(dict.fromkeys(gauge["label"] for card in active for gauge in card["gauges"]))
    table = Table(box=None, header_style="dim", pad_edge=False, padding=(0, 1, 0, 0))
    for heading in ("", "at"):
        table.add_column(heading, no_wrap=True)
    for label in labels:
        table.add_column(
            label if len(label) <= 4 else label[:3] + ".", justify="right", no_wrap=True
        )
    table.add_column("", style="dim", no_wrap=True, max_width=26)
    for card in active:
        gauges = {
            gauge["label"]: Text(str(gauge["now"]), _health(gauge)) for gauge in card["gauges"]
        }
        cells = (gauges.get(label, "") for label in labels)
        table.add_row(
            _name(legend, card), Text(_position(scene, card)), *cells, Text(card["subtitle"])
        )
    fates: dict[str, list[Text]] = {}
    for card in scene["cards"]:
        if not card["active"] and card["notes"]:
            fates.setdefault(card["notes"][0], []).append(
                Text(card["title"], legend.colour(card["side"]))
            )
    lines = (Text(f"{fate}: ", "dim") + Text(", ").join(names) for fate, names in fates.items())
    return Group(*([table] if active else []), *lines)


def _name(legend: Legend, card: Card) -> Text:
    letter = legend.letter(card["unit"], card["side"])
    return Text.assemble((f"{letter} ", "bold"), card["title"], style=legend.colour(card["side"]))


def _position(scene: Mapping[str, Any], card: Card) -> str:
    for counter in scene["counters"]:
        if counter["unit"] == card["unit"]:
            place = counter["place"] or "{:g},{:g}".format(*counter["at"])
            return f"{place} {arrow(counter['heading'])}"
    return ""


def _health(gauge: Mapping[str, Any]) -> str:
    if gauge["now"] >= gauge["full"]:
        return "green"
    return "yellow" if gauge["now"] * 2 > gauge["full"] else "red"
