"""The JSON bodies of the routes that join a game to the workshop."""

from pydantic import Field

from orlop_apps.table.payloads.common import Body, File, HostsRequest, Id, Json, Name, Reply, Rule


class NewRules(HostsRequest):
    rules: list[Id] = []
    """To switch on."""
    rule_files: list[File] = Field([], max_length=50)
    """To switch on. Each takes the place of any rule with the same id."""
    without: list[Id] = []
    params: dict[Name, bool | int | float | Name] = {}
    """By `rule.parameter`."""


class StepToKeep(Body):
    step: int | None = None
    """One of those that are listed. The latest, unless one is given."""
    name: Name = ""


class RuleOnOffer(Rule):
    settings: Json | None
    """The values of its parameters, if it is on."""
    text: str | None
    """The file that it is in, unless it is written in Python."""
    acts_at_start: bool
    """Whether it does something as a game begins, which a game under way would miss."""


class GameRules(Reply):
    revision: int
    ruleset: str
    rules: list[RuleOnOffer]


class Step(Reply):
    step: int
    round: int
    phase: str
    log: list[str]
    """The lines that it wrote and that every side saw."""


class Value(Reply):
    name: str
    about: str
