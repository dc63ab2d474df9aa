"""Printing a view: the heading, the map, the cards, the log and the result."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.measure import Measurement
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from orlop_apps.terminal.ascii_fallbacks import ARROWS, shows_arrows
from orlop_apps.terminal.cards import draw_card, draw_roster
from orlop_apps.terminal.legend import Legend
from orlop_apps.terminal.maps import Cell, draw_map

View = Mapping[str, Any]

_MOST_CARDS = 4


class Screen:
    def __init__(self, console: Console, legend: Legend) -> None:
        self.console = console
        self.legend = legend
        self._heading: tuple[int, str] | None = None

    def clear(self) -> None:
        self._heading = None
        if self.console.is_terminal:
            self.console.clear()
            self.console.file.write("\x1b[3J")  # The scrollback too, which would show orders.

    def opening(self, view: View, players: Mapping[str, str]) -> None:
        sides = Text(" against ").join(
            self.side(side) + f" ({who})" for side, who in players.items()
        )
        self.console.print(Text(view["title"], "bold"), sides, sep="\n")
        self.rules(view)

    def rules(self, view: View) -> None:
        self.console.print(Text(f"Rules in force: {', '.join(view['rules']) or 'none'}", "dim"))

    def board(self, view: View, marked: Iterable[Cell] = (), focus: str | None = None) -> None:
        scene = view["scene"]
        for card in scene["cards"]:
            self.legend.letter(card["unit"], card["side"])
        when = f"Round {view['round']}" if view["round"] else "Set-up"
        score = Text("  ").join(
            self.side(side) + f" {points:g}" for side, points in view["score"].items()
        )
        self.console.print(
            Rule(Text.assemble((when, "bold"), "   ", score), style="dim", align="left")
        )
        chart = draw_map(scene, self.legend, self.console.width, marked, focus)
        active = [card for card in scene["cards"] if card["active"]]
        cards = [draw_card(scene, self.legend, card) for card in active[:_MOST_CARDS]]
        if len(cards) == len(scene["cards"]) and self.fits(chart, *cards):
            self.side_by_side(chart, *cards)
        else:
            self.side_by_side(chart, draw_roster(scene, self.legend))
        if not shows_arrows(self.console.encoding):
            self.console.print(Text(f"Headings, clockwise from up: {' '.join(ARROWS)}", "dim"))

    def cards(self, view: View) -> None:
        scene = view["scene"]
        self.console.print(
            Columns(
                draw_card(scene, self.legend, card) for card in scene["cards"] if card["active"]
            )
        )

    def fits(self, *parts: RenderableType) -> bool:
        widths = (Measurement.get(self.console, self.console.options, part) for part in parts)
        return sum(width.maximum + 2 for width in widths) <= self.console.width + 2

    def side_by_side(self, *parts: RenderableType) -> None:
        """Abreast if they fit, and otherwise one under another."""
        rows = [parts] if self.fits(*parts) else [(part,) for part in parts]
        for row in rows:
            grid = Table.grid(padding=(0, 2))
            grid.add_row(*row)
            self.console.print(grid)

    def log(self, view: View) -> None:
        names = {unit["name"]: self.legend.colour(unit["side"]) for unit in view["units"].values()}
        longest_first = sorted(names, key=len, reverse=True)
        pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first)) or '$^'})(?!\w)")
        lines = []
        for entry in view["log"]:
            if self._heading != (heading := (entry["round"], entry["phase"])):
                self._heading = heading
                phase = entry["phase"].replace("-", " ")
                lines.append(
                    Text(f"Round {entry['round']}, {phase}" if entry["round"] else "Set-up", "bold")
                )
            line = Text("  " + entry["text"])
            for found in pattern.finditer(line.plain):
                line.stylize(names.get(found[0], ""), *found.span())
            lines.append(line + Text(f" ({entry['rule']})" if entry["rule"] else "", "dim"))
            lines += [Text(f"      {working['text']}", "dim") for working in entry["workings"]]
        if lines:
            self.console.print(Text("\n").join(lines), soft_wrap=True)

    def reasons(self, view: View) -> None:
        """The lines of the log that have numbers in them, each with how those came about."""
        for entry in (entry for entry in view["log"] if entry["reasons"]):
            self.console.print(Text(entry["text"]))
            numbers: dict[str, list[str]] = {}
            for each in entry["reasons"]:
                number = entry["text"][each["start"] : each["end"]]
                numbers.setdefault(each["text"], []).append(number)
            for why, explained in numbers.items():
                told = Text.assemble((f"{'; '.join(explained)}: ", "bold"), (why, "dim"))
                self.console.print(Padding(told, (0, 0, 0, 4), expand=False))

    def asides(self, lines: Iterable[object]) -> None:
        for line in lines:
            self.console.print(Padding(Text(f"* {line}", "magenta"), (0, 0, 0, 2), expand=False))

    def result(self, view: View, why_over: str) -> None:
        result = view["result"]
        verdict = self.side(result["winner"]) + " win" if result["winner"] else Text("A draw")
        lines = [Text.assemble(verdict, _how_it_ended(result), style="bold"), Text(why_over)]
        for name, title in view["honours"].items():
            victor = result["honours"][name]
            lines.append(
                Text.assemble(f"{title}: ", self.side(victor) if victor else "nobody", ".")
            )
        self.console.print(Panel(Text("\n").join(lines), expand=False))

    def side(self, side: str) -> Text:
        return Text.assemble((side.replace("-", " ").title(), self.legend.colour(side)))


def _how_it_ended(result: Mapping[str, Any]) -> str:
    """What follows the verdict. It says "on points" only if the points agree with the verdict."""
    score, winner = result["score"], result["winner"]
    best = max(score.values(), default=0)
    leaders = [side for side, points in score.items() if points == best]
    if leaders == [winner] if winner else len(leaders) > 1:
        figures = " to ".join(f"{points:g}" for points in sorted(score.values(), reverse=True))
        return f", {figures} on points, after round {result['rounds']}."
    figures = ", ".join(f"{side.title()} {points:g}" for side, points in score.items())
    return f", after round {result['rounds']}. Points did not decide it: {figures}."
