"""The positions that a game has been through, for stepping through a replay."""

from itertools import pairwise

from attrs import evolve

from orlop import views
from orlop.records import Record, Snapshot
from orlop.running import from_the_start, run
from orlop.scenario import Setup
from orlop.umpire import Umpire


class History:
    """A frame for each step that the log has something to say about."""

    def __init__(self, setup: Setup, now: Umpire) -> None:
        self._setup = setup
        table = evolve(now.table, players={}, standing={})
        record = Record(dict(now.answers), corrections=now.corrections)
        umpire = from_the_start(Umpire(Snapshot(setup.opening), record, table))
        self._snapshots = [umpire.snapshot]

        def keep() -> None:
            if umpire.snapshot.logged > self._snapshots[-1].logged or umpire.board.result:
                self._snapshots.append(umpire.snapshot)

        run(umpire, keep)
        self._umpire = umpire
        self.faithful = not umpire.misfits
        """False if it stops short, because the rules have changed since the game was played."""

    def frames(self, side: str | None) -> list[Snapshot]:
        """A step that a side heard nothing of is no frame for it, or the count would tell."""
        return self._snapshots[:1] + [
            after
            for before, after in pairwise(self._snapshots)
            if after.board.result
            or views.known_to(self._umpire, side, slice(before.logged, after.logged))
        ]

    def view(self, frame: int, side: str | None) -> views.View:
        """What a side knew then. The log holds only that frame's entries."""
        frames = self.frames(side)
        umpire = Umpire(frames[frame], self._umpire.record(), self._umpire.table)
        del umpire.log[: frames[frame - 1].logged if frame else 0]
        return views.view(self._setup, umpire, side, (), 0)
