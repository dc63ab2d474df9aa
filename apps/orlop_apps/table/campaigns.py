"""A campaign at the table."""

from typing import Any

from orlop import InputError
from orlop._game import take_up_paced
from orlop_apps.table.campaign_words import accounts, fleets, prices, rules_between_battles
from orlop_apps.table.game_session import GameSession


def described(session: GameSession) -> dict[str, Any] | None:
    """A game's campaign as its host is shown it, if it is part of one."""
    if not (campaign := session.campaign):
        return None
    rulebook = session.internals.setup.rulebook
    return {
        "battles": campaign.history,
        "forces": campaign.forces,
        "over": campaign.over,
        "winner": campaign.winner,
        "accounts": accounts(campaign, rulebook),
        "fleets": fleets(campaign, rulebook),
        "prices": prices(rulebook),
        "rules": rules_between_battles(session.game, rulebook),
    }


def begin_next_battle(session: GameSession, revision: int) -> None:
    with session.changing(revision):
        if not (session.campaign and session.game.over):
            raise InputError("There is no next battle until one of a campaign is over.")
        if session.campaign.over:
            raise InputError("The campaign is over.")
        before = session.internals.standing_orders
        session.game = take_up_paced(
            session.campaign, session.internals.setup.registry, "the table"
        )
        session.state.sent, session.state.drafts, session.state.undo_request = {}, {}, None
        session.state.rewind(*session.game.sides)
        session.state.seats = [seat for seat in session.state.seats if not seat.units]
        for side, orders in before.items():
            session.game.set_standing_orders(side, [each for each in orders if not each.unit])
        session.seat_people()
