"""The JSON bodies of the routes for comparisons and balances."""

from pydantic import Field

from orlop_apps.table.payloads.common import Choices, Json, Name, Reply, Seed, Text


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
    labels: dict[Name, Name] = Field({}, max_length=10)
    """Anything to know it by. They come back with it, and have no effect."""


class Run(Reply):
    id: str
    labels: dict[str, str] = {}
    played: int
    games: int
    """For a balance, the number that it expects to need."""
    doing: str = ""
    """In a search for a fair setting: the stage that `played` and `games` are of."""
    done: bool


class Comparison(Run):
    error: str | None = None
    summary: Json | None = None
    """As `orlop compare --json` or `orlop balance --json` gives it."""
    sentences: list[str] = []
    warnings: list[str] = []
    watch: list[tuple[str, str]] = []
    """Games to watch: what each is, and the command that shows it."""
    scenario: Text | None = None
    """If a fair setting was found: the scenario with it, as one file."""
    nearest: Text | None = None
    """If no setting was fair: the scenario with the fairest."""
    tables: list[Json] = []
    charts: dict[str, str] = {}
    """SVG, by caption."""
