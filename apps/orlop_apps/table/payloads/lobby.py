"""The JSON bodies of the lobby's routes."""

from orlop._game import CAMPAIGN_RULE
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


class Scenario(Titled):
    pack: str | None = None
    """The name of the pack that it comes from."""


class OfferedRule(Rule):
    pack: str | None = None
    """The name of the pack that it comes from."""


class Preset(Titled):
    rules: list[str]
    """The rules that it switches on."""
    without: list[str]
    params: dict[str, str]


class PackedScenario(Scenario):
    ruleset: str


class Lobby(Reply):
    rulesets: list[Titled]
    families: list[Titled]
    """The families of games that a rule can be written for."""
    problems: list[str]
    """Installed plugins that are not working."""
    samples: dict[str, str] = {}
    """By ruleset, a small scenario to picture it by."""
    packed: list[PackedScenario] = []
    """The scenarios of the table's packs."""


class Ruleset(Titled):
    scenarios: list[Scenario]
    rules: list[OfferedRule]
    presets: list[Preset]
    params: list[Parameter]
    players: list[Titled]
    generates: bool
    generator_steps: list[Parameter] = []
    """What `wishes` can settle."""
    has_campaigns: bool
    campaign_rule: str = CAMPAIGN_RULE
    """The rule that a campaign switches on. On its own it starts none."""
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
    special_rules: list[Rule] = []
    """The rules that the scenario brings with it."""
