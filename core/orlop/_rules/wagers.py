"""How a ruleset answers a question about exact odds."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from attrs import frozen

from orlop._base import JsonObject

Chances = dict[int, Fraction]


@frozen
class Odds:
    description: str
    unit: str
    """What is being counted, such as damage."""
    chances: Chances


@frozen
class Wager:
    """How a ruleset answers `orlop odds`. Both functions take the terms as the user set them."""

    terms: Mapping[str, str]
    """Each with its usual value. One that ends in a dot stands for any that begin that way."""
    stage: Callable[[Mapping[str, str]], JsonObject]
    """Gives the data of a scenario in which the thing can happen."""
    weigh: Callable[[Any, Mapping[str, str]], Odds]
    """Also takes that scenario's board, as the game starts."""
