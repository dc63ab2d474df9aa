"""The packs and the files of figures that a table offers.

The database keeps those that were uploaded. Each has a temporary copy on disk while the table runs,
so that a pack is offered just as one that the table was started with.
"""

import re
import shutil
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from orlop import InputError, OrlopError, Registry
from orlop._base import (
    LARGEST_FILE,
    LARGEST_PACK,
    PACK_SUFFIX,
    SPREADSHEETS,
    Faults,
    files_in,
    is_pack,
    packed,
    read_bytes,
)
from orlop._rules import Library
from orlop_apps.checking.figures import holds_tables
from orlop_apps.checking.files import case_outcomes, faults_in, with_packs
from orlop_apps.table.errors import NotFound, Stale
from orlop_apps.table.file_contents import figures_contents, located, pack_contents
from orlop_apps.table.payloads.common import Fault
from orlop_apps.table.payloads.packs import Contents
from orlop_apps.table.store import Store

_PACKS = (PACK_SUFFIX, ".zip")
_FIGURES = (*SPREADSHEETS, ".yaml", ".yml")
_PLAIN_NAME = re.compile(r'[^./\\:*?"<>|][^/\\:*?"<>|]*')


class FaultyFile(Exception):
    """A file that is refused, with all that is wrong with it."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


class Uploads:
    """Keeps a registry's `packs` to those that it began with, and the sound ones uploaded."""

    def __init__(self, store: Store, registry: Registry) -> None:
        self._store, self._registry = store, registry
        self._lock = threading.Lock()
        self._built_in = list(registry.packs)
        self._paths: dict[str, Path] = {}
        """The copies of the uploads that are on offer."""
        self._contents: dict[str, Contents] = {}
        for name, data in store.uploads().items():
            try:
                self._offer(*self._checked(name, data, in_full=False))
            except FaultyFile as refusal:  # It may need a plugin that has gone.
                self._contents[name] = Contents(
                    name=name, is_pack=_names_a_pack(name), stored=True, faults=refusal.faults
                )

    def listed(self) -> list[Contents]:
        """The packs that the table was started with, and then the uploads by name."""
        with self._lock:
            uploaded = [self._contents[name] for name in sorted(self._contents)]
            return [*self._built_in_contents, *uploaded]

    def add(self, name: str, data: bytes, replace: bool) -> Contents:
        """Keep a file and offer it. One with a fault changes nothing."""
        with self._lock:
            if any(pack.name == name for pack in self._built_in):
                raise InputError(
                    f"The table was started with a pack called '{name}'. Rename yours."
                )
            if name in self._contents and not replace:
                raise Stale(f"There is already a file called '{name}' at this table.")
            path, contents = self._checked(name, data, in_full=True)
            self._store.save_upload(name, data)
            self._offer(path, contents)
            return contents

    def remove(self, name: str) -> None:
        """Its copy stays until the table stops, as a request may be reading it."""
        with self._lock:
            if name not in self._contents:
                raise NotFound(f"No file called '{name}' has been uploaded.")
            self._store.delete_upload(name)
            del self._contents[name]
            self._paths.pop(name, None)
            self._registry.packs = self._packs()

    def data(self, name: str) -> bytes:
        """The bytes of an upload, of a pack that the table began with, or of figures in either."""
        if name in self._contents:
            return self._store.uploads()[name]
        for pack in self._packs():
            if name == pack.name:
                return read_bytes(pack, LARGEST_PACK)
            inside = pack.parent / name
            if name.startswith(f"{pack.name}/") and inside in files_in(pack):
                return files_in(pack)[inside]
        raise NotFound(f"There is no file called '{name}' at this table.")

    def new_pack(self, name: str, files: Mapping[str, bytes]) -> bytes:
        """A pack of these files, which must be sound, need no other pack, and pass their cases."""
        archive = packed(files, name)
        with self._copy_of(name, archive) as path:
            alone = with_packs(self._registry, [])
            _refuse(faults_in([path], alone).faults)
            _refuse([fault for each in case_outcomes(path, alone) for fault in each.faults])
        shutil.rmtree(path.parent)
        return archive

    @cached_property
    def _built_in_contents(self) -> list[Contents]:
        """These packs are offered whatever is wrong with them, so a fault is only a warning."""
        found = []
        for pack in self._built_in:
            try:
                found.append(pack_contents(pack, self._registry, stored=False))
            except OrlopError as error:
                doubts = [located(error, pack.parent)]
                found.append(Contents(name=pack.name, is_pack=True, stored=False, warnings=doubts))
        return found

    def _packs(self, without: str = "") -> list[Path]:
        uploaded = (self._paths[name] for name in sorted(self._paths) if name != without)
        return [*self._built_in, *filter(is_pack, uploaded)]

    def _offer(self, path: Path, contents: Contents) -> None:
        self._paths[path.name], self._contents[path.name] = path, contents
        self._registry.packs = self._packs()

    def _checked(self, name: str, data: bytes, in_full: bool) -> tuple[Path, Contents]:
        """Unless `in_full`, a pack is checked only for what would stop other games starting."""
        with self._copy_of(name, data) as path:
            if not is_pack(path):
                if not holds_tables(path):
                    raise InputError(f"'{name}' holds no figures. A scenario goes in a pack.")
                return path, figures_contents(path, self._registry)
            warnings: list[OrlopError] = []
            if in_full:
                faults, warnings, _ = faults_in([path], with_packs(self._registry, []))
                _refuse(faults)
            trial = with_packs(self._registry, [*self._packs(without=name), path])
            for ruleset in trial.working_rulesets():
                Library(trial, ruleset)  # Two packs may each have a rule with one id.
            contents = pack_contents(path, trial, stored=True)
            contents.warnings = [located(each, path.parent) for each in warnings]
            return path, contents

    @contextmanager
    def _copy_of(self, name: str, data: bytes) -> Iterator[Path]:
        """A copy on disk. An error in the block deletes it, and becomes a `FaultyFile`."""
        folder = self._store.scratch_folder()
        try:
            yield _written(folder, name, data)
        except OrlopError as error:
            shutil.rmtree(folder)
            folders = [folder, *(path.parent for path in self._paths.values())]
            errors = error.faults if isinstance(error, Faults) else [error]
            raise FaultyFile([located(each, *folders) for each in errors]) from None


def _names_a_pack(name: str) -> bool:
    return name.lower().endswith(_PACKS)


def _written(folder: Path, name: str, data: bytes) -> Path:
    if not name.lower().endswith(_PACKS + _FIGURES):
        raise InputError(
            f"'{name}' is neither a pack ({PACK_SUFFIX}) nor a file of figures (.xlsx, .csv or "
            ".yaml). Rules are written in the workshop."
        )
    if len(data) > (limit := LARGEST_PACK if _names_a_pack(name) else LARGEST_FILE):
        raise InputError(f"'{name}' is larger than the limit of {limit:,} bytes.")
    with suppress(OSError, ValueError):
        if _PLAIN_NAME.fullmatch(name):
            (folder / name).write_bytes(data)
            return folder / name
    raise InputError(f"A file cannot be called '{name}'. Give it a plainer name.")


def _refuse(faults: Sequence[OrlopError]) -> None:
    if faults:
        raise Faults(faults)
