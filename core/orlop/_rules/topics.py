"""What a rule can advise computer players about."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import field, frozen

from orlop._base import Option
from orlop._model import Decision, Forecast


@frozen
class Topic:
    """A kind of question, or a part of one, with what advice may name as its options."""

    kinds: Sequence[str] = ()
    """The kinds in the vocabulary that name its options. A unit names those that aim at it."""
    words: Sequence[str] = ()
    """The options that are text of no such kind."""
    for_side: bool = field(default=False, kw_only=True)
    """Whether it is put to a side, and not to a unit."""
    part_of: str = field(default="", kw_only=True)
    """The question that offers these options among others, if they have none of their own."""
    includes: Callable[[Option], bool] = field(default=lambda option: True, kw_only=True)
    """Which of that question's options they are. To advice, the others are all `none`."""
    forecast: Callable[[Any, Decision, Option], Forecast | None] | None = field(
        default=None, kw_only=True
    )
    """For a rule's question that is `like` this topic: what `Question.forecast` would be."""
