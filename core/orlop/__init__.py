"""A turn-phase engine on which any rule can be switched on, tuned or written for one game.

This module is for embedding the engine. `orlop.kit` and `orlop.geometry` are for writing a ruleset
or a rule, and `orlop.testing` for testing one. What starts with an underscore is private.
"""

from orlop import _moved
from orlop._base import IllegalDecision, InputError, OrlopError, RuleError, Source
from orlop._engine import Event, StandingOrder, View
from orlop._formats import Setup, prepare
from orlop._game import Game, NeedsAgreement, load, new_game, replay
from orlop._model import Decision, Dice, Result
from orlop._players import Player, Seat
from orlop._plugins import hookimpl
from orlop._registry import Registry
from orlop._rules import Param, Rule

__all__ = [
    "Decision",
    "Dice",
    "Event",
    "Game",
    "IllegalDecision",
    "InputError",
    "NeedsAgreement",
    "OrlopError",
    "Param",
    "Player",
    "Registry",
    "Result",
    "Rule",
    "RuleError",
    "Seat",
    "Setup",
    "Source",
    "StandingOrder",
    "View",
    "hookimpl",
    "load",
    "new_game",
    "prepare",
    "replay",
]

# A traceback should name an error as its catcher would write it.
for _error in (IllegalDecision, InputError, NeedsAgreement, OrlopError, RuleError):
    _error.__module__ = __name__

_moved.install()
