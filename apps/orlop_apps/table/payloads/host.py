"""The JSON bodies of the routes for a game's host."""

from typing import Literal

from pydantic import Field

from orlop import OrlopError
from orlop_apps.table.payloads.common import HostsRequest, Json, Name, Reply


class NewSeat(HostsRequest):
    side: Name
    name: Name = ""
    units: list[Name] = Field(min_length=1)


class Seating(HostsRequest):
    side: Name
    player: Name


class GameSummary(Reply):
    id: str
    """Whoever has it is the game's host."""
    title: str
    ruleset: str
    round: int
    players: dict[str, str]
    over: bool
    winner: str | None
    in_campaign: bool
    problem: str | None = None
    """Why it cannot be listed properly, or why the computer cannot play on."""
    updated: float | None = None
    """When it was last stored, in seconds since 1970."""

    @classmethod
    def of_damaged(cls, id: str, error: OrlopError) -> "GameSummary":
        return cls(
            id=id,
            title="A damaged game",
            ruleset="",
            round=0,
            players={},
            over=False,
            winner=None,
            in_campaign=False,
            problem=str(error),
        )


class Progress(Reply):
    """How far the computer has got, when it has moves to make."""

    state: Literal["thinking", "stopped"]
    phase: str
    round_limit: int
    decisions: int
    """Those that computer players have made in this battle."""
    imagined: int
    """The games that they have imagined since they last began to think."""


class SeatLink(Reply):
    token: str
    side: str | None
    name: str
    units: list[str]
    unit_names: list[str] = []
    """What those units are called."""
    link: str
    due: bool
    """Whether the game is waiting for it."""


class HostedGame(GameSummary):
    revision: int
    umpired: bool
    shared: bool
    """Whether other devices can reach the links."""
    seats: list[SeatLink]
    computer_players: list[str]
    notices: list[str]
    campaign: Json | None
    """`battles`, `forces`, `over` and `winner`."""
    computer: Progress | None = None
