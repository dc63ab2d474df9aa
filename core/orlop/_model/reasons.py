"""How the numbers in the log came about: what rules did to them, and the game's own account."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from operator import attrgetter

from attrs import define, frozen

_SIGNS = {
    "set": "=",
    "add": "+",
    "subtract": "-",
    "multiply": "\u00d7",
    "divide": "\u00f7",
    "at_least": "at least ",
    "at_most": "at most ",
}

_IN_WORDS = {
    "set": "sets {value} to {amount:g}",
    "add": "adds {amount:g} to {value}",
    "subtract": "takes {amount:g} from {value}",
    "multiply": "multiplies {value} by {amount:g}",
    "divide": "divides {value} by {amount:g}",
    "at_least": "makes {value} at least {amount:g}",
    "at_most": "holds {value} to at most {amount:g}",
}

_NO_CHANGE = {"add": 0, "subtract": 0, "multiply": 1, "divide": 1}


@frozen
class Term:
    """What one rule did to a number."""

    rule: str
    operation: str
    amount: float
    where: str = ""

    def __str__(self) -> str:
        cited = f" ({self.where})" if self.where else ""
        return f"{_SIGNS[self.operation]}{self.amount:g} {self.rule}{cited}"


@frozen
class Working:
    """How a value got from its base to its total."""

    value: str
    base: float
    terms: tuple[Term, ...]
    total: float

    def __str__(self) -> str:
        steps = [f"{self.base:g}"] * bool(self.base) + [str(term) for term in self.terms]
        return f"{self.value.replace('_', ' ')}: {', '.join(steps)} = {self.total:g}"

    def sentence(self, title_of: Callable[[str], str]) -> str:
        """The same for a newcomer, with each rule called by its title. Empty if none mattered."""
        terms = [term for term in self.terms if _NO_CHANGE.get(term.operation) != term.amount]
        name, clauses = f"the {self.value.replace('_', ' ')}", []
        for rule, own in groupby(terms, attrgetter("rule")):
            deeds = []
            for term in own:
                deeds.append(_IN_WORDS[term.operation].format(value=name, amount=term.amount))
                name = "it"
            clauses.append(f"\u201c{title_of(rule)}\u201d {' and '.join(deeds)}")
        change = "it stays" if self.base == self.total else f"{self.base:g} becomes"
        # After a plain bonus, "so 0 becomes 1" would seem to be about the number in the log.
        is_bonus = not self.base and [term.operation for term in terms] in (["add"], ["subtract"])
        result = "" if is_bonus else f", so {change} {self.total:g}"
        return f"The rule {', and '.join(clauses)}{result}." if clauses else ""


class Explained:
    """A number that rules have changed. Passing it to `say` puts its workings in the log."""

    workings: tuple[Working, ...]


class ExplainedInt(int, Explained):
    pass


class ExplainedFloat(float, Explained):
    pass


@frozen
class Reason:
    """Why the characters from `start` up to `end` of a line of the log read as they do."""

    start: int
    end: int
    text: str
    values: tuple[str, ...] = ()
    """The values in the vocabulary that a rule could modify to change it, the likeliest first."""


@define  # A frozen one would take five times as long to make.
class Reasoned:
    """A fact for `say`, with the sentence that explains it. `because` makes one."""

    fact: object
    template: str
    values: Iterable[Callable[..., object] | str]
    facts: Mapping[str, object]


def because(
    fact: object, template: str, /, *values: Callable[..., object] | str, **facts: object
) -> Reasoned:
    """Give a fact for `say` its working, in a sentence or two.

    The template can use these facts and the line's own. `values` are the vocabulary's values that
    went into it, or their names. If a number that one gave is among the facts, what rules did to it
    is added.
    """
    return Reasoned(fact, template, values, facts)
