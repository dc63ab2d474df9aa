"""Taking orders back at the table, with the other sides' agreement where that is needed."""

from typing import TYPE_CHECKING

from orlop import IllegalDecision, NeedsAgreement
from orlop_apps.table import umpiring
from orlop_apps.table.errors import Stale
from orlop_apps.table.session_state import UndoRequest

if TYPE_CHECKING:
    from orlop_apps.table.game_session import GameSession


def can_undo(session: "GameSession", side: str) -> bool:
    has_sent = session.state.sent.get(side) or session.draft(side).ready
    return bool(has_sent) or umpiring.has_die_to_take_back(session)


def undo(session: "GameSession", token: str, turn: str, ask_others: bool) -> None:
    """Take back the seat's part of a sheet, or else the last die, or else the side's last sheet."""
    with session.changing():
        seat, side, state = session.current_seat(token, turn), session.side_of(token), session.state
        seat.message = ""
        if seat.token in (draft := session.draft(side)).ready:
            others = [token for token in draft.ready if token != seat.token]
            state.rewind(side)
            draft.ready = others
            return
        if umpiring.take_back_die(session):
            return
        try:
            _take_back(session, side, agreed=False)
        except NeedsAgreement as refusal:
            if not ask_others:
                raise refusal if len(session.people) > 1 else _to_a_lone_player(refusal) from None
            state.undo_request = UndoRequest(side, [side])
            settle_request(session)
        if not state.undo_request:
            who = seat.name or "Another player"
            state.tell(side, f"{who} took back your side's last orders.", but=seat)


def answer_request(session: "GameSession", token: str, id: str, agree: bool) -> None:
    with session.changing():
        side, request = session.side_of(token), session.state.undo_request
        if request is None or request.id != id:
            raise Stale("That is no longer being asked.")
        request.agreed.append(side)
        if not agree:
            drop_request(session, side, "refused to let you take your orders back")
        settle_request(session)


def drop_request(session: "GameSession", by: str, deed: str) -> None:
    """The side that asked is told what another has done to end its request."""
    if (request := session.state.undo_request) and request.side != by:
        session.state.tell(request.side, f"{by.title()} {deed}, so they stand.")
    session.state.undo_request = None


def settle_request(session: "GameSession") -> None:
    """Carry out a request, if all the people who are still playing have agreed to it."""
    request, people = session.state.undo_request, session.people
    if not request or not set(people) <= set(request.agreed):
        return
    session.state.undo_request = None
    if request.side in people:
        _take_back(session, request.side, agreed=True)
        done = f"{request.side.title()} took their last orders back, by agreement."
        for side in people if len(people) > 1 else ():
            session.state.tell(side, done)


def _take_back(session: "GameSession", side: str, agreed: bool) -> None:
    if not (sent := session.state.sent.get(side)):
        raise IllegalDecision("There are no orders to take back.")
    if session.campaign and session.game.over:
        raise IllegalDecision("The campaign has taken in this battle's result.")
    before = {each: session.turn(each) for each in session.game.sides}
    session.game.undo(side, to=sent[-1], agreed=agreed)
    session.start_again(*(each for each in before if agreed or session.turn(each) != before[each]))


def _to_a_lone_player(refusal: NeedsAgreement) -> NeedsAgreement:
    since = refusal.reason.replace("another side", "the computer")
    return NeedsAgreement(
        f"{since[:1].upper()}{since[1:]}. You can still take your orders back, "
        "and any dice will fall the same again."
    )
