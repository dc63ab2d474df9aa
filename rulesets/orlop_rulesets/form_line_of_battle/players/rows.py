"""Arithmetic on long rows of small numbers, a byte to each.

A row is read as one huge integer, so that a single operation of Python's works on all of its
numbers at once. That is some fifty times quicker than a loop.
"""

from collections.abc import Callable, Iterable


def as_integer(row: bytes) -> int:
    return int.from_bytes(row, "little")


def table_of(function: Callable[[int], float], most: int = 255) -> bytes:
    """For `bytes.translate`: a function of each byte, rounded and kept from 0 to `most`."""
    return bytes(min(max(round(function(byte)), 0), most) for byte in range(256))


def added(*rows: bytes) -> bytes:
    """Their sums, place by place. None may pass 255."""
    return sum(map(as_integer, rows)).to_bytes(len(rows[0]), "little")


def masked(row: bytes, mask: bytes) -> bytes:
    """The row where the mask has 255, and 0 where it has 0."""
    return (as_integer(row) & as_integer(mask)).to_bytes(len(row), "little")


def top_bits(length: int) -> int:
    return as_integer(b"\x80" * length)


def greatest(rows: Iterable[int], tops: int) -> int:
    """The greatest in each place, of rows `as_integer` whose numbers are under 128.

    `tops` is `top_bits` for the longest of them.
    """
    best, *others = rows
    for row in others:
        # With 128 added first, no place borrows from the next, and its top bit tells who leads.
        lead = (row | tops) - best
        leads = lead & tops
        best += lead & (leads - (leads >> 7))
    return best
