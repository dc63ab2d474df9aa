"""The FILES argument of the commands that also take folders."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from orlop._registry import installed

files_argument = click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))


@contextmanager
def offering(packs: Iterable[Path]) -> Iterator[None]:
    """Have the installed registry offer these packs' rules and scenarios for a while."""
    registry = installed()
    before, registry.packs = registry.packs, [*registry.packs, *packs]
    try:
        yield
    finally:
        registry.packs = before
