"""The positions that a game has been through, for stepping through a replay."""

from itertools import pairwise

from attrs import evolve

from orlop._engine import Record, Snapshot, Umpire, View, from_the_start, known_to, run, view_of
from orlop._formats import Setup


class History:
    """A game played again from its start, with a frame for each step that wrote to the log."""

    def __init__(self, setup: Setup, now: Umpire) -> None:
        mode = evolve(now.mode, players={}, standing={})
        record = Record(dict(now.answers), corrections=now.corrections)
        umpire = from_the_start(setup.opening, record, mode)
        self._snapshots = [umpire.snapshot]

        def keep() -> None:
            if umpire.snapshot.logged > self._snapshots[-1].logged or umpire.board.result:
                self._snapshots.append(umpire.snapshot)

        run(umpire, keep)
        self._umpire = umpire
        self.faithful = not umpire.unfit_answers
        """False if it stops short, because the rules have changed since the game was played."""

    def frames(self, side: str | None) -> list[Snapshot]:
        """The frames that a side may see.

        A step that told it nothing is left out, since even the number of frames could give a secret
        away.
        """
        return self._snapshots[:1] + [
            after
            for before, after in pairwise(self._snapshots)
            if after.board.result
            or known_to(self._umpire, side, slice(before.logged, after.logged))
        ]

    def view(self, frame: int, side: str | None) -> View:
        """What a side knew then. The log holds only that frame's entries."""
        frames = self.frames(side)
        umpire = Umpire(frames[frame], self._umpire.record(), self._umpire.mode)
        del umpire.log[: frames[frame - 1].logged if frame else 0]
        return view_of(umpire, side, (), 0)
