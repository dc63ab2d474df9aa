"""Answers that a person gives in advance, so as not to be asked."""

from collections.abc import Callable, Iterable, Sequence

from attrs import evolve, field, frozen

from orlop._base import InputError, Option, slug, spelt, suggest
from orlop._model import Board, Decision, json_ready, matching

ROUTINE = "routine"
POINTLESS = "pointless"
DEFAULT = "default"
SUGGESTED = "suggested"


def _listed(choose: object) -> list[Option]:
    choices: list[Option] = json_ready(choose if isinstance(choose, list | tuple) else [choose])
    words = {DEFAULT, SUGGESTED}
    return [
        slug(each) if isinstance(each, str) and slug(each) in words else each for each in choices
    ]


def _kind(kind: str) -> str:
    return slug(kind) if slug(kind) in (ROUTINE, POINTLESS) else kind


@frozen
class StandingOrder:
    """How a side answers one kind of decision, for one unit or for all.

    The kind can also be `routine`, or `pointless` for when only the default could achieve anything.
    `choose` lists answers in order of preference, among them `default` and `suggested`. If none is
    on offer, the side is asked.
    """

    kind: str = field(converter=_kind)
    choose: list[Option] = field(default=DEFAULT, converter=_listed)
    unit: str | None = None


@frozen
class MissedChoice:
    """One of a standing order's choices, which was not an option when a decision came up."""

    side: str
    order: StandingOrder
    kind: str
    """The decision's kind. The order's own may be `routine` or `pointless`."""
    choice: Option


USUAL_ORDERS = (StandingOrder(ROUTINE), StandingOrder(POINTLESS))


def checked_orders(
    orders: Iterable[StandingOrder], units: Sequence[str]
) -> tuple[StandingOrder, ...]:
    """With each unit spelt as its id."""
    found = []
    for order in orders if isinstance(orders, Iterable) else [orders]:
        if not isinstance(order, StandingOrder):
            raise InputError(f"Expected a StandingOrder, not {order!r}.")
        if (unit := order.unit and spelt(order.unit, units)) is None and order.unit:
            raise InputError(f"You have no '{order.unit}'.{suggest(order.unit, units)}")
        found.append(evolve(order, unit=unit))
    return tuple(found)


def answers_to(
    decision: Decision,
    orders: Iterable[StandingOrder],
    board: Board,
    suggestion: Callable[[], Option],
) -> Iterable[tuple[StandingOrder, Option, list[Option]]]:
    """Each order that applies, each of its choices, and the options that the choice could mean.

    They come best first. An order for this very kind comes before `routine` and `pointless`.
    """
    for order in sorted(orders, key=lambda order: order.kind in (ROUTINE, POINTLESS)):
        if order.unit in (None, decision.unit) and _covers(order.kind, decision, board):
            for choice in order.choose:
                if choice == DEFAULT:
                    yield order, choice, [decision.default]
                elif choice == SUGGESTED:
                    yield order, choice, [suggestion()]
                else:
                    yield order, choice, matching(choice, decision.options)


def _covers(kind: str, decision: Decision, board: Board) -> bool:
    if kind == POINTLESS:
        others = (option for option in decision.options if option != decision.default)
        return all(decision.preview(board, option).futile for option in others)
    return decision.question.routine if kind == ROUTINE else slug(kind) == slug(decision.kind)
