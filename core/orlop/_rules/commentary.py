"""What a ruleset tells the lab about its games, beyond who won."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import frozen


@frozen(kw_only=True, eq=False)
class Commentary:
    """How to tell that a game is being fought, and how it ended."""

    action: str
    """The event without which a round is a lull."""
    action_in_words: str
    """It completes "20 rounds without ..."."""
    loss: str
    """The event that announces that a unit, which it gives first, has left the fight."""
    fate: Callable[[Any, Any], str]
    """Takes the board and a unit, and says in a word what has become of it."""
    ending: Callable[[Any, Sequence[str]], str]
    """Takes a finished board and each loss's fate as it happened. Gives a key of `endings`."""
    endings: Mapping[str, str]
    """Each completes "Most games end ..."."""
