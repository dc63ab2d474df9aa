"""A turn-phase engine on which any rule can be switched on, tuned or written for one game.

The public API is `__all__`, here and in `orlop.kit` and `orlop.testing`. Other modules are private.
"""

from orlop.board import Result
from orlop.decisions import Decision
from orlop.dice import Dice
from orlop.errors import IllegalDecision, InputError, OrlopError, RuleError, Source
from orlop.events import Event
from orlop.game import Game
from orlop.hookspecs import hookimpl
from orlop.players import Player, Seat
from orlop.registry import Registry
from orlop.rule import Param, Rule
from orlop.scenario import Setup, prepare
from orlop.standing_orders import StandingOrder
from orlop.starting import load, new_game, replay
from orlop.undoing import NeedsAgreement
from orlop.views import View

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
