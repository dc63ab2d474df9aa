"""Finding the checker's lines and columns in the text as its author typed it.

The checker reads that text with its tabs expanded, its accents composed and its invisible spaces
removed. An editor's underline, and a comment that is written back, belong to the original.
"""

import re
from bisect import bisect_right

from orlop._base import END_OF_FILE, LINE_BREAK, plain_text


class AsTyped:
    """Rows and columns are the checker's, and count from 0. An offset is an index into the text."""

    def __init__(self, text: str) -> None:
        self.rows = LINE_BREAK.split(text.removesuffix(END_OF_FILE))
        self._starts = [0, *(found.end() for found in LINE_BREAK.finditer(text))]

    def place(self, offset: int) -> tuple[int, int]:
        """The row and column of an offset."""
        row = bisect_right(self._starts, offset) - 1
        return row, self._column(row, offset - self._starts[row])

    def offsets(self, row: int, start: int, end: int) -> tuple[int, int]:
        """Where the stretch between two columns starts and ends."""
        row = min(row, len(self.rows) - 1)
        first, last = self._indices(row, start, end)
        return self._starts[row] + first, self._starts[row] + last

    def rest(self, row: int, start: int) -> str:
        """A row from a column on, exactly."""
        return self.rows[row][self._index(row, start) :]

    def without_tabs(self, row: int, start: int, end: int) -> str:
        """A stretch that will read the same wherever it is moved to, as a tab would not."""
        first, last = self._indices(row, start, end)

        def spaces(tab: re.Match[str]) -> str:
            left, right = (self._column(row, first + index) for index in tab.span())
            return " " * (right - left)

        return re.sub(r"\t+", spaces, self.rows[row][first:last])

    def _indices(self, row: int, start: int, end: int) -> tuple[int, int]:
        first, last = self._index(row, start), self._index(row, end)
        while last > first and not plain_text(self.rows[row][last - 1]):
            last -= 1
        return first, last

    def _index(self, row: int, column: int) -> int:
        """The last index at a column, which is past any accents and invisible spaces."""
        indices = range(len(self.rows[row]) + 1)
        return bisect_right(indices, max(column, 0), key=lambda end: self._column(row, end)) - 1

    def _column(self, row: int, index: int) -> int:
        return len(plain_text(self.rows[row][:index]))
