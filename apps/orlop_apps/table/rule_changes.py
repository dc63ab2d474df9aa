"""Changing the rules of a game that is under way at the table."""

from collections.abc import Mapping, Sequence

from orlop import InputError
from orlop._formats import File, restore_play, revised
from orlop._game import CAMPAIGN_RULE, resume_paced
from orlop_apps.table.game_session import GameSession


def change_rules(
    session: GameSession,
    revision: int,
    rules: Sequence[File],
    without: Sequence[str],
    params: Mapping[str, object],
) -> None:
    """The present step is played again under the new rules, with the orders that still fit."""
    with session.changing(revision):
        # It is not played on first, as the old rules may be what has stopped it.
        save = restore_play(session.internals.dump(), session.internals.setup, "the game")
        changed = revised(save, rules, without, None, params, by_title=True)
        if changed is save:
            return
        game = resume_paced(changed)
        if session.campaign and CAMPAIGN_RULE not in game.rules:
            raise InputError(
                "The rule for campaigns cannot be switched off in one of their battles."
            )
        session.game = game
        session.state.undo_request = None
        session.state.sent.clear()  # What was decided under other rules cannot be taken back.
        session.start_again(*session.game.sides)
