"""Making the computer players' moves in the background, when they are too slow for a request."""

import copy
import logging
import time
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Literal

from orlop import OrlopError
from orlop._game import GameInternals, Pace, at_pace, is_paused
from orlop_apps.table import threads

if TYPE_CHECKING:
    from orlop_apps.table.game_session import GameSession

SECONDS_IN_A_REQUEST = 2.0
SECONDS_BETWEEN_STORES = 0.5

Status = Literal["thinking", "stopped"]


def request_pace(*, deciding: bool = True) -> AbstractContextManager[None]:
    """Limit the computer's time in a request. Unless `deciding`, it makes no decision at all."""
    pace: Pace = Pace(
        time.monotonic() + SECONDS_IN_A_REQUEST, abandoned=lambda: not deciding or pace.late
    )
    return at_pace(pace)


class Computer:
    """Plays one game's computer moves on a copy, so that the game can be read meanwhile."""

    def __init__(self, session: "GameSession") -> None:
        self.fault: OrlopError | None = None
        """What stopped it, if the host did not. It tries again after any change."""
        self.imagined = 0
        self._session = session
        self._running = False
        self._workings: dict[str, Any] = {}
        self._workings_at: object = None

    @property
    def status(self) -> Status | None:
        """Hold the session's lock."""
        if not is_paused(self._session.game):
            return None
        return "stopped" if self._halted else "thinking"

    @property
    def busy(self) -> bool:
        """It needs no lock."""
        return self._running and not self._halted

    @property
    def _halted(self) -> bool:
        return self._session.state.stopped or self._session.closed or self.fault is not None

    def start_if_needed(self) -> None:
        """Hold the session's lock."""
        self.fault = None
        if self.status == "thinking" and not self._running:
            self._running, self.imagined = True, 0
            threads.background.repeat(self._play_a_while)

    def _play_a_while(self) -> bool:
        session = self._session
        with session.lock:
            if self.status != "thinking":
                self._running, self._workings = False, {}
                return False
            game, began = copy.copy(session.game), session.internals.position
            step = session.internals.step
        if began is not self._workings_at:
            self._workings, self._workings_at = {}, began

        def unwanted() -> bool:
            return self._halted or session.internals.position is not began

        until = time.monotonic() + SECONDS_BETWEEN_STORES
        pace = Pace(until, unwanted, self._count, self._workings)
        try:
            with at_pace(pace):
                game.seat({})
            if self._workings and not pace.decided and GameInternals(game).step == step:
                return True  # It is still on the same decision, so there is nothing to store.
            with session.lock:
                if not unwanted():
                    session.replace_game(game)
                    self._workings_at = session.internals.position
        except Exception as error:
            with session.lock:
                if not unwanted():
                    self.fault = _reportable(error)
                    session.state.revision += 1
        return True

    def _count(self) -> None:
        self.imagined += 1


def _reportable(error: Exception) -> OrlopError:
    if isinstance(error, OrlopError):
        return error
    logging.getLogger(__name__).error("The computer's play failed.", exc_info=error)
    return OrlopError("The computer's play failed. The server's console says why.")
