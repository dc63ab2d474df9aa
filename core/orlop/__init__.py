"""A turn-phase engine on which any rule can be switched on, tuned or written for one game."""

from orlop.board import Result
from orlop.decisions import Decision
from orlop.errors import IllegalDecision, InputError, OrlopError, RuleError, Source
from orlop.game import Game
from orlop.hookspecs import hookimpl
from orlop.players import Player
from orlop.registry import Registry
from orlop.rule import Param, Rule
from orlop.scenario import prepare
from orlop.starting import load, new_game, replay

__all__ = [
    "Decision",
    "Game",
    "IllegalDecision",
    "InputError",
    "OrlopError",
    "Param",
    "Player",
    "Registry",
    "Result",
    "Rule",
    "RuleError",
    "Source",
    "hookimpl",
    "load",
    "new_game",
    "prepare",
    "replay",
]
