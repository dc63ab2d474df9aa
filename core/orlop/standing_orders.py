"""Answers that a person gives in advance, so as not to be asked."""

from collections.abc import Iterable
from typing import Any

from attrs import field, frozen

from orlop.decisions import Decision, matching
from orlop.plain_data import outward
from orlop.players import Player, Seat
from orlop.spelling import slug

ROUTINE = "routine"
POINTLESS = "pointless"
DEFAULT = "default"
SUGGESTED = "suggested"


def _listed(choose: Any) -> list[Any]:
    choices: list[Any] = outward(choose if isinstance(choose, list | tuple) else [choose])
    return choices


@frozen
class StandingOrder:
    """How a side answers one kind of decision, for one unit or for all.

    The kind can also be `routine`, or `pointless` for when only the default could achieve anything.
    `choose` lists answers in order of preference, among them `default` and `suggested`. If none is
    on offer, the side is asked.
    """

    kind: str
    choose: list[Any] = field(default=DEFAULT, converter=_listed)
    unit: str | None = None


USUAL_ORDERS = (StandingOrder(ROUTINE), StandingOrder(POINTLESS))


def answers_to(
    decision: Decision, orders: Iterable[StandingOrder], seat: Seat[Any], adviser: Player
) -> Iterable[Any]:
    """What the orders would have a side choose, best first. One that names its kind comes first."""
    for order in sorted(orders, key=lambda order: order.kind in (ROUTINE, POINTLESS)):
        if order.unit in (None, decision.unit) and _covers(order.kind, decision, seat):
            for wish in order.choose:
                if wish == DEFAULT:
                    yield decision.default
                elif wish == SUGGESTED:
                    yield adviser.choose(seat, decision)
                else:
                    yield from matching(wish, decision.options)


def _covers(kind: str, decision: Decision, seat: Seat[Any]) -> bool:
    if kind == POINTLESS:
        others = (option for option in decision.options if option != decision.default)
        return all(decision.preview(seat.board, option).futile for option in others)
    return decision.question.routine if kind == ROUTINE else slug(kind) == slug(decision.kind)
