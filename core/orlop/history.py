"""The positions that a game has been through, for stepping through a replay."""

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
        self._table = evolve(now.table, players={}, standing={})
        record = Record(dict(now.answers), corrections=now.corrections)
        umpire = from_the_start(Umpire(Snapshot(setup.opening), record, self._table))
        self._snapshots = [umpire.snapshot]

        def keep() -> None:
            if umpire.snapshot.logged > self._snapshots[-1].logged or umpire.board.result:
                self._snapshots.append(umpire.snapshot)

        run(umpire, keep)
        self._record = umpire.record()
        self.faithful = not umpire.misfits
        """False if it stops short, because the rules have changed since the game was played."""

    def __len__(self) -> int:
        return len(self._snapshots)

    def view(self, frame: int, side: str | None) -> views.View:
        """What a side knew then. The log holds only that frame's entries."""
        umpire = Umpire(self._snapshots[frame], self._record, self._table)
        del umpire.log[: self._snapshots[frame - 1].logged if frame else 0]
        return views.view(self._setup, umpire, side, (), 0)
