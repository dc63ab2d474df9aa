"""The JSON bodies of the workshop's routes."""

from pydantic import Field

from orlop_apps.table.payloads.common import Body, Fault, File, Name, Reply, Rule, Text


class FileToKeep(File):
    replaces: Name | None = None
    """The `version` that it was edited from, or "" for a new file. If the table has any other, it
    refuses. Without this, it replaces whatever is there."""


class Caret(File):
    offset: int = Field(ge=0)
    """How many characters come before the caret."""


class NewExample(Body):
    rule_file: File
    case_file: File


class Meaning(Reply):
    """What the characters from `start` up to `end` refer to."""

    start: int
    end: int
    usage: str
    about: str


class Completion(Reply):
    text: str
    kind: str
    usage: str
    about: str


class Checked(Reply):
    faults: list[Fault]
    warnings: list[Fault]
    ruleset: str | None
    games: list[str]
    rules: list[Rule]
    meanings: list[Meaning]


class RuleFile(Text):
    version: str
    """It changes whenever the text does."""
    ruleset: str | None
    """The first game or family that it is for."""
    games: list[str]
    """Every game that it can be played in."""
    rules: list[Rule]


class CaseResult(Reply):
    name: str
    faults: list[Fault]


class Word(Reply):
    topic: str
    usage: str
    about: str
