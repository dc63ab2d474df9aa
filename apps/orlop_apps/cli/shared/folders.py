"""The FILES argument of the commands that also take folders."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from orlop._base import files_in, is_pack
from orlop._registry import installed

files_argument = click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))


def in_folders(paths: Iterable[Path], *endings: str) -> Iterator[Path]:
    """The paths, with each folder or pack replaced by its files that have one of these endings."""
    for path in paths:
        if path.is_dir():
            found = (each for each in path.rglob("*") if each.name.endswith(endings))
            yield from sorted(each for each in found if not _is_hidden(each.relative_to(path)))
        elif is_pack(path):
            yield from sorted(each for each in files_in(path) if each.name.endswith(endings))
        else:
            yield path


@contextmanager
def offering(packs: Iterable[Path]) -> Iterator[None]:
    """Have the installed registry offer these packs' rules and scenarios for a while."""
    registry = installed()
    before, registry.packs = registry.packs, [*registry.packs, *packs]
    try:
        yield
    finally:
        registry.packs = before


def _is_hidden(path: Path) -> bool:
    """`~$` starts the lock file that Excel keeps beside an open workbook."""
    return any(part.startswith((".", "~$")) for part in path.parts)
