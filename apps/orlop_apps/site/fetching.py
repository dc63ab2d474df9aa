"""Fetching pinned versions of Pyodide and the libraries, with npm and pip, into a cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from orlop import InputError

PYODIDE = "314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PYTHON = "3.14"
"""The version inside Pyodide."""
REQUIREMENTS = Path(__file__).parent / "requirements.txt"

# PyYAML and MarkupSafe have no wheel for the first, but their Linux wheels work without C.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64", "manylinux2014_x86_64")

# Some hosts serve .mjs as plain text, which a browser will not run.
_RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
}

Files = dict[str, bytes]
"""Contents, by paths that have forward slashes."""

Report = Callable[[str], object]
"""Is told what the build is about to do, or has had to leave out."""


def pyodide(report: Report) -> Path:
    """A folder with the files that Pyodide needs to run."""

    def fetch(folder: Path) -> None:
        npm = program("npm")
        report(f"Fetching Pyodide {PYODIDE} with npm.")
        run("npm could not fetch Pyodide", folder, npm, "pack", f"pyodide@{PYODIDE}")
        package = folder / f"pyodide-{PYODIDE}.tgz"
        if hashlib.sha256(package.read_bytes()).hexdigest() != _PYODIDE_SHA256:
            raise InputError(f"What npm fetched is not Pyodide {PYODIDE} as it was published.")
        with tarfile.open(package) as archive:
            for theirs, ours in _RUNTIME.items():
                member = archive.extractfile(f"package/{theirs}")
                assert member
                (folder / ours).write_bytes(member.read())
        package.unlink()

    return cached(f"pyodide-{PYODIDE}", fetch)


def libraries(report: Report) -> Files:
    """The files of every library in `REQUIREMENTS`, as they would be installed."""

    def fetch(folder: Path) -> None:
        if not find_spec("pip"):
            raise InputError("Building a site needs pip. Install it with: python -m ensurepip")
        report("Fetching the Python libraries with pip.")
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += [f"--python-version={PYTHON}", *(f"--platform={each}" for each in _PLATFORMS)]
        run("pip could not fetch the libraries", folder, *command, f"--requirement={REQUIREMENTS}")

    files: Files = {}
    for wheel in cached(f"wheels-{fingerprint(REQUIREMENTS.read_bytes())}", fetch).glob("*.whl"):
        files |= unzipped(wheel)
    return {
        name: data
        for name, data in files.items()
        if not name.endswith(".so") or name.endswith("emscripten.so")
    }


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def cache_folder() -> Path:
    return platformdirs.user_cache_path("orlop") / "site"


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder in the cache. It appears only once it is full, so builds can fail or overlap."""
    if not (folder := cache_folder() / name).is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (filled := Path(scratch, name)).mkdir()
            fill(filled)
            try:
                filled.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    os.utime(folder)
    return folder


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise InputError(
            f"Building a site needs {name}, which is not on the PATH. "
            "Install Node.js 18 or later, with npm, and try again."
        )
    return path


def run(failure: str, folder: Path, *command: str) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if done.returncode:
        last_lines = done.stderr.decode(errors="replace").strip().splitlines()[-15:]
        raise InputError("\n".join([f"{failure}:", *last_lines]))
