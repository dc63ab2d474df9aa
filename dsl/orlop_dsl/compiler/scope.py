"""What is known while one rule is checked: its names, its faults, and the code so far."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Protocol

from attrs import Factory, define, evolve, frozen

from orlop import InputError, OrlopError, Rule
from orlop._base import Location, listing, suggest
from orlop._model import Kind
from orlop._rules import GAME, Family, Library, Ruleset, Slot, Vocabulary, Word
from orlop_dsl.declarations.kinds import UNKNOWN
from orlop_dsl.declarations.rule import ParsedRule
from orlop_dsl.syntax.tree import Node


@frozen
class Code:
    """An expression in Python. No text of the author's is in it, except through `repr`."""

    text: str
    kind: Kind
    cost: int = 1
    """Roughly how many simple operations it does. Loops count theirs in play, with `paid`."""
    constant: bool = False
    """Whether it can be worked out before a game, from the rule's parameters."""


FAULTY = Code("None", UNKNOWN, constant=True)
"""Stands in for an expression whose fault has been reported."""


@frozen
class Variable:
    code: str
    kind: Kind
    about: str
    where: Location | None = None
    settable: bool = False
    constant: bool = False
    formula: str = ""
    """For one that is named with `let`: how the rule's text works it out."""


@frozen
class Definition:
    """A table, helper or routine, which its own rule and those that require it can use."""

    form: str
    name: str
    rule: str
    given: Mapping[str, Kind]
    returns: Kind
    cost: int
    where: Location


@frozen
class Mention:
    """What a word in the file refers to, for an editor to show."""

    where: Location
    about: str
    definition: Location | None = None


class AlreadyReported(Exception):
    """Gives up on something whose real fault has been reported already."""


@define
class Findings:
    faults: list[OrlopError] = Factory(list)
    warnings: list[OrlopError] = Factory(list)
    mentions: list[Mention] = Factory(list)
    sides: list[tuple[str, Location, bool]] = Factory(list)
    """Each side named in quotes, and whether it is used and not only compared with."""
    visible: dict[int, Mapping[str, Variable]] = Factory(dict)
    """The variables in scope on each line."""


@define
class Context:
    """Everything about one rule that its handlers share."""

    rule: ParsedRule
    library: Library
    required: list[Rule] = Factory(list)
    findings: Findings = Factory(Findings)
    bound: dict[str, object] = Factory(dict)
    """The objects that the code refers to, by the names it knows them by."""
    from_required: dict[str, Definition] = Factory(dict)
    """The required rules' definitions that the code refers to, likewise."""
    used: set[object] = Factory(set)
    lines: list[tuple[str, Location]] = Factory(list)
    asked: dict[str, list[tuple[Kind, Kind]]] = Factory(dict)
    """For each question, by name: the kinds of who is asked and of the answer, at each `ask`."""
    asked_about_a_unit: set[str] = Factory(set)
    """The questions whose prompts name a unit other than the one that is asked."""
    required_contexts: list["Context"] = Factory(list)
    names: int = 0

    @property
    def family(self) -> Family | None:
        """The family that the rule is for, if it is not for one game."""
        return self.library.ruleset.family(self.rule.ruleset)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """A family's rule sees only the family's words, so it means the same in every member."""
        whole = self.library.ruleset.vocabulary
        return self.family.words_in(whole) if self.family else whole

    @property
    def phases(self) -> list[str]:
        return [] if self.family else [*self.library.ruleset.phases]

    def fresh(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def bind(self, thing: object) -> str:
        name = self.fresh("k")
        self.bound[name] = thing
        return name

    def question_function(self, block: Node, part: str) -> str:
        """The Python name of one of the functions that a `question` block is written as."""
        return f"q{block.where.line}_{part}"

    def slots(self, scope: str) -> dict[str, Slot]:
        """The state that this rule may use on a kind of owner. Its own comes first."""
        rules = [*reversed(self.required), self.rule]
        return {slot.name: slot for rule in rules for slot in rule.slots if slot.scope == scope}

    def mention(self, token: Node, about: str, definition: Location | None = None) -> None:
        self.findings.mentions.append(Mention(token.where, about, definition))

    def unknown(
        self, token: Node, message: str, known: Iterable[object] = (), owner: str = GAME
    ) -> Exception:
        """`owner` is the kind of thing that the name was looked for on."""
        if token.text in self.rule.names_on_bad_lines and token.text not in map(str, known):
            return AlreadyReported()
        if self.family and (whose := self._whose(token.text, owner)):
            advised = f"{message}{whose}: orlop vocabulary {self.family.id}"
            return InputError(f"{message}{whose}.", token.where, for_commands=advised)
        return InputError(message + suggest(token.text, known), token.where)

    def _whose(self, name: str, owner: str) -> str:
        """Advice for a family's rule that uses a word of only some of its games."""
        registry, family = self.library.registry, self.family
        if family is None:
            return ""
        shared = registry.ruleset_or_family(family.id)
        games = [] if _has(shared, name, owner) else registry.games_of(shared)
        if not (games := [game for game in games if _has(game, name, owner)]):
            return ""
        fields = [game.vocabulary.fields.get(owner, {}).get(name) for game in games]
        if len({field and field.kind.name for field in fields}) > 1:
            advice = ", but is not the same kind of value in each. Write the rule for one game"
        else:
            advice = f". Write 'for {', '.join(game.id for game in games)}'"
        return (
            f" That word belongs to {listing(game.title for game in games)}{advice}, "
            "or use a word that the whole family shares"
        )

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note a fault, and carry on after the block."""
        try:
            yield
        except OrlopError as fault:
            self.findings.faults.append(fault)
        except AlreadyReported:
            pass


def _has(ruleset: Ruleset, name: str, owner: str) -> bool:
    words = ruleset.vocabulary
    if name in words.fields.get(owner, {}):
        return True
    return owner == GAME and name in {*words.words, *words.catalogues, *ruleset.phases}


@frozen
class Scope:
    """A place in a handler."""

    context: Context
    definitions: "Definitions"
    variables: Mapping[str, Variable]
    pure: str = ""
    """If nothing may be rolled, asked or changed here, what to call the place."""
    wrapped: Word | None = None
    arguments: tuple[str, ...] = ()
    """The Python names of the values that the handler is given."""

    def declaring(self, name: str, variable: Variable) -> "Scope":
        return evolve(self, variables={**self.variables, name: variable})

    def refuse_if_pure(self, node: Node, doing: str) -> None:
        if self.pure:
            raise InputError(
                f"{self.pure} cannot {doing}, because it may be worked out any number of times. "
                "Do that in an 'on' block or a phase, and keep the result in 'state'.",
                node.where,
            )


class Definitions(Protocol):
    """The tables, helpers and routines that a rule can use."""

    def find(self, name: str, at: Node) -> Definition | None: ...

    def names(self) -> list[str]: ...

    def code(self, definition: Definition) -> str: ...
