"""What the umpire of a real table can do to a game."""

from orlop_apps.table.errors import Forbidden
from orlop_apps.table.game_session import GameSession


def correct(session: GameSession, revision: int, unit: str | None, field: str, value: str) -> None:
    with session.changing(revision):
        if not session.state.umpired:
            raise Forbidden("Only a game that was begun with an umpire can be corrected.")
        session.game.correct(unit, field, value)
        session.start_again(*session.game.sides)
