"""Putting a site's files in a folder, and touching nothing there that is not the site's."""

import json
import tempfile
from contextlib import suppress
from pathlib import Path

from orlop import InputError
from orlop_apps.site.fetching import Files

LISTING = "orlop-site.json"
"""It marks the folder as a site, and names the files that the next build may replace."""


def check_place(folder: Path) -> None:
    """Hidden files, such as a repository's, do not count."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"'{folder}' is a file. Name a folder for the site.")
    in_use = folder.exists() and any(each.name[0] != "." for each in folder.iterdir())
    if in_use and not _listed(folder):
        raise InputError(
            f"'{folder}' has files in it, and is not an Orlop site. Name a new folder."
        )


def write(folder: Path, files: Files) -> None:
    """Everything is written aside first, so that a failure leaves the folder as it was."""
    folder = folder.resolve()
    before = _listed(folder)
    for name in files.keys() - before:
        if (folder / name).exists():
            raise InputError(f"'{folder / name}' is in the way of one of the site's files.")
    files = files | {LISTING: json.dumps({"files": sorted(files)}, indent=2).encode()}
    folder.parent.mkdir(parents=True, exist_ok=True)
    is_new = not folder.exists()
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent if is_new else folder) as aside:
        staged = Path(aside, "site")
        for name, data in files.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(data)
        if is_new:
            staged.rename(folder)
            return
        # If the moves are cut short, the next build must still know all of these as its own.
        (both := Path(aside, LISTING)).write_text(json.dumps({"files": [*before, *files]}), "utf-8")
        both.replace(folder / LISTING)
        for name in before - files.keys():
            _remove(folder, folder / name)
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).replace(folder / name)


def _listed(folder: Path) -> set[str]:
    """The files of the site that is there, if one is."""
    try:
        names = json.loads((folder / LISTING).read_bytes())["files"]
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def _remove(folder: Path, path: Path) -> None:
    """With any folders that this leaves empty."""
    path.unlink(missing_ok=True)
    with suppress(OSError):
        while (path := path.parent) != folder:
            path.rmdir()
