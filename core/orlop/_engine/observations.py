"""What an umpire notes for onlookers: what rules did, and the events that were announced."""

from collections.abc import Mapping

from attrs import field, frozen

from orlop._base import Location, RuleValue


@frozen
class Firing:
    """One thing that a rule did, for a trace."""

    rule: str
    where: str
    text: str

    def __str__(self) -> str:
        return f"{self.rule}{f' ({self.where})' if self.where else ''}: {self.text}"


@frozen
class WatchedHandler:
    """One of a rule's handlers, which is the same in every game that the rule is on in."""

    rule: str
    heading: str
    """Its first words, such as `on round_end`."""
    where: Location | None

    def __str__(self) -> str:
        return f"'{self.heading}' in {self.rule}{f' ({self.where.brief})' if self.where else ''}"


@frozen
class Event:
    """One of the events of a ruleset's vocabulary, as it happened."""

    name: str
    round: int
    given: Mapping[str, RuleValue]
    """JSON-ready, with each unit as its id."""
    seen_by: tuple[str, ...]
    """The sides that could see every unit in it."""
    step: int = field(repr=False)
