"""Asking a player what it would choose if it had fewer options."""

import copy
from contextlib import suppress

from attrs import evolve

from orlop._base import Option
from orlop._model import Board, Decision
from orlop._players.players import Seat, Tactic


def choice_among(
    tactic: Tactic, seat: Seat[Board], decision: Decision, left: list[Option]
) -> list[Option]:
    """A list of the one that it chooses from those `left`, or an empty list if it cannot."""
    # Any other collection is the ruleset's own, on whose methods the tactic may rely.
    if not isinstance(decision.options, list | tuple):
        return []
    options = copy.copy(decision.options) if isinstance(decision.options, list) else []
    options[:] = left  # A subclass of list keeps what else it carries.
    default = decision.default if decision.default in left else left[0]
    # It may count on an option that its game always offers, and that is now gone.
    with suppress(LookupError, ValueError, StopIteration):
        choice = tactic(seat, evolve(decision, options=options, offer=(), default=default))
        if choice in left:
            return [choice]
    return []
