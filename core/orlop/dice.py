"""Dice from named streams, so that one roll never disturbs another."""

import struct
from collections.abc import Mapping
from hashlib import shake_128
from typing import Protocol

GAME_DICE = "game"
"""The owner of the dice that belong to no unit."""

_BLOCK = 42  # One round of SHAKE-128 gives 168 bytes.
_unpack_block = struct.Struct(f"<{_BLOCK}I").unpack


class Dice(Protocol):
    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]: ...


class Streams:
    """Seeded dice. The nth die of a stream depends only on the seed, the stream's name and n.

    The position of every stream is a counter in `drawn`, which is all there is to copy or save.
    SHAKE-128 gives the same dice on every machine and Python version.
    """

    __slots__ = ("_blocks", "drawn", "seed")

    def __init__(self, seed: str, drawn: Mapping[str, int]) -> None:
        self.seed = seed
        self.drawn = dict(drawn)
        self._blocks: dict[str, tuple[int, list[int]]] = {}

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]:
        stream = f"{purpose}@{owner}"
        start = self.drawn.get(stream, 0)
        self.drawn[stream] = end = start + count
        if stream not in self._blocks:
            self._blocks[stream] = start - start % _BLOCK, []
        first, words = self._blocks[stream]
        while first + len(words) < end:
            name = f"{self.seed}\n{stream}\n{(first + len(words)) // _BLOCK}"
            words += _unpack_block(shake_128(name.encode()).digest(4 * _BLOCK))
        return [(word * sides >> 32) + 1 for word in words[start - first : end - first]]
