"""Dice from named streams, so that one roll never disturbs another.

A stream is the series of dice that one owner, a unit or the game, rolls for one purpose.
"""

import sys
from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import shake_128
from typing import Protocol

from orlop._base import InputError

GAME_DICE = "game"
"""The owner of the dice that belong to no unit."""

_BLOCK = 42  # One round of SHAKE-128 gives 168 bytes.
_WORDS = 2**32
_GOLDEN_SHARE = 0x9E3779B9  # Of `_WORDS`. Its multiples never bunch.


class Dice(Protocol):
    """Anything that can roll dice."""

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> Sequence[int]:
        """The faces of `count` dice, each from 1 to `sides`. The owner is a unit's id or `game`."""


class Streams:
    """Seeded dice. The nth die of a stream depends only on the seed, the stream's name and n.

    The position of every stream is a counter in `drawn`, which is all there is to copy or save.
    SHAKE-128 gives the same dice on every machine and Python version.
    """

    __slots__ = ("_made", "_waiting", "seed")

    def __init__(self, seed: str, drawn: Mapping[str, int]) -> None:
        self.seed = seed
        self._made = dict(drawn)
        self._waiting: dict[tuple[str, str], array[int]] = {}
        """For each stream, the random words that are made but not yet drawn, last first."""

    @property
    def drawn(self) -> dict[str, int]:
        drawn = self._made.copy()
        for (owner, purpose), words in self._waiting.items():
            drawn[f"{purpose}@{owner}"] -= len(words)
        return drawn

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]:
        words = self._waiting.get((owner, purpose))
        if words is None or len(words) < count:
            words = self._make(owner, purpose, count)
        faces = []
        while count:
            count -= 1
            faces.append((words.pop() * sides >> 32) + 1)
        return faces

    def below(self, owner: str, purpose: str, limit: int) -> int:
        """One die, with its faces counted from 0."""
        words = self._waiting.get((owner, purpose)) or self._make(owner, purpose, 1)
        return words.pop() * limit >> 32

    def _make(self, owner: str, purpose: str, count: int) -> "array[int]":
        stream = f"{purpose}@{owner}"
        words = self._waiting.get((owner, purpose))
        made = self._made.get(stream, 0)
        while words is None or len(words) < count:
            block, used = divmod(made, _BLOCK)
            fresh = _block_of_words(self.seed, stream, block)[: _BLOCK - used]
            words = fresh + words if words else fresh
            made += _BLOCK - used
        self._made[stream], self._waiting[owner, purpose] = made, words
        return words


@lru_cache(maxsize=512)  # Each of a person's decisions starts the streams afresh, in mid-block.
def _block_of_words(seed: str, stream: str, block: int) -> "array[int]":
    """Last first."""
    words = array("I", shake_128(f"{seed}\n{stream}\n{block}".encode()).digest(4 * _BLOCK))
    if sys.byteorder == "big":
        words.byteswap()
    words.reverse()
    return words


class ShiftedStreams(Streams):
    """A seed's dice, each turned on by a share of its faces that depends on `place`.

    Every place gives fair dice. Over places 0, 1, 2 and so on, each die is spread evenly over its
    faces, so that an average of a few games is far steadier than with unrelated seeds.
    """

    __slots__ = ("_shift",)

    def __init__(self, seed: str, place: int) -> None:
        super().__init__(seed, {})
        self._shift = place * _GOLDEN_SHARE

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]:
        words = super().roll(owner, purpose, _WORDS, count)
        return [((word + self._shift) % _WORDS * sides >> 32) + 1 for word in words]


class SuppliedRolls:
    """The faces shown so far by dice that an embedding program supplied, by stream.

    They are kept so that a step which is run again gets the same rolls.
    """

    def __init__(self, source: Dice | None, faces: Mapping[str, Sequence[int]]) -> None:
        self.source = source
        self.faces = {stream: list(shown) for stream, shown in faces.items()}


class SuppliedDice:
    """Repeats the rolls that were supplied before, and then asks their source for more.

    With no source, further rolls come from the seed.
    """

    def __init__(self, supplied_rolls: SuppliedRolls, streams: Streams) -> None:
        self._rolls = supplied_rolls
        self._streams = streams

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]:
        kind = f"{purpose} d{sides}"
        start = self._streams.drawn.get(f"{kind}@{owner}", 0)
        seeded = self._streams.roll(owner, kind, sides, count)
        faces = self._rolls.faces.setdefault(f"{kind}@{owner}", [])
        if (wanted := start + count - len(faces)) > 0:
            source = self._rolls.source
            fresh = source.roll(owner, purpose, sides, wanted) if source else seeded[-wanted:]
            shown = list(fresh) if isinstance(fresh, Iterable) else []
            if len(shown) != wanted or not all(face in range(1, sides + 1) for face in shown):
                raise InputError(f"Your dice gave {fresh} for {wanted}d{sides}.")
            faces += map(int, shown)
        return faces[start : start + count]
