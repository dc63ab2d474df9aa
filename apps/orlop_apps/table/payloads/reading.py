"""The JSON bodies of the routes for reading a game's rules and its past."""

from orlop_apps.table.payloads.common import Json, Rule
from orlop_apps.table.payloads.seats import Frame


class RuleInForce(Rule):
    settings: Json
    text: str | None
    """The file that it is written in, unless it is in Python."""


class ReplayFrame(Frame):
    frames: int
    faithful: bool
    """False if the replay stops short, because a rule has changed since."""
