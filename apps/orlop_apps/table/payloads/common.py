"""What the JSON bodies of several routes have in common."""

import base64
import binascii
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from orlop import InputError, OrlopError, Registry, RuleError, Setup, Source, prepare
from orlop._base import decode, suggest, typed_source
from orlop._rules import figures_from

Id = Annotated[str, StringConstraints(pattern=r"^[\w -]{1,100}$")]


Name = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


Seed = Annotated[int, Field(ge=0, le=2**53)]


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
    rule_files: list[File] = Field(default=[], max_length=50)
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


class HostsRequest(Body):
    revision: int
    """As the game's state gave it. If the game has moved on, nothing changes."""


Json = dict[str, Any]


class Reply(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Fault(Reply):
    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    width: int | None = None
    place: str | None = None
    """Where it is in the file, in words: a line, or a spreadsheet's cell."""
    in_rule: bool = False
    """Whether a rule is at fault."""
    needs_agreement: bool = False
    field: str | None = None
    """For a request of the wrong shape: the part at fault, as in `body.seed`."""

    @classmethod
    def of(cls, error: OrlopError) -> "Fault":
        fault = cls(message=error.message, in_rule=isinstance(error, RuleError))
        if at := error.where:
            fault.file, fault.place = at.source.name, at.in_words
            fault.line, fault.column, fault.width = at.line, at.column, at.width
        return fault


class Titled(Reply):
    id: str
    title: str
    about: str


class Parameter(Reply):
    name: str
    default: bool | int | float | str
    bounds: tuple[float, float] | None
    choices: list[str]
    about: str


class Rule(Titled):
    ruleset: str
    """The game that it is for, or the family of games."""
    language: str
    params: list[Parameter]
    requires: list[str]
    conflicts: list[str]


class Text(Reply):
    name: str
    text: str
