"""The JSON bodies of the workshop's routes."""

from orlop_apps.table.payloads.common import Fault, Reply, Rule, Text


class Checked(Reply):
    faults: list[Fault]
    warnings: list[Fault]
    ruleset: str | None
    games: list[str]
    rules: list[Rule]


class RuleFile(Text):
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
