"""Packs: zip archives of rules, scenarios and tables, which are read like folders.

The path `club.orlop/night.rules` means that file in that pack. Nothing is ever unpacked to disk.
"""

import io
import os
import zipfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path, PurePosixPath

from orlop._base.errors import InputError, Location
from orlop._base.limits import LARGEST_FILE, LARGEST_PACK, MOST_FILES_IN_A_PACK

PACK_SUFFIX = ".orlop"
PACKED_KINDS = (".rules", ".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".md", ".txt")


def is_pack(path: Path) -> bool:
    return path.suffix.lower() in (PACK_SUFFIX, ".zip") and os.path.isfile(path)  # noqa: PTH113


def pack_holding(path: Path) -> Path | None:
    """The pack that a path is, or leads into."""
    return next(filter(is_pack, (path, *path.parents)), None)


def files_in(pack: Path) -> dict[Path, bytes]:
    """A pack's files, by their paths through it."""
    try:
        status = pack.stat()
        members = _read(pack, pack.resolve(), status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise InputError(f"Cannot read '{pack}': {error.strerror}.") from None
    return {pack / name: data for name, data in members.items()}


def checked_pack(name: str | os.PathLike[str]) -> Path:
    if not os.path.exists(pack := Path(name)):  # noqa: PTH110
        raise InputError(f"There is no file called '{name}'.")
    if not is_pack(pack):
        raise InputError(f"'{name}' is not a pack. One is a file whose name ends in {PACK_SUFFIX}.")
    files_in(pack)
    return pack


def named_from(folder: Path, name: str, where: Location | None) -> Path:
    """The file that a file in this folder names. One in a pack can name nothing outside it."""
    if (pack := pack_holding(folder)) is None:
        return folder / name
    inside = os.path.normpath(folder.relative_to(pack) / name)
    if not _stays_inside(Path(inside).as_posix()):
        raise InputError(f"A pack can name only its own files, and '{name}' is outside it.", where)
    return pack / inside


def packed(files: Mapping[str, bytes], name: str) -> bytes:
    """An archive of these files. The same files always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for member, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(member), data, zipfile.ZIP_DEFLATED)
        _check_listing(archive.infolist(), name)
    return buffer.getvalue()


@lru_cache(maxsize=8)
def _read(pack: Path, real: Path, modified: int, size: int) -> dict[str, bytes]:
    """All but `pack` are there to tell when the file has changed."""
    if size > LARGEST_PACK:
        raise InputError(f"'{pack}' is larger than the limit of {LARGEST_PACK:,} bytes.")
    try:
        with zipfile.ZipFile(pack) as archive:
            members = [each for each in archive.infolist() if not _is_litter(each)]
            _check_listing(members, str(pack))
            # A member is read only as far as the size that it claims, whatever it would inflate to.
            return {each.filename: archive.open(each).read(each.file_size) for each in members}
    except InputError:
        raise
    except Exception:  # zipfile and its codecs raise many kinds.
        raise InputError(f"'{pack}' is not a pack, or is damaged.") from None


def _is_litter(member: zipfile.ZipInfo) -> bool:
    """Folders, and what a Mac adds when it makes a zip."""
    return (
        member.is_dir()
        or member.filename.startswith("__MACOSX/")
        or member.filename.endswith(".DS_Store")
    )


def _check_listing(members: list[zipfile.ZipInfo], pack: str) -> None:
    if len(members) > MOST_FILES_IN_A_PACK:
        raise InputError(f"'{pack}' has more than the limit of {MOST_FILES_IN_A_PACK} files.")
    if sum(member.file_size for member in members) > LARGEST_PACK:
        raise InputError(f"'{pack}' holds more than the limit of {LARGEST_PACK:,} bytes.")
    seen: set[str] = set()
    for member in members:
        if fault := _fault_of(member, seen):
            raise InputError(f"'{pack}' holds {member.filename!r}, which {fault}.")
        seen.add(member.filename)


def _fault_of(member: zipfile.ZipInfo, seen: set[str]) -> str | None:
    name = member.filename
    if not _stays_inside(name) or PurePosixPath(name).as_posix() != name:
        return "is not a plain path inside it"
    if not name.lower().endswith(PACKED_KINDS):
        return "is not a rule, a scenario, a table or a note"
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed in an unusual way"
    if member.file_size > LARGEST_FILE:
        return f"is larger than the limit of {LARGEST_FILE:,} bytes"
    return "is there twice" if name in seen else None


def _stays_inside(name: str) -> bool:
    path = PurePosixPath(name)
    plain = name.isprintable() and not {"\\", ":"} & set(name)
    return plain and not path.is_absolute() and ".." not in path.parts
