"""The computer's play in one game, where it takes longer than a request should."""

import copy
import logging
import time
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Literal

from orlop import OrlopError
from orlop._game import Pace, at_pace, is_paused
from orlop_apps.table import threads

if TYPE_CHECKING:
    from orlop_apps.table.sitting import Sitting

SECONDS_IN_A_REQUEST = 2.0
SECONDS_BETWEEN_STORES = 0.5

State = Literal["thinking", "stopped"]


def briefly(*, deciding: bool = True) -> AbstractContextManager[None]:
    """The pace inside a request. Unless `deciding`, every computer's decision is left for later."""
    pace: Pace = Pace(
        time.monotonic() + SECONDS_IN_A_REQUEST, abandoned=lambda: not deciding or pace.late
    )
    return at_pace(pace)


class Computer:
    """It plays on a copy of the game, without the lock, so that the game can be read meanwhile."""

    def __init__(self, sitting: "Sitting") -> None:
        self.fault: OrlopError | None = None
        """What stopped it, if the host did not. It tries again after any change."""
        self.imagined = 0
        self._sitting = sitting
        self._running = False

    @property
    def state(self) -> State | None:
        """Hold the sitting's lock."""
        if not is_paused(self._sitting.game):
            return None
        return "stopped" if self._held else "thinking"

    @property
    def busy(self) -> bool:
        """It needs no lock."""
        return self._running and not self._held

    @property
    def _held(self) -> bool:
        return self._sitting.company.stopped or self._sitting.closed or self.fault is not None

    def start_if_needed(self) -> None:
        """Hold the sitting's lock."""
        self.fault = None
        if self.state == "thinking" and not self._running:
            self._running, self.imagined = True, 0
            threads.repeat(self._play_a_while)

    def _play_a_while(self) -> bool:
        sitting = self._sitting
        with sitting.lock:
            if self.state != "thinking":
                self._running = False
                return False
            game, began = copy.copy(sitting.game), sitting.internals.position

        def unwanted() -> bool:
            return self._held or sitting.internals.position is not began

        pace = Pace(time.monotonic() + SECONDS_BETWEEN_STORES, unwanted, self._count)
        try:
            with at_pace(pace):
                game.seat({})
            with sitting.lock:
                if not unwanted():
                    sitting.move_on_to(game)
        except Exception as error:
            with sitting.lock:
                if not unwanted():
                    self.fault = _reportable(error)
                    sitting.company.revision += 1
        return True

    def _count(self) -> None:
        self.imagined += 1


def _reportable(error: Exception) -> OrlopError:
    if isinstance(error, OrlopError):
        return error
    logging.getLogger(__name__).error("The computer's play failed.", exc_info=error)
    return OrlopError("The computer's play failed. The server's console says why.")
