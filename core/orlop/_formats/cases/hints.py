"""Picking out the handlers whose doing nothing is likely to be why a case failed."""

from collections.abc import Sequence

from orlop._base import OrlopError, listing
from orlop._engine import HandlerUses, WatchedHandler
from orlop._formats.cases.script import Mismatch, NotRefused, Refused, WrongDiceCount


def hint_for(faults: Sequence[OrlopError], uses: HandlerUses) -> str:
    suspects = [
        str(handler)
        for handler, applied in uses.applied.items()
        if not applied and any(_may_explain(handler, fault, uses) for fault in faults)
    ]
    named = suspects if len(suspects) <= 4 else [*suspects[:3], f"{len(suspects) - 3} more"]
    return f"This may be why: {listing(named)} never applied." if named else ""


def _may_explain(handler: WatchedHandler, fault: OrlopError, uses: HandlerUses) -> bool:
    keyword, reached = handler.heading.partition(" ")[0], handler in uses.reached
    if isinstance(fault, NotRefused):
        return keyword == "forbid"
    if isinstance(fault, Refused):
        return keyword == "allow"
    if isinstance(fault, WrongDiceCount):
        # Dice are left over when the block that rolls them is never reached.
        return reached or keyword not in ("modify", "forbid", "allow")
    if not isinstance(fault, Mismatch):
        return False
    # A wrong figure comes of a condition that did not hold, or of rules that did nothing at all.
    return (reached and keyword not in ("forbid", "allow")) or not any(uses.applied.values())
