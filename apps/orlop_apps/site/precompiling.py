"""Starting the table once under Node, so that no visitor has to wait while Python compiles it.

That also shows that it starts, and which of the libraries' modules it imports.
"""

import json
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from orlop_apps.site import archives, fetching
from orlop_apps.site.fetching import PYTHON, Files, Report

_HERE = Path(__file__).parent
_STARTER = _HERE / "web" / "site" / "python.js"
_STANDARD = f"lib/python{PYTHON}/"
_INSTALLED = f"{_STANDARD}site-packages/"
_BUILDS_KEPT = 4

_BYTECODE = re.compile(r"(.*)__pycache__/([^/]+)\.cpython-\d+\.pyc")
_NEVER_READ = re.compile(r".*(\.pyi|\.c|/py\.typed|\.dist-info/(RECORD|WHEEL|sboms/.*))")
_UNLESS_IMPORTED = (
    *(f"{_INSTALLED}{name}/" for name in ("pygments/lexers", "pygments/styles", "pydantic/v1")),
    *(f"{_STANDARD}{name}" for name in ("_pyrepl/", "unittest/", "wsgiref/", "xmlrpc/", "pydoc")),
)


class Precompiled(NamedTuple):
    archive: bytes
    """All of the Python that a site runs."""
    problems: list[str]
    """The plugins that did not work."""


def precompiled(pyodide: Path, libraries: Files, own: Files, report: Report) -> Precompiled:
    standard = fetching.unzipped(pyodide / "python_stdlib.zip")
    sources = {_STANDARD + name: data for name, data in standard.items()}
    sources |= {_INSTALLED + name: data for name, data in (libraries | own).items()}
    whole = archives.packed(sources, level=0)

    def make(folder: Path) -> None:
        node = fetching.program("node")
        report("Starting the table once, to compile it.")
        (work := folder / "work").mkdir()
        (work / "sources.bin").write_bytes(whole)
        shutil.copytree(pyodide, work / "pyodide")
        shutil.copy(_STARTER, work)
        shutil.copy(_HERE / "precompile.js", work)
        (work / "package.json").write_text('{"type": "module"}', "utf-8")
        (work / "pyodide" / "python_stdlib.zip").write_bytes(EMPTY_ZIP)
        fetching.run("The table did not start under Pyodide", work, node, "precompile.js")
        left = archives.unpacked((work / "left.bin").read_bytes())
        (folder / "problems.json").write_bytes(left.pop("problems.json"))
        (folder / "python.bin").write_bytes(archives.packed(_trimmed(sources, left, own)))
        shutil.rmtree(work)

    name = fetching.fingerprint(whole + _STARTER.read_bytes())
    folder = fetching.cached(f"python-{name}", make)
    _forget_old_builds()
    problems = json.loads((folder / "problems.json").read_bytes())
    return Precompiled((folder / "python.bin").read_bytes(), problems)


EMPTY_ZIP = b"PK\x05\x06" + bytes(18)
"""Pyodide wants its standard library as a zip. Ours is in the archive, with its bytecode."""


def _trimmed(sources: Files, left: Files, own: Files) -> Files:
    """An imported module goes as bytecode. Any other goes as text, in case it is wanted later."""
    files = {
        name: data
        for name, data in sources.items()
        if not (name.startswith(_UNLESS_IMPORTED) or _NEVER_READ.fullmatch(name))
    }
    for name, data in left.items():
        if not (found := _BYTECODE.fullmatch(name)):
            files[name] = data
        elif _keeps_its_text(source := f"{found[1]}{found[2]}.py", own):
            files[name] = _unchecked(data)
        else:
            files.pop(source, None)
            files[f"{source}c"] = data[:8] + bytes(8) + data[16:]
    return files


def _keeps_its_text(source: str, own: Files) -> bool:
    """Pydantic reads the routes' descriptions from Orlop's, and AnyIO reads its own imports."""
    name = source.removeprefix(_INSTALLED)
    return name in own or (name.startswith("anyio/") and name.endswith("/__init__.py"))


def _unchecked(bytecode: bytes) -> bytes:
    """With the header that tells Python not to compare it with its source's date (PEP 552)."""
    return bytecode[:4] + (1).to_bytes(4, "little") + bytes(8) + bytecode[16:]


def _forget_old_builds() -> None:
    builds = sorted(fetching.cache_folder().glob("python-*"), key=lambda each: each.stat().st_mtime)
    for folder in builds[:-_BUILDS_KEPT]:
        shutil.rmtree(folder, ignore_errors=True)
