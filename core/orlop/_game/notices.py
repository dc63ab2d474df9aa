"""What a side should be told about its standing orders."""

from collections.abc import Iterator

from orlop._base import slug, suggest
from orlop._engine import POINTLESS, ROUTINE, Umpire
from orlop._model import Decision, label, matching


def about_standing_orders(umpire: Umpire, side: str, pending: list[Decision]) -> list[str]:
    """The orders that may never do anything: an unknown kind, or a choice never yet on offer."""
    notices = [*_unknown_kinds(umpire, side, pending), *_impossible_choices(umpire, side)]
    return list(dict.fromkeys(notices))


def _unknown_kinds(umpire: Umpire, side: str, pending: list[Decision]) -> Iterator[str]:
    if not (orders := umpire.mode.standing.get(side)):
        return
    met = [answer.kind for answer in umpire.answers[side]]
    met += [decision.kind for decision in pending if decision.side == side]
    kinds = sorted({ROUTINE, POINTLESS, *umpire.rules.questions, *met})
    for order in orders:
        if slug(order.kind) not in map(slug, kinds):
            yield (
                f"A standing order of {side} is for '{order.kind}', but no such decision is "
                f"known in this game.{suggest(order.kind, kinds)}"
            )


def _impossible_choices(umpire: Umpire, side: str) -> Iterator[str]:
    for missed in umpire.missed_choices:
        chosen = (each.choice for each in umpire.answers[side] if each.kind == missed.kind)
        if missed.side == side and not matching(missed.choice, chosen):
            yield (
                f"A standing order of {side} chooses '{label(missed.choice)}' for "
                f"'{missed.kind}', which was not on offer."
            )
