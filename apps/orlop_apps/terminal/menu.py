"""Listing a decision's options, and reading which was typed."""

import textwrap
from collections.abc import Mapping
from typing import Any

from attrs import frozen
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from orlop import IllegalDecision
from orlop._base import suggest
from orlop._model import label
from orlop_apps.terminal.maps import Cell

_LONGEST_MENU = 24
_WIDEST_NOTE = 44


@frozen
class MenuLine:
    key: str
    options: list[Any]
    """The first is the one shown. Any others differ from it only in amount."""
    preview: Mapping[str, Any]


def remarks(preview: Mapping[str, Any]) -> tuple[str, str]:
    """What follows an option's label: what is likely to come of it, and any warning."""
    forecast = preview.get("forecast", {})
    likely, loss, warning = forecast.get("text"), forecast.get("loss"), preview["warning"]
    danger = loss or (warning and f"{warning}!")
    return f" ({likely})" if likely else "", danger and f"  {danger}"


class Menu:
    """One decision's options, as a numbered list to choose from."""

    def __init__(self, decision: Mapping[str, Any], grid: str) -> None:
        self._on_squares = grid == "squares"
        self.default = decision["default"]
        options = decision["options"]
        numbered = any(type(option) is int for option in options)
        families: dict[object, list[tuple[Any, Mapping[str, Any]]]] = {}
        for index, (option, preview) in enumerate(zip(options, decision["previews"], strict=True)):
            families.setdefault(preview["family"] or index, []).append((option, preview))
        self.lines: list[MenuLine] = []
        counted = 0
        for members in sorted(families.values(), key=lambda each: each[0][1]["futile"]):
            option, preview = members[0]
            if numbered or option is None or isinstance(option, bool) or self._is_square(option):
                key = label(option)
            else:
                key = str(counted := counted + 1)
            self.lines.append(MenuLine(key, [option for option, _ in members], preview))

    @property
    def pointless(self) -> bool:
        """Whether nothing but the default could achieve anything."""
        others = [line for line in self.lines if line.options[0] != self.default]
        return bool(others) and all(line.preview["futile"] for line in others)

    @property
    def squares(self) -> list[Cell]:
        """The options, if they are all places on the map."""
        places = [line.options[0] for line in self.lines]
        return [(x, y) for x, y in places] if all(map(self._is_square, places)) else []

    @property
    def ends(self) -> list[tuple[str, Mapping[str, Any]]]:
        """The options that move the unit, with their keys."""
        moves = (line for line in self.lines if line.preview["heading"] is not None)
        ends = [(line.key, line.preview) for line in moves if line.preview["path"]]
        on_the_spot = len({tuple(at) for _, preview in ends for at in preview["path"]}) == 1
        return [] if on_the_spot and not self._on_squares else ends

    @property
    def default_key(self) -> str:
        return next(line.key for line in self.lines if self.default in line.options)

    def draw(self, everything: bool = False) -> RenderableType:
        if self.squares:
            return Text("Type a marked square as column,row.", "dim")
        shown = (
            self.lines
            if everything
            else [line for line in self.lines if not line.preview["futile"]]
        )
        shown = shown if everything else shown[:_LONGEST_MENU]
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right", style="bold")
        for line in shown:
            # A column with no width at all would take the keys with it.
            words = " " if line.preview["label"] == line.key else line.preview["label"]
            words = words.replace(f" ({line.key})", "", 1)  # The key is beside it already.
            likely, warning = remarks(line.preview)
            row = Text.assemble(words, (likely, "dim"), (warning, "#ffb454"))
            table.add_row(Text(line.key), row)
            if about := line.preview.get("about"):
                table.add_row("", Text("\n".join(textwrap.wrap(about, _WIDEST_NOTE)), "dim"))
        if split := next((line for line in shown if len(line.options) > 1), None):
            amounts = " ".join(map(str, _amounts(split.options[-1])))
            table.add_row("", Text(f"For less, add how many: {split.key} {amounts}", "dim"))
        if hidden := len(self.lines) - len(shown):
            table.add_row("", Text(f"Type 'more' for {hidden} more.", "dim"))
        return table

    def read(self, typed: str) -> Any:
        """The option that was meant. Anything else is passed on, for the game to judge."""
        if not typed:
            return self.default
        key, *amounts = typed.split()
        key = {"y": "yes", "n": "no"}.get(key.lower(), key.lower())
        for line in self.lines:
            if line.key == key and not amounts:
                return line.options[0]
            if line.key == key and isinstance(first := line.options[0], dict):
                counted = [name for name, value in first.items() if type(value) is int]
                if len(amounts) <= len(counted):
                    return (
                        first
                        | dict.fromkeys(counted, "0")
                        | dict(zip(counted, amounts, strict=False))
                    )
        if any(isinstance(line.options[0], dict) for line in self.lines):
            keys = (line.key for line in self.lines if not line.preview["futile"])
            raise IllegalDecision(f"'{typed}' is not on the list.{suggest(key, keys)}")
        return typed.replace(", ", ",").replace(" ", ",") if self.squares else typed

    def _is_square(self, option: Any) -> bool:
        is_list = self._on_squares and isinstance(option, list)
        return is_list and list(map(type, option)) == [int, int]


def _amounts(option: Any) -> list[int]:
    values = option.values() if isinstance(option, dict) else ()
    return [value for value in values if type(value) is int]
