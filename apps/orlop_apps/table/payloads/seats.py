"""The JSON bodies of the routes for playing from a seat."""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from orlop_apps.table.payloads.common import Body, Json, Name, Reply


def _storable(option: Any) -> Any:
    if len(json.dumps(option, ensure_ascii=False, allow_nan=False).encode()) > 500:
        raise ValueError("no option is that long")
    return option


Option = Annotated[Any, AfterValidator(_storable)]


class Orders(Body):
    turn: str
    """As the seat's state gave it. If the game has moved on, nothing changes."""
    orders: dict[Name, Option] = {}
    """An option for each of any lines, by key. The other lines stay as they are shown."""


class StandingOrder(Body):
    kind: Name
    choose: list[Option] = Field(["default"], max_length=50)
    unit: Name | None = None


class Undo(Body):
    turn: str
    ask: bool = False
    """If it needs every side's agreement, ask for that. Computer players always agree."""


class Vote(Body):
    plea: str
    """Its id."""
    agree: bool


class Line(Reply):
    key: str
    unit: str | None
    kind: str
    prompt: str
    choice: Any
    preview: Json
    drafted: bool
    """False if the choice is only the captain's suggestion."""
    refusal: str
    mine: bool


class Frame(Reply):
    view: Json
    """As `Game.view` gives it, but with no decisions and only the log that is new."""
    picture: str
    """The view as SVG."""


class SeatState(Frame):
    version: str
    """Pass it as `after`, to wait for the next change."""
    log_from: int
    log_mark: str
    """Pass it as `log`, to be sent only the entries that follow."""
    name: str
    players: dict[str, str]
    turn: str | None
    """None for a seat that only watches."""
    lines: list[Line]
    """All that the side can decide now."""
    due: bool
    can_undo: bool
    plea: Json | None
    """Its `id`, the `side` that asks to take its orders back, and those that have `agreed`."""
    standing_orders: list[StandingOrder]
    notices: list[str] = []
    """What is amiss with the side's standing orders."""
    computer: Literal["thinking", "stopped"] | None = None
    """None unless the computer has moves to make."""


class Options(Reply):
    options: list[Any]
    previews: list[Json]
    default: Any
    notes: list[str] = []
    """The question's explanation, and the bans that have narrowed the options."""
