"""Listing a ruleset's vocabulary by topic, for the terminal, the workshop and the docs."""

from collections.abc import Iterator
from itertools import groupby
from typing import cast

from attrs import frozen

from orlop import Registry
from orlop._base import listing
from orlop._model import Names
from orlop._rules import GAME, POINTS, Library, Role
from orlop_dsl.compiler.descriptions import field_line, word_line
from orlop_dsl.compiler.functions import FUNCTIONS
from orlop_dsl.compiler.topics import declared_topic
from orlop_dsl.tools.order_of_points import Outline, order_of_points

_ROLES: dict[Role, tuple[str, str]] = {
    "value": ("Values", "Change one with `modify`, or read it as a function."),
    "permission": ("Permissions", "Use one with `forbid` or `allow`, or test it with `may`."),
    "event": ("Events", "React to one with `on`."),
    "procedure": ("Procedures", "Change one with `replace` or `wrap`, or run it as an effect."),
    "effect": ("Effects", "Run one in an `on` block, a phase or a routine."),
    "query": ("Queries", "Use one anywhere."),
}


@frozen
class Topic:
    title: str
    advice: str
    entries: list[tuple[str, str]]
    """How each is written, and what it means."""


def topics(library: Library) -> Iterator[Topic]:
    """Everything that a rule for this ruleset may use."""
    ruleset = library.ruleset
    vocabulary = ruleset.vocabulary

    def place(owner: str) -> tuple[bool, bool, str]:
        return owner != GAME, owner != vocabulary.unit.name, owner

    phases = [
        (name, " ".join((phase.__doc__ or "").split())) for name, phase in ruleset.phases.items()
    ]
    if phases:
        advice = "Add one before or after these, or move, replace or remove one."
        yield Topic("Phases", advice, phases)
    for role, (title, advice) in _ROLES.items():
        if words := vocabulary.with_role(role).values():
            yield Topic(title, advice, sorted(_split(word_line(word)) for word in words))
    for owner, fields in sorted(vocabulary.fields.items(), key=lambda pair: place(pair[0])):
        entries = sorted(_split(field_line(field)) for field in fields.values())
        if owner == GAME:
            yield Topic("Always in scope", "Use one by its name alone.", entries)
        elif owner in vocabulary.catalogues:
            ids = [
                f"`{id}`" + (f" ({rule})" if rule else "")
                for id, rule in library.entries(owner).items()
            ]
            holds = f"It holds {listing(ids)}." if ids else "It is empty."
            yield Topic(
                f"The {owner} table", f"Use `add {owner}` or `change {owner}`. {holds}", entries
            )
        else:
            yield Topic(f"Fields of a {owner}", f"Write one after a {owner} and a dot.", entries)
    shared = ruleset.family(ruleset.id)
    questions = (declared_topic(vocabulary, *each) for each in (shared or ruleset).topics.items())
    if entries := [(each.name, each.about) for each in questions]:
        yield Topic("Questions", "Tell the computer how to answer one with `advise`.", entries)
    kinds = [
        *vocabulary.kinds.values(),
        *(f.kind for each in vocabulary.fields.values() for f in each.values()),
    ]
    sets = {
        kind.name: ", ".join(f'"{member}"' for member in kind.members)
        for kind in kinds
        if isinstance(kind, Names) and kind.members
    }
    if sets:
        yield Topic("Names", "Write one in quotes.", sorted(sets.items()))
    yield Topic(
        "Functions",
        "Every ruleset has these.",
        [(each.usage, each.about) for each in FUNCTIONS.values()],
    )


def markdown(library: Library) -> str:
    lines = [
        f"# {library.ruleset.title}: vocabulary",
        "",
        f"Made by `orlop vocabulary {library.ruleset.id} --markdown`. "
        "The [language reference](../language.md) says how to use these words.",
    ]
    for topic in topics(library):
        lines += ["", f"## {topic.title}", "", topic.advice, "", "| Word | Meaning |", "|---|---|"]
        lines += [f"| `{usage}` | {about} |" for usage, about in topic.entries]
    return "\n".join([*lines, *_order_section(library)]) + "\n"


def _order_section(library: Library) -> Iterator[str]:
    steps, added_by, scenarios = order_of_points(cast(Registry, library.registry), library.ruleset)
    if not scenarios:
        return
    yield from ("", "## The order of a round", "")
    yield (
        "Each step lists its values, permissions, events and procedures in the order that it first "
        "reaches them. Those indented under a procedure run within it. Many run again, for each "
        "unit or each die. The list was made by watching the computer play "
        f"{listing(f'`{id}`' for id in scenarios)}."
    )
    yield ""
    for step, sequence in steps.items():
        rule = added_by.get(step)
        yield f"- **{step}**" + (f" (only with the rule `{rule}`)" if rule else "")
        yield from _outline(sequence, 1)
    reached = {name for sequence in steps.values() for name in sequence.names()}
    if others := sorted(library.ruleset.vocabulary.with_role(*POINTS).keys() - reached):
        yield ""
        yield (
            "These are not in the list, as they did not come up in those games or have no one "
            f"place: {listing(f'`{name}`' for name in others)}."
        )


def _outline(sequence: Outline, depth: int) -> Iterator[str]:
    """Points with nothing within them share a line."""
    for plain, group in groupby(sequence.parts.items(), lambda pair: not pair[1].parts):
        if plain:
            yield "  " * depth + "- " + ", ".join(f"`{name}`" for name, _ in group)
        for name, inner in () if plain else group:
            yield "  " * depth + f"- `{name}`"
            yield from _outline(inner, depth + 1)


def _split(line: str) -> tuple[str, str]:
    usage, _, about = line.partition("\n")
    return usage, about
