"""The JSON bodies of the routes for reading a game's rules and its past."""

from orlop_apps.table.payloads.common import Json, Reply, Rule
from orlop_apps.table.payloads.seats import Frame


class RuleInForce(Rule):
    settings: Json
    text: str | None
    """The file that it is written in, unless it is in Python."""


class Guide(Reply):
    """As `Game.guide` gives it, with the scenario's own description."""

    title: str
    about: str
    scenario: str
    goal: str
    why_over: str | None
    why_won: str | None
    sections: list[Json]
    terms: list[Json]
    rules: list[Json]


class ReplayFrame(Frame):
    frames: int
    faithful: bool
    """False if the replay stops short, because a rule has changed since."""
