"""Finding the files in folders and packs."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from orlop._base import files_in, is_pack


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


def _is_hidden(path: Path) -> bool:
    """`~$` starts the lock file that Excel keeps beside an open workbook."""
    return any(part.startswith((".", "~$")) for part in path.parts)
