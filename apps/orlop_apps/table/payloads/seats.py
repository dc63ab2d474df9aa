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


class StandingOrder(Body):
    kind: Name
    choose: list[Option] = Field(["default"], max_length=50)
    unit: Name | None = None


class Orders(Body):
    turn: str
    """As the seat's state gave it. If the game has moved on, nothing changes."""
    orders: dict[Name, Option] = {}
    """An option for each of any lines, by key. The other lines stay as they are shown."""


class SentOrders(Orders):
    standing_orders: list[StandingOrder] | None = Field(None, max_length=200)
    """If given, they replace the side's, from the decisions that follow this sheet."""


class Copy(Body):
    turn: str
    key: Name
    choice: Option
    """An option of the line with that key."""
    to: list[Name] = Field(max_length=5000)
    """The keys of the lines that are to have one like it."""


class NewFleetOrder(Body):
    kind: Literal["follow", "concentrate"]
    units: list[Name] = Field([], max_length=5000)
    """All of the seat's, if none is given. The first leads a line."""
    target: Name | None = None
    """The enemy to concentrate on."""


class FleetOrder(Reply):
    id: str
    kind: Literal["follow", "concentrate"]
    units: list[str]
    """Those that it still holds for. A line's are in order, from its leader."""
    target: str | None
    words: str


class FleetChoices(Reply):
    units: list[str]
    """The seat's units that are in action."""
    columns: list[list[str]]
    """Those that are already sailing one behind another, each line from its leader."""
    targets: list[str]
    """The enemies in sight, from the nearest."""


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
    topic: str = ""
    """Its prompt, as it would be for any unit."""
    forecast: Json | None = None
    """What is likely to come of the choice: its `text`, `damage` and `loss`."""
    fleet_order: Literal["follow", "concentrate"] | None = None
    """The kind of the fleet order that the choice carries out, if it does."""
    overrides: bool = False
    """Whether sending it takes its unit out of a fleet order."""
    in_advance: bool = False
    """Whether it answers a question that has not come up yet. Only a long sheet has such lines."""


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
    message: str = ""
    """What others have done to the seat's orders, such as refusing to let it take them back."""
    fleet_orders: list[FleetOrder] = []
    standing_words: list[str] = []
    """Each of `standing_orders`, as a sentence."""
    gives_standing_orders: bool = False
    """Only a side's first seat does."""


class Copied(SeatState):
    copied: list[str]
    """The keys of the lines that took the choice. The rest are as they were."""


class Options(Reply):
    options: list[Any]
    previews: list[Json]
    default: Any
    notes: list[str] = []
    """The question's explanation, and the bans that have narrowed the options."""
