"""A game as its players and an embedding program see it.

`Game`, the functions that start or load one, and what can be done to it: undo, order sheets,
events, replay and campaigns. `GameInternals` is the extra access that Orlop's own apps have.
"""

from orlop._game.accounts import (
    TIMED_OUT,
    Account,
    ChoiceName,
    account_of_game,
    choices_added,
    endings_of,
)
from orlop._game.campaigns import CAMPAIGN_FORMAT, CAMPAIGN_RULE, Campaign, muster_of
from orlop._game.game import Game, Watcher
from orlop._game.history import History
from orlop._game.internals import GameInternals
from orlop._game.order_sheets import Aide, Asked, Line, Proposal, Sheet
from orlop._game.pacing import (
    Pace,
    at_pace,
    is_paused,
    paced_players,
    pause_if_late,
    resume_paced,
    take_up_paced,
)
from orlop._game.seating import seated, side_called
from orlop._game.staged_odds import odds_of
from orlop._game.starting import load, new_game, opening_view, replay, resume, umpire_after_set_up
from orlop._game.undoing import NeedsAgreement

__all__ = [
    "CAMPAIGN_FORMAT",
    "CAMPAIGN_RULE",
    "TIMED_OUT",
    "Account",
    "Aide",
    "Asked",
    "Campaign",
    "ChoiceName",
    "Game",
    "GameInternals",
    "History",
    "Line",
    "NeedsAgreement",
    "Pace",
    "Proposal",
    "Sheet",
    "Watcher",
    "account_of_game",
    "at_pace",
    "choices_added",
    "endings_of",
    "is_paused",
    "load",
    "muster_of",
    "new_game",
    "odds_of",
    "opening_view",
    "paced_players",
    "pause_if_late",
    "replay",
    "resume",
    "resume_paced",
    "seated",
    "side_called",
    "take_up_paced",
    "umpire_after_set_up",
]
