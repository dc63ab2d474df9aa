"""Who is at a game, and what they have begun but not yet told it."""

from typing import Any

from attrs import Factory, define

from orlop_apps.table.store import new_token


@define
class Chair:
    side: str | None
    """None for spectators."""
    name: str = ""
    units: list[str] = Factory(list)
    """With none, it commands all of its side's that no other chair does."""
    token: str = Factory(new_token)


@define
class Draft:
    """A side's orders for one turn, which all its chairs share."""

    first: int
    """The number of the decision that it starts with. After an undo, it can serve again."""
    orders: dict[str, Any] = Factory(dict)
    ready: list[str] = Factory(list)
    """The tokens of the chairs that have sent their part."""


@define
class Plea:
    """A wish to take back orders that have had results."""

    side: str
    agreed: list[str]
    id: str = Factory(new_token)


@define
class Company:
    chairs: list[Chair]
    umpired: bool = False
    drafts: dict[str, Draft] = Factory(dict)
    sent: dict[str, list[int]] = Factory(dict)
    """For each side, the number of the first decision on each sheet that it has sent."""
    rewinds: dict[str, int] = Factory(dict)
    """How often each side's decisions have started again, which keeps old requests stale."""
    plea: Plea | None = None
    revision: int = 0
    stopped: bool = False
    """Whether the host has stopped the computer's play."""

    def commander(self, side: str, unit: str | None) -> Chair:
        own = [chair for chair in self.chairs if chair.side == side]
        return next((chair for chair in own if unit in chair.units), own[0])

    def rewind(self, *sides: str) -> None:
        for side in sides:
            self.rewinds[side] = self.rewinds.get(side, 0) + 1
            if side in self.drafts:
                self.drafts[side].ready.clear()
