"""This commit and the last release, each in a child process that calls functions on request."""

import argparse
import io
import os
import pickle
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ParamSpec, TypeVar

import orlop

P = ParamSpec("P")
T = TypeVar("T")

RELEASE = "008659e"
ROOT = Path(__file__).resolve().parents[1]
SOURCES = ("core", "dsl", "rulesets", "plugins", "apps")


class Commit:
    """A process that imports Orlop from one folder. Use it in a `with` statement."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        path = os.pathsep.join(str(folder / source) for source in SOURCES)
        self._process = subprocess.Popen(
            [sys.executable, __file__, str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": path},
        )

    def __enter__(self) -> "Commit":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def call(self, function: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
        """Run a function there. It must be one that the process can import by name."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        pickle.dump((function, arguments, keywords), requests)
        requests.flush()
        try:
            reply: T = pickle.load(replies)
        except EOFError:
            raise SystemExit(f"{function.__name__} failed in {self.folder}.") from None
        return reply


def add_release_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--release",
        type=_sources,
        metavar="FOLDER",
        help=f"a folder that holds commit {RELEASE} (default: take it from git)",
    )


@contextmanager
def release(folder: Path | None) -> Iterator[Commit]:
    """The release, from a folder that holds it or else from the repository's history."""
    with TemporaryDirectory() as scratch, Commit(folder or _unpacked(Path(scratch))) as commit:
        yield commit


def _sources(name: str) -> Path:
    if not Path(name, "core", "orlop").is_dir():
        raise argparse.ArgumentTypeError(f"'{name}' does not hold Orlop's sources")
    return Path(name).resolve()


def _unpacked(folder: Path) -> Path:
    git = subprocess.run(["git", "archive", RELEASE, *SOURCES], cwd=ROOT, stdout=subprocess.PIPE)
    if git.returncode:
        raise SystemExit(f"Git has no commit {RELEASE} here. Give its folder with --release.")
    with tarfile.open(fileobj=io.BytesIO(git.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder.resolve()


def _serve(folder: str) -> None:
    if not Path(orlop.__file__).is_relative_to(folder):
        raise SystemExit(f"Orlop came from {orlop.__file__}, and not from {folder}.")
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # A stray print would spoil a reply.
    while requests.peek(1):
        request: tuple[Callable[..., Any], Any, Any] = pickle.load(requests)
        function, arguments, keywords = request
        pickle.dump(function(*arguments, **keywords), replies)
        replies.flush()


if __name__ == "__main__":
    _serve(sys.argv[1])
