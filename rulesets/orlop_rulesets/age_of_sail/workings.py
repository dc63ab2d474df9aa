"""Putting a roll and its modifiers into words, for the log and for forecasts."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from orlop.kit import Board, because, listing, reworded

B = TypeVar("B", bound=Board)
P = ParamSpec("P")

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

Modifiers = Mapping[str, int]
"""What a game's own rules add to a number, by the cause of each, as in `{"the range": -2}`."""


def report(write: Callable[Concatenate[B, P], None]) -> Callable[Concatenate[B, P], None]:
    """Mark a function that only writes to the log, so that it is skipped when nobody reads it."""

    @wraps(write)
    def if_it_is_read(battle: B, /, *given: P.args, **named: P.kwargs) -> None:
        if battle.logging:
            with battle.umpire.unpaid():
                write(battle, *given, **named)

    return if_it_is_read


def worked(fact: object, working: str, *values: str, using: Sequence[object] = ()) -> object:
    """`because`, for a working that is in words already. `using` is what the `values` gave."""
    return because(fact, "{working}", *values, working=working, using=list(using))


def itemised(total: float, modifiers: Modifiers) -> str:
    """As in "+1 for her crew and -2 for the range". The rest of the total is put down to rules."""
    items = [f"{amount:+d} for {cause}" for cause, amount in modifiers.items() if amount]
    if rest := total - sum(modifiers.values()):
        items.append(f"{rest:+g} from the rules in force")
    return listing(items)


def added_up(start: int, added: int, modifiers: Modifiers) -> str:
    """As in "4, with +1 for her crew, which makes 5"."""
    items = itemised(added, modifiers)
    return f"{start}, with {items}, which makes {start + added}" if items else str(start)


def roll_told(dice: Sequence[int], added: int, modifiers: Modifiers) -> str:
    """As in "The dice show 3 and 4, with +1 for her crew, which makes 8."."""
    shown = f"The {'die shows' if len(dice) == 1 else 'dice show'} {listing(dice)}"
    if items := itemised(added, modifiers):
        shown += f", with {items}"
    return f"{shown}, which makes {sum(dice) + added}." if items or len(dice) > 1 else f"{shown}."


def against(die: int, most: int) -> str:
    """For a roll that has to be low."""
    return f"The die shows {die}, which is {'not ' * (die > most)}{most} or less."


def in_letters(number: int) -> str:
    """For a count that only repeats what the line says, and so needs no working."""
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else "many"


def place_told(at: tuple[float, float]) -> str:
    return f"{at[0]:g} cm from the table's left edge and {at[1]:g} cm from the top"


def percent(chance: float) -> str:
    return f"{min(max(chance, 0), 1):.0%}"


@reworded
def gloss(battle: Board, sentence: str) -> str:
    """A sentence to follow a line of the log that uses the game's shorthand.

    The line itself stays whole, since cases quote it.
    """
    return f" {sentence}" if sentence else ""


def no_gloss(battle: Board, sentence: str) -> str:
    """The first edition's `gloss`."""
    return ""
