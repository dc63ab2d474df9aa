"""What the umpire of a real table can do to a game: enter dice, take one back, and correct it."""

import copy
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from orlop import Decision, IllegalDecision, NeedsAgreement
from orlop._base import counted, listing
from orlop._engine import DIE, DieQuestion, umpire_of
from orlop._game import GameInternals
from orlop._model import Answer
from orlop_apps.table.errors import Forbidden, Stale

if TYPE_CHECKING:
    from orlop_apps.table.game_session import GameSession


def die_wanted(session: "GameSession", token: str) -> tuple[Decision, DieQuestion]:
    """The die that a seat is being asked for."""
    seat = session.seat(token)
    decision = session.internals.pending_for(seat.side) if seat.side in session.people else None
    if not (decision and isinstance(decision.question, DieQuestion)):
        raise Stale("No die is being asked for now.")
    if session.state.seat_for_unit(decision.side, decision.unit) is not seat:
        raise Forbidden("That die is not for this seat to roll.")
    return decision, decision.question


def enter_dice(session: "GameSession", token: str, turn: str, faces: Sequence[int] | None) -> None:
    """Take all these faces for the roll in hand, or none. With None, the table rolls the rest."""
    with session.changing():
        decision, die = die_wanted(session, token)
        if turn != session.turn(side := decision.side):
            raise Stale("The game has moved on since that was written.")
        wanted = die.count - len(die.entered)
        if faces is not None:
            _check_faces(faces, die.sides, wanted)
        for place in range(len(faces) if faces else wanted):
            decision, _ = die_wanted(session, token)
            session.state.sent.setdefault(side, []).append(decision.number)
            session.game.decide(decision, faces[place] if faces else decision.default)
        session.state.undo_request = None


def _check_faces(faces: Sequence[int], sides: int, wanted: int) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise IllegalDecision(f"A d{sides} has no {face}. Nothing was entered.")
    if len(faces) > wanted:
        raise IllegalDecision(
            f"That is {len(faces)} dice, but this roll wants only {wanted} more. "
            "Nothing was entered."
        )


def has_die_to_take_back(session: "GameSession") -> bool:
    """A quick test. It may also hold when orders have been sent since that die."""
    return bool(_last_dice(session))


def take_back_die(session: "GameSession") -> bool:
    """Ask for the latest die again, whoever rolled it, unless people have done something since.

    Call it within a change to the session. It says whether it took one back.
    """
    for side, number in _last_dice(session).items():
        trial = copy.copy(session.game)
        try:
            trial.undo(side, to=number, agreed=True)
        except IllegalDecision:
            continue
        if _done_by_hand(GameInternals(trial)) == _done_by_hand(session.internals) - 1:
            session.game = trial
            session.state.undo_request = None
            session.start_again(*trial.sides)
            return True
    return False


def undo_die(session: "GameSession", token: str, turn: str) -> None:
    with session.changing():
        if (side := session.seat(token).side) not in session.people:
            raise Forbidden("This seat only watches.")
        if turn != session.turn(str(side)):
            raise Stale("The game has moved on since that was written.")
        if not take_back_die(session):
            raise IllegalDecision(
                "Orders or a correction have followed the last die, so it stands."
            )


def _last_dice(session: "GameSession") -> dict[str, int]:
    """For each side whose own last answer was a die, that answer's number."""
    found = {}
    for side in session.people if session.state.umpired else ():
        answers = session.internals.answers(side)
        own = (number for number in reversed(range(len(answers))) if not answers[number].standing)
        if (last := next(own, None)) is not None and answers[last].kind == DIE:
            found[side] = last
    return found


def _done_by_hand(internals: GameInternals) -> int:
    """How many answers people have given, and how many corrections have been made."""
    people = (side for side in internals.board.sides if side not in internals.computer_players)
    answers = (answer for side in people for answer in internals.answers(side))
    corrections = umpire_of(internals.board).corrections
    return sum(not answer.standing for answer in answers) + len(corrections)


def correct(
    session: "GameSession",
    revision: int,
    unit: str | None,
    values: Mapping[str, object],
    may_drop: bool,
) -> None:
    """Unless it `may_drop` them, a correction that leaves dice or orders unfit is refused."""
    with session.changing(revision):
        if not session.state.umpired:
            raise Forbidden("Only a game that was begun with an umpire can be corrected.")
        if (dropped := session.game.correct_all(unit, values)) and not may_drop:
            raise NeedsAgreement(
                f"After this correction, {_in_brief(dropped)} will have to be given again."
            )
        session.start_again(*session.game.sides)


def _in_brief(answers: Sequence[Answer]) -> str:
    dice = sum(answer.kind == DIE for answer in answers)
    counts = (dice, "die", "dice"), (len(answers) - dice, "order", "orders")
    return listing(counted(*each) for each in counts if each[0]) + " of this step"
