"""Turning a judgement of whole moves into answers, one part of the orders at a time."""

from collections.abc import Callable

from orlop import Decision, Seat
from orlop.kit import Tactic
from orlop_rulesets.smoke_on_the_water.helm import Draft
from orlop_rulesets.smoke_on_the_water.model import Battle
from orlop_rulesets.smoke_on_the_water.orders import draft_of, ship_of
from orlop_rulesets.smoke_on_the_water.pilotage import Pilot, worth_trying

Helmsman = Callable[[Pilot, list[Draft]], Draft]
"""Picks the best of some drafts."""


def tactics(helmsman: Helmsman) -> dict[str, Tactic]:
    def speed(seat: Seat[Battle], decision: Decision) -> str:
        pilot = Pilot(seat.board, ship_of(seat.board, decision))
        drafts = [draft for speed in decision.options for draft in pilot.openings(speed)]
        return helmsman(pilot, drafts).speed

    def manoeuvre(seat: Seat[Battle], decision: Decision) -> str:
        pilot, written = Pilot(seat.board, ship_of(seat.board, decision)), draft_of(decision)
        if written.course:  # The first was chosen on the footing that the rest is straight.
            return str(decision.default)
        drafts = [written.then(option) for option in worth_trying(decision.options)]
        return helmsman(pilot, drafts).course[-1]

    return {"speed": speed, "manoeuvre": manoeuvre}
