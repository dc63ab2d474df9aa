"""Answering the `speed` and `manoeuvre` questions, for a player that ranks whole moves."""

from collections.abc import Callable

from orlop import Decision, Seat
from orlop.kit import Tactic
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import Battle
from orlop_rulesets.smoke_on_the_water.orders import draft_of, ship_of
from orlop_rulesets.smoke_on_the_water.routes import Navigator, worth_trying

DraftChooser = Callable[[Navigator, list[Draft]], Draft]
"""Picks the best of some drafts."""


def tactics(choose: DraftChooser) -> dict[str, Tactic]:
    def speed(seat: Seat[Battle], decision: Decision) -> str:
        navigator = Navigator(seat.board, ship_of(seat.board, decision))
        drafts = [draft for speed in decision.options for draft in navigator.openings(speed)]
        return choose(navigator, drafts).speed

    def manoeuvre(seat: Seat[Battle], decision: Decision) -> str:
        navigator, written = (
            Navigator(seat.board, ship_of(seat.board, decision)),
            draft_of(decision),
        )
        if written.course:  # The first was chosen as if the rest were straight.
            return str(decision.default)
        drafts = [written.then(option) for option in worth_trying(decision.options)]
        return choose(navigator, drafts).course[-1]

    return {"speed": speed, "manoeuvre": manoeuvre}
