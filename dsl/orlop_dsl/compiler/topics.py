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

    def can_involve(self, unit: Kind) -> tuple[bool, bool]:
        """Whether a unit can be asked it, and whether an option can aim at one."""
        return bool({unit, UNKNOWN} & {*self.askees}), bool({unit, UNKNOWN} & {*self.kinds})


def topics_of(context: Context) -> dict[str, KnownTopic]:
    """By slug: the game's or family's questions, and those of this rule and the required ones."""
    found: dict[str, KnownTopic] = {}
    for topic in _all_topics(context):
        if (same := found.get(slug(topic.name))) is not None:
            topic = KnownTopic(same.name, same.askees + topic.askees, same.kinds + topic.kinds)
        found[slug(topic.name)] = topic
    return found


def declared_topic(vocabulary: Vocabulary, name: str, topic: Topic) -> KnownTopic:
    by_name = {kind.name: kind for kind in vocabulary.kinds.values()}
    kinds = [by_name[each] for each in topic.kinds]
    kinds += [Quoted("text", tuple(topic.words))] * bool(topic.words)
    return KnownTopic(name, (SIDE if topic.for_side else vocabulary.unit,), tuple(kinds))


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
    for asked in (context.asked, *context.asked_by_required):
        for name, ways in asked.items():
            askees, kinds = zip(*ways, strict=True)
            yield KnownTopic(name, askees, tuple(map(present, kinds)))
    for rule in context.required:
        yield from map(KnownTopic, rule.questions)
