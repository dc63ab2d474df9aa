"""The JSON bodies of the lobby's routes."""

from orlop_apps.table.payloads.common import (
    Body,
    Choices,
    Json,
    Name,
    Parameter,
    Reply,
    Rule,
    Seed,
    Titled,
)


class NewGame(Choices):
    players: dict[Name, Name] = {}
    """By side. A side that is left out is played by a person."""
    seed: Seed | None = None
    umpired: bool = False
    """People type in their own dice, and the host can correct the position."""
    campaign: bool = False


class Wishes(Body):
    seed: Seed | None = None
    wishes: dict[Name, Name] = {}
    """Steps to settle instead of rolling for them."""


class Lobby(Reply):
    rulesets: list[Titled]
    families: list[Titled]
    """The families of games that a rule can be written for."""
    problems: list[str]
    """Installed plugins that are not working."""


class Ruleset(Titled):
    scenarios: list[Titled]
    rules: list[Rule]
    presets: list[Titled]
    params: list[Parameter]
    players: list[Titled]
    generates: bool
    has_campaigns: bool
    starter: str
    """A rule file to start from."""


class Preview(Reply):
    title: str
    about: str
    ruleset: str
    sides: list[str]
    picture: str
    """SVG of the opening, with any free set-up as the computer would make it."""
    settings: dict[str, Json]
    """The ruleset and each rule in force, with the values of their parameters."""
    notices: list[str]
