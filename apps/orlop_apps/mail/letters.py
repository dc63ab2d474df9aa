"""Writing a letter: what one side knows, and a form for all that it can decide now."""

import io
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from attrs import asdict
from rich.console import Console

from orlop import Game, View
from orlop._base import counted
from orlop._engine import POINTLESS, ROUTINE
from orlop._formats import inline
from orlop._game import GameInternals, Line
from orlop_apps.mail.forms import order_lines, own_notices, short_key, standing_orders_of
from orlop_apps.mail.stamps import stamp_of
from orlop_apps.terminal.legend import Legend
from orlop_apps.terminal.menu import remarks
from orlop_apps.terminal.screen import Screen

_WIDTH = 96


def as_data(game: Game, side: str) -> dict[str, Any]:
    """A side's view, and a reply that is filled in with suggestions."""
    lines = order_lines(game, side)
    return {
        "view": game.view(side),
        "decisions": {short_key(line.key): line.detail for line in lines},
        "reply": {
            "turn": stamp_of(game, side),
            "orders": {short_key(line.key): line.choice for line in lines},
            "standing_orders": [asdict(each) for each in standing_orders_of(game, side)],
        },
    }


def letter(game: Game, side: str) -> str:
    """YAML, with all that the side needs to know in its comments."""
    view = _news(game, side)
    text = _comments(game, lambda screen: _report(screen, game, side, view))
    if not game.over:
        text += ["", "# Change the answers below as you like, and send this file back."]
        text += [f"turn: {stamp_of(game, side)}", "", "orders:"]
        text += [f"  {row}" for line in order_lines(game, side) for row in _question(line)] or [
            "  # There is nothing for you to decide just now."
        ]
        text += ["", *_standing_form(game, side)]
    if workings := _comments(game, lambda screen: screen.reasons(view)):
        text += ["", "# How the numbers above came about:", "#", *workings]
    return "\n".join(text) + "\n"


def _news(game: Game, side: str) -> View:
    """The side's view, with the log from the round in which it last gave an order."""
    view = game.view(side)
    since = max(
        (each.round for each in GameInternals(game).answers(side) if not each.standing), default=0
    )
    view["log"] = [entry for entry in view["log"] if entry["round"] >= since]
    return view


def _comments(game: Game, write: Callable[[Screen], None]) -> list[str]:
    console = Console(
        file=(text := io.StringIO()), width=_WIDTH, color_system=None, markup=False, emoji=False
    )
    write(Screen(console, Legend(game.sides)))
    return [f"# {row}".rstrip() for row in text.getvalue().splitlines()]


def _report(screen: Screen, game: Game, side: str, view: View) -> None:
    guide = game.guide(side)
    for paragraph in (f"{game.title}: for {side}", guide["goal"], *own_notices(game, side)):
        screen.console.print(f"{paragraph}\n")
    screen.rules(view)
    screen.log(view)
    screen.board(view)
    if game.over:
        screen.result(view, guide["why_over"])


def _question(line: Line) -> Iterator[str]:
    assert line.detail is not None
    rows, families = [line.prompt, *line.detail.get("notes", ())], set()
    for option, preview in zip(line.detail["options"], line.detail["previews"], strict=True):
        if not preview["futile"] and preview["family"] not in families:
            families.add(preview["family"] or object())
            meaning = preview["label"] * (preview["label"] != _written(option))
            rows.append(f"  {_written(option)}   {meaning}{''.join(remarks(preview))}".rstrip())
            rows += [f"      {row}" for row in textwrap.wrap(preview.get("about", ""), _WIDTH - 10)]
    yield from (f"# {part}" for row in rows for part in row.splitlines())
    yield f"{inline(short_key(line.key))}: {_written(line.choice)}"


def _standing_form(game: Game, side: str) -> Iterator[str]:
    answers = GameInternals(game).answers(side)
    kinds = Counter(answer.kind for answer in answers if answer.standing)
    yield "# These answer for you. The first that fits wins. For example:"
    yield "#   - {kind: KIND, choose: [FIRST CHOICE, SECOND CHOICE, suggested], unit: NAME}"
    if answers:
        yield f"# The kinds that you have met: {', '.join(sorted({each.kind for each in answers}))}"
    yield "standing_orders:"
    for order in standing_orders_of(game, side):
        entry = {key: value for key, value in asdict(order).items() if value is not None}
        general = order.kind in (ROUTINE, POINTLESS)
        used = "" if general else f"  # used {counted(kinds[order.kind], 'time')}"
        yield f"  - {inline(entry)}{used}"


def _written(option: Any) -> str:
    return "none" if option is None else inline(option)
