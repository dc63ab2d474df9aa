"""The questions that a rule can advise on, and what their options can be."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from orlop._base import listing, slug
from orlop._model import SIDE, Kind, Names
from orlop._rules import Topic, Vocabulary
from orlop_dsl.compiler.scope import Context
from orlop_dsl.declarations.kinds import UNKNOWN, Quoted, described, present


@frozen
class KnownTopic:
    name: str
    askees: tuple[Kind, ...] = (UNKNOWN,)
    """Who it is put to: a unit or a side."""
    kinds: tuple[Kind, ...] = (UNKNOWN,)
    """The kinds of value that name its options."""
    has_target: bool = True

    @property
    def options(self) -> str:
        """Those kinds, in words."""
        each = (
            [f'"{word}"' for word in kind.members]
            if isinstance(kind, Quoted)
            else [described(kind)]
            for kind in self.kinds
        )
        return listing(dict.fromkeys(word for words in each for word in words), "or")

    @property
    def about(self) -> str:
        if UNKNOWN in (*self.askees, *self.kinds):
            return "A question."
        asked = f"A question to {listing(map(described, dict.fromkeys(self.askees)), 'or')}."
        return f"{asked} Advice can name {self.options}." if self.kinds else asked

    def joined(self, other: "KnownTopic") -> "KnownTopic":
        """What holds of two questions that have one name."""
        askees, kinds = self.askees + other.askees, self.kinds + other.kinds
        return KnownTopic(self.name, askees, kinds, self.has_target or other.has_target)


def topics_of(context: Context) -> dict[str, KnownTopic]:
    """By slug: the game's or family's questions, and those of this rule and the required ones."""
    found: dict[str, KnownTopic] = {}
    for topic in _all_topics(context):
        same = found.get(name := slug(topic.name))
        found[name] = same.joined(topic) if same else topic
    return found


def declared_topic(vocabulary: Vocabulary, name: str, topic: Topic) -> KnownTopic:
    by_name = {kind.name: kind for kind in vocabulary.kinds.values()}
    kinds = [by_name[each] for each in topic.kinds]
    kinds += [Quoted("text", tuple(topic.words))] * bool(topic.words)
    askee = SIDE if topic.for_side else vocabulary.unit
    return KnownTopic(name, (askee,), tuple(kinds), vocabulary.unit in kinds)


def names_in(context: Context, kinds: Sequence[Kind]) -> list[int | str]:
    """Every name and number that these kinds list, with those that any installed rule adds."""
    library = context.library
    return [
        name
        for kind in kinds
        if isinstance(kind, Names)
        for name in (
            library.entries(kind.name)
            if kind.name in library.tables and not kind.members
            else kind.members
        )
    ]


def _all_topics(context: Context) -> Iterator[KnownTopic]:
    ruleset = context.library.ruleset
    declared = (context.family or ruleset).topics
    for name, topic in declared.items():
        yield declared_topic(context.vocabulary, name, topic)
    if not context.family:
        yield from (KnownTopic(name) for name in ruleset.questions if name not in declared)
    for asker in (context, *context.required_contexts):
        for name, ways in asker.asked.items():
            askees, kinds = tuple(who for who, _ in ways), tuple(present(kind) for _, kind in ways)
            aims = {context.vocabulary.unit, UNKNOWN}.intersection(kinds)
            yield KnownTopic(name, askees, kinds, bool(aims) or name in asker.asked_about_a_unit)
    for rule in context.required:
        yield from map(KnownTopic, rule.questions)
