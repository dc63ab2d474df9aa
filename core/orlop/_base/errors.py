"""Errors that say where the fault is, what is wrong and what to do next."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PurePath

from attrs import field, frozen

_LONGEST_QUOTE = 160


@frozen
class Source:
    """The text of a file. Paths in it start from `folder`; with no folder it may name none."""

    name: str
    text: str = field(repr=False)
    folder: Path | None = field(default=None, eq=False, repr=False)
    suffix: str = ""
    """For text that is set inside another file: the ending that a file of its own would have."""

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.text.split("\n"))


@frozen
class Location:
    """A stretch of one line of a source. Lines and columns count from 1."""

    source: Source
    line: int
    column: int = 1
    width: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    @property
    def in_words(self) -> str:
        """Where it is in its file, as a person would say."""
        return f"line {self.line}"

    @cached_property
    def brief(self) -> str:
        """The file's own name and the line, as a log cites it."""
        return f"{PurePath(self.source.name).name}:{self.line}"

    def quote(self) -> str:
        """The line, with this stretch underlined."""
        lines = self.source.rows
        if self.line > len(lines) or not lines[self.line - 1].strip():
            return ""
        skipped = max(0, self.column - _LONGEST_QUOTE // 2)
        text = lines[self.line - 1][skipped : skipped + _LONGEST_QUOTE].rstrip()
        shown = "".join(letter if letter.isprintable() else " " for letter in text)
        indent = self.column - 1 - skipped
        return f"{shown}\n{' ' * indent}{'^' * max(1, min(self.width, len(shown) - indent))}"


class OrlopError(Exception):
    """Anything that a user can get wrong. It leaves the game as it was.

    Its `message` suits any front end. `for_commands` is the same with advice on what to type, and
    only the command line shows that.
    """

    def __init__(
        self, message: str, where: Location | None = None, *, for_commands: str = ""
    ) -> None:
        super().__init__(message, where)
        self.message = message
        self.where = where
        self.for_commands = for_commands or message

    def __str__(self) -> str:
        return self._located(self.message)

    def at_command_line(self) -> str:
        """All of it, as the command line prints it."""
        return self._located(self.for_commands)

    def _located(self, message: str) -> str:
        if self.where is None:
            return message
        return f"{self.where}: {message}\n{self.where.quote()}".rstrip()


class InputError(OrlopError):
    """A file, an id or a setting that cannot be read."""


class IllegalDecision(OrlopError):
    """An answer that the rules do not allow."""


class RuleError(OrlopError):
    """Rules that clash, or one that goes wrong in play."""


class Faults(InputError):
    """Several faults found in one reading."""

    def __init__(self, faults: Sequence[OrlopError]) -> None:
        super().__init__(faults[0].message, faults[0].where)
        self.args = (faults,)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def at_command_line(self) -> str:
        return "\n".join(fault.at_command_line() for fault in self.faults)


class Collector:
    """Gathers the faults of several `with` blocks, to report them together."""

    def __init__(self) -> None:
        self.faults: list[OrlopError] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, OrlopError):
            self.faults += error.faults if isinstance(error, Faults) else [error]
        return isinstance(error, OrlopError)

    def report(self) -> None:
        distinct = list({str(fault): fault for fault in self.faults}.values())
        if distinct:
            raise distinct[0] if len(distinct) == 1 else Faults(distinct)


def listing(words: Iterable[object], conjunction: str = "and") -> str:
    """Words as a person would list them: `a, b and c`."""
    texts = [str(word) for word in words]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}"


def suggest(typed: object, known: Iterable[object], *, or_list: bool = True) -> str:
    """A sentence to end a message with: the nearest known name, or else the choices."""
    from difflib import get_close_matches

    names = {str(name).casefold(): str(name) for name in known}
    word = str(typed).casefold()[:80]
    nearest = [name for name in get_close_matches(word, names) if _may_be_meant(word, name)]
    if nearest and not str(typed).isdigit():
        return f" Did you mean '{names[nearest[0]]}'?"
    if not (names and or_list):
        return ""
    if len(names) <= 20:
        return f" Choose from {listing(names.values(), 'or')}."
    return f" The choices include {listing(list(names.values())[:10])}."


def _may_be_meant(typed: str, name: str) -> bool:
    """Short words share letters by chance, as `rate` and `at` do, so a loose match needs more."""
    from difflib import SequenceMatcher

    return (
        SequenceMatcher(None, name, typed).ratio() >= 0.7
        or typed[:1] == name[:1]
        or (len(typed) == len(name) and (typed[1:] == name[1:] or sorted(typed) == sorted(name)))
        or not set(re.split(r"[\W_]", typed)).isdisjoint(re.split(r"[\W_]", name))
    )


@contextmanager
def refusing(message: str) -> Iterator[None]:
    """Turn an unexpected exception in the block into an `InputError` with this message.

    Use it only where bad input is the one possible cause.
    """
    try:
        yield
    except OrlopError:
        raise
    except Exception as error:
        raise InputError(message) from error


class RuleFault(Exception):
    """A rule has done something that it must not.

    The message completes a sentence that begins with the rule's name: `divides by zero`.
    """
