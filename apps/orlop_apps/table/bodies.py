"""The JSON bodies that requests may have. No file name in one is ever opened on the server."""

import base64
import binascii
import json
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from orlop import InputError, Registry, Setup, Source, prepare
from orlop._base import decode, suggest, typed_source
from orlop._rules import figures_from

Id = Annotated[str, StringConstraints(pattern=r"^[\w -]{1,100}$")]
Name = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00-\x1f]*$")]
Seed = Annotated[int, Field(ge=0, le=2**53)]


def _storable(option: Any) -> Any:
    if len(json.dumps(option, ensure_ascii=False, allow_nan=False).encode()) > 500:
        raise ValueError("no option is that long")
    return option


Option = Annotated[Any, AfterValidator(_storable)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)


class File(Body):
    name: Name
    """For messages. A rule file's must end in `.rules`."""
    text: str | None = None
    data: str | None = None
    """Instead of `text`: the file's bytes in base64, in whatever encoding it was saved."""

    @model_validator(mode="after")
    def _has_contents(self) -> "File":
        if (self.text is None) == (self.data is None):
            raise ValueError("give 'text' or 'data'")
        return self

    def contents(self) -> str:
        return decode(self._bytes(), self.name)

    def figures(self) -> Source:
        """As a table file, which may be a spreadsheet."""
        return figures_from(self.name, self._bytes())

    def _bytes(self) -> bytes:
        try:
            return (
                self.text.encode()
                if self.text is not None
                else base64.b64decode(self.data or "", validate=True)
            )
        except (binascii.Error, ValueError):
            raise InputError(f"'{self.name}' did not arrive as text or as base64.") from None

    def source(self) -> Source:
        return typed_source(self.name, self.contents())


class Choices(Body):
    scenario: Name | File
    """A bundled id, or a file."""
    rules: list[Id] = []
    rule_files: list[File] = Field([], max_length=50)
    without: list[Id] = []
    params: dict[Name, bool | int | float | Name] = {}
    """By `rule.parameter`."""
    tables: File | None = None

    def arguments(self, registry: Registry) -> dict[str, Any]:
        """As `orlop.prepare` takes them."""
        return {
            "scenario": self._scenario(registry),
            "rules": [*(file.source() for file in self.rule_files), *self.rules],
            "without": self.without,
            "params": self.params,
            "tables": self.tables and self.tables.figures(),
        }

    def prepared(self, registry: Registry, *more: str) -> Setup:
        arguments = self.arguments(registry)
        arguments["rules"] += more
        return prepare(**arguments, registry=registry)

    def _scenario(self, registry: Registry) -> Any:
        if isinstance(self.scenario, File):
            return self.scenario.source()
        if self.scenario not in (bundled := registry.scenarios()):
            hint = suggest(self.scenario, bundled)
            raise InputError(f"There is no scenario called '{self.scenario}'.{hint}")
        return self.scenario


class NewGame(Choices):
    players: dict[Name, Name] = {}
    """By side. A side that is left out is played by a person."""
    seed: Seed | None = None
    umpired: bool = False
    """People type in their own dice, and the host can correct the position."""
    campaign: bool = False


class NewComparison(Choices):
    player: Name = "novice"
    games: int = Field(200, ge=1, le=1_000_000)
    seed: Seed | None = None
    sweep: tuple[Name, Name] | None = None
    """A parameter and its values, as in `["moonlight.penalty", "1..3"]`."""


class NewBalance(Choices):
    player: Name | None = None
    """The ruleset's best, unless one is given."""
    games: int | None = Field(None, ge=1)
    """Stop at this many, even if the answer is not yet precise."""
    seed: Seed | None = None
    even: Name | None = None
    """A setting to make fair, and its values, as in `moonlight.penalty=1..3`."""


class Wishes(Body):
    seed: Seed | None = None
    wishes: dict[Name, Name] = {}
    """Steps to settle instead of rolling for them."""


class Orders(Body):
    turn: str
    """As the seat's state gave it. If the game has moved on, nothing changes."""
    orders: dict[Name, Option] = {}
    """An option for each of any lines, by key. The other lines stay as they are shown."""


class StandingOrder(Body):
    kind: Name
    choose: list[Option] = Field(["default"], max_length=50)
    unit: Name | None = None


class Undo(Body):
    turn: str
    ask: bool = False
    """If it needs every side's agreement, ask for that. Computer players always agree."""


class Vote(Body):
    plea: str
    """Its id."""
    agree: bool


class HostsRequest(Body):
    revision: int
    """As the game's state gave it. If the game has moved on, nothing changes."""


class Correction(HostsRequest):
    unit: Name | None = None
    field: Name
    value: Name
    """As a scenario would write it."""


class NewSeat(HostsRequest):
    side: Name
    name: Name = ""
    units: list[Name] = Field(min_length=1)


class Seating(HostsRequest):
    side: Name
    player: Name
