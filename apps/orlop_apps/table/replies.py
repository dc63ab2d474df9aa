"""The JSON bodies that the API answers with."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from orlop import OrlopError
from orlop_apps.table.bodies import StandingOrder

Json = dict[str, Any]


class Reply(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Fault(Reply):
    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    width: int | None = None
    needs_agreement: bool = False

    @classmethod
    def of(cls, error: OrlopError) -> "Fault":
        if (at := error.where) is None:
            return cls(message=error.message)
        place: Json = {"line": at.line, "column": at.column, "width": at.width}
        return cls(message=error.message, file=at.source.name, **place)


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


class RuleInForce(Rule):
    settings: Json
    text: str | None
    """The file that it is written in, unless it is in Python."""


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


class Text(Reply):
    name: str
    text: str


class GameSummary(Reply):
    id: str
    """Whoever has it is the game's host."""
    title: str
    ruleset: str
    round: int
    players: dict[str, str]
    over: bool
    winner: str | None
    in_campaign: bool
    problem: str | None = None
    """Why it cannot be listed properly, or why the computer cannot play on."""

    @classmethod
    def of_damaged(cls, id: str, error: OrlopError) -> "GameSummary":
        return cls(
            id=id,
            title="A damaged game",
            ruleset="",
            round=0,
            players={},
            over=False,
            winner=None,
            in_campaign=False,
            problem=str(error),
        )


class Progress(Reply):
    """How far the computer has got, when it has moves to make."""

    state: Literal["thinking", "stopped"]
    phase: str
    round_limit: int
    decisions: int
    """Those that computer players have made in this battle."""
    imagined: int
    """The games that they have imagined since they last began to think."""


class SeatLink(Reply):
    token: str
    side: str | None
    name: str
    units: list[str]
    link: str
    due: bool
    """Whether the game is waiting for it."""


class HostedGame(GameSummary):
    revision: int
    umpired: bool
    shared: bool
    """Whether other devices can reach the links."""
    seats: list[SeatLink]
    computer_players: list[str]
    notices: list[str]
    campaign: Json | None
    """`battles`, `forces`, `over` and `winner`."""
    computer: Progress | None = None


class Line(Reply):
    key: str
    unit: str | None
    kind: str
    prompt: str
    choice: Any
    preview: Json
    drafted: bool
    """False if the choice is only the captain's suggestion."""
    refusal: str
    mine: bool


class Frame(Reply):
    view: Json
    """As `Game.view` gives it, but with no decisions and only the log that is new."""
    picture: str
    """The view as SVG."""


class SeatState(Frame):
    version: str
    """Pass it as `after`, to wait for the next change."""
    log_from: int
    log_mark: str
    """Pass it as `log`, to be sent only the entries that follow."""
    name: str
    players: dict[str, str]
    turn: str | None
    """None for a seat that only watches."""
    lines: list[Line]
    """All that the side can decide now."""
    due: bool
    can_undo: bool
    plea: Json | None
    """Its `id`, the `side` that asks to take its orders back, and those that have `agreed`."""
    standing_orders: list[StandingOrder]
    notices: list[str] = []
    """What is amiss with the side's standing orders."""
    computer: Literal["thinking", "stopped"] | None = None
    """None unless the computer has moves to make."""


class Options(Reply):
    options: list[Any]
    previews: list[Json]
    default: Any
    notes: list[str] = []
    """The question's explanation, and the bans that have narrowed the options."""


class ReplayFrame(Frame):
    frames: int
    faithful: bool
    """False if the replay stops short, because a rule has changed since."""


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


class Comparison(Reply):
    id: str
    played: int
    games: int
    """For a balance, the number that it expects to need."""
    doing: str = ""
    """In a search for a fair setting: the stage that `played` and `games` are of."""
    done: bool
    error: str | None = None
    summary: Json | None = None
    """As `orlop compare --json` or `orlop balance --json` gives it."""
    sentences: list[str] = []
    warnings: list[str] = []
    watch: list[tuple[str, str]] = []
    """Games to watch: what each is, and the command that shows it."""
    scenario: Text | None = None
    """If a fair setting was found: the scenario with it, as one file."""
    tables: list[Json] = []
    charts: dict[str, str] = {}
    """SVG, by caption."""
