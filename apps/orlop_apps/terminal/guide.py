"""Printing a game's guide: its rules in plain words."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text


def draw_guide(guide: Mapping[str, Any]) -> RenderableType:
    parts: list[RenderableType] = [_heading("How to win"), Text(guide["goal"])]
    for section in guide["sections"]:
        parts += [_heading(section["title"]), *map(_block, section["blocks"])]
    for rule in guide["rules"]:
        parts += [_heading(rule["title"]), *_rule(rule)]
    if terms := [f"{term['words'][0]}: {term['meaning']}" for term in guide["terms"]]:
        parts += [_heading("Terms"), _block({"items": terms})]
    return Group(*parts)


def _heading(title: str) -> Text:
    return Text(f"\n{title}", "bold")


def _block(block: Mapping[str, Any]) -> RenderableType:
    if "text" in block:
        return Text(block["text"])
    if "items" in block:
        table = Table.grid(padding=(0, 1))
        rows = [["-", item] for item in block["items"]]
    else:
        table, rows = Table(box=box.SIMPLE_HEAD), block["rows"]
        for heading in block["headings"]:
            table.add_column(Text(heading))
    for row in rows:
        table.add_row(*map(Text, row))
    return table


def _rule(rule: Mapping[str, Any]) -> Iterator[Text]:
    yield Text(rule["about"])
    for each in rule["settings"]:
        yield Text(f"{each['name']}: {each['value']}. {each['about']}", "dim")
