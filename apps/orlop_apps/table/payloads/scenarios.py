"""The JSON bodies of the scenario editor's routes."""

from typing import Literal

from pydantic import Field

from orlop_apps.table.payloads.common import Body, Fault, File, Json, Name, Reply, Rule, Text

Value = bool | int | float | str


class WantedScenario(Body):
    scenario: Name | File
    """A bundled id, or a file."""


class ScenarioFile(Text):
    ruleset: str | None
    """The game that it is for, if that much can be read."""


class NewDraft(Body):
    ruleset: Name
    name: Name = "scenario.yaml"
    text: str | None = None
    data: Json | None = None
    """Instead of `text`. With neither, the draft is a bare map."""
    comments: list[str] = []
    """Lines to write above the `data`."""
    sides: list[Name] = Field([], max_length=4)
    """Names for the sides that have no units yet."""


class Choice(Reply):
    value: Value
    label: str


class Key(Reply):
    """Something that can be filled in."""

    path: list[str]
    label: str
    kind: Literal["text", "whole", "decimal", "flag", "pair", "side", "choice", "choices"]
    choices: list[Choice] = []
    usual: Value | list[Value] | None = None
    """What holds if it is left out."""
    required: bool = False
    excludes: list[str] = []
    """The keys beside it that cannot be given with it."""


class UnitForm(Reply):
    """As the game's `Placing` has it."""

    noun: str
    units: str
    model: str
    heading: str
    headings: list[str | int]
    keys: list[Key]


class Piece(Reply):
    """One of the scenario's units. In the picture, its `data-unit` is its place in their list."""

    side: str
    at: tuple[float, float] | None
    heading: float
    model: Value | None
    placed: bool
    """If not, `at` is where the computer would set it up."""


class DraftFault(Fault):
    path: list[str | int] = []
    """The keys and places in lists that lead to it."""
    rule: str | None = None
    """A rule that would mend it, by being switched on."""


class Chart(Reply):
    picture: str
    grid: str
    size: tuple[float, float]
    flows: list[Json]
    liveries: dict[str, int]
    pieces: list[Piece]


class Draft(Reply):
    ruleset: str
    text: str
    data: Json | None = None
    """None if the text is not YAML, and then there is nothing else but the `fault`."""
    comments: list[str] = []
    fault: DraftFault | None = None
    """Why it cannot be played."""
    notices: list[str] = []
    sides: list[str] = []
    chart: Chart | None = None
    keys: list[Key] = []
    unit_form: UnitForm | None = None
    settings: dict[str, Json] = {}
    special_rules: list[Rule] = []
