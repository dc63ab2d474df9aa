"""A scenario and its rules as they were asked for, so that a command can ask for them again."""

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import Factory, evolve, field, frozen

import orlop
from orlop import Setup, Source
from orlop._formats import File
from orlop._registry import installed


def several(given: Any) -> tuple[Any, ...]:
    """One file or id may stand for a list of them, as in `orlop.prepare`."""
    return (
        (given,) if given and isinstance(given, str | os.PathLike | Source) else tuple(given or ())
    )


@frozen
class Recipe:
    """The arguments of `orlop.prepare`."""

    scenario: File
    rules: tuple[File, ...] = field(default=(), converter=several)
    without: tuple[str, ...] = field(default=(), converter=several)
    params: Mapping[str, object] = Factory(dict)
    tables: tuple[File, ...] = field(default=(), converter=several)

    def prepared(self) -> Setup:
        return orlop.prepare(
            self.scenario,
            rules=self.rules,
            without=self.without,
            params=self.params,
            tables=self.tables,
        )

    def with_setting(self, name: str, value: str) -> "Recipe":
        return evolve(self, params={**self.params, name: value})

    def command(self, name: str, *more: str) -> str:
        """An `orlop` command for it. A file that came as text is called by its name."""
        options = {
            "--pack": installed().packs,
            "--rule": self.rules,
            "--without": self.without,
            "--set": [f"{setting}={value}" for setting, value in self.params.items()],
            "--tables": self.tables,
        }
        words = ["orlop", name, file_name(self.scenario)]
        for option, values in options.items():
            words += [word for value in values for word in (option, file_name(value))]
        return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*words, *more])


def file_name(file: File) -> str:
    return file.name if isinstance(file, Source) else os.fspath(file)


def seat_arguments(players: Mapping[str, str]) -> Sequence[str]:
    if len(names := set(players.values())) == 1:
        return ["--players", *names]
    return [word for side, name in players.items() for word in ("--seat", f"{side}={name}")]
