"""Loading a file: parsing it, and declaring its rules, presets and examples.

Every installed rule is loaded, so at first only its outline is parsed: the declarations, without
the handlers. The rest is parsed and compiled when the rule is switched on.
"""

from collections.abc import Sequence

from attrs import Factory, define, field

from orlop import InputError, OrlopError, Rule, Source
from orlop._base import Collector, Pairs, slug
from orlop._rules import Installed, Library, Part, Preset, RuleFile, Ruleset, Settings
from orlop_dsl.declarations.examples import example_of
from orlop_dsl.declarations.headings import heading_of, relations_of, rulesets_of
from orlop_dsl.declarations.names import declare_once
from orlop_dsl.declarations.presets import preset_of
from orlop_dsl.declarations.rule import ParsedRule, declare_contents
from orlop_dsl.declarations.several_games import naming_their_games
from orlop_dsl.syntax.parser import parse
from orlop_dsl.syntax.tree import Node, Parsed


@define(eq=False, kw_only=True)
class DslRule(ParsedRule):
    """A rule from a `.rules` file, as the engine holds it."""

    file_in_full: dict[tuple[str, str], "DslRule"] | None = field(default=None, repr=False)
    """For an outline: its file's rules, by id and ruleset, once any is needed. All share it."""

    def in_full(self, registry: Installed) -> "DslRule":
        if self.file_in_full is None or self.source is None:
            return self
        if not self.file_in_full:
            rules = _declared(self.source, registry, outline=False).rules
            self.file_in_full.update({(rule.id, rule.ruleset): rule for rule in rules})
        return self.file_in_full[self.id, self.ruleset]

    def question_kinds(self, library: Library) -> Sequence[str]:
        nodes = self.in_full(library.registry).tree.walk()
        return [node.parts[2].text.lower() for node in nodes if node.kind == "question"]

    def build(self, library: Library, settings: Settings) -> Sequence[Part]:
        from orlop_dsl.compiler.building import build

        return build(self, library, settings)


@define
class Declared:
    """A file's rules and presets, as far as they could be read."""

    rules: list[DslRule] = Factory(list)
    presets: list[Preset] = Factory(list)
    examples: list[Pairs] = Factory(list)
    faults: list[OrlopError] = Factory(list)

    def file(self, source: Source) -> RuleFile:
        return RuleFile(source, self.rules, self.presets, self.examples)


def load(source: Source, registry: Installed) -> RuleFile:
    try:
        declared = _declared(source, registry, outline=True)
    except OrlopError:
        declared = _declared(source, registry, outline=False)  # To report every fault at once.
    return declared.file(source)


def _declared(source: Source, registry: Installed, outline: bool) -> Declared:
    declared = declare(parse(source, outline), registry)
    collecting = Collector()
    collecting.faults += declared.faults
    collecting.report()
    shared: dict[tuple[str, str], DslRule] | None = {} if outline else None
    for rule in declared.rules:
        rule.file_in_full = shared
    return declared


def declare(parsed: Parsed, registry: Installed) -> Declared:
    declared = Declared()
    collecting = Collector()
    collecting.faults += parsed.faults
    ids: dict[object, Node] = {}
    for node in parsed.tree.each("rule", "preset"):
        with collecting:
            name = node.parts[0]
            declare_once(ids, name, slug(name.text))
            rulesets = rulesets_of(node, registry)
            if any(slug(name.text) == ruleset.id for ruleset in rulesets):
                raise InputError("A rule cannot have its ruleset's name.", name.where)
            if node.kind == "preset":
                declared.presets += [preset_of(node, ruleset) for ruleset in rulesets]
                continue
            in_game = {ruleset: Collector() for ruleset in rulesets}
            declared.rules += [_rule(node, each, parsed, in_game[each]) for each in rulesets]
            collecting.faults += naming_their_games(
                {each: in_game[each].faults for each in rulesets}
            )
    owners: list[Rule | Preset] = [*declared.rules, *declared.presets]
    for example in parsed.examples if owners else ():
        with collecting:
            declared.examples.append(example_of(parsed, example, owners, registry))
    declared.faults = collecting.faults
    return declared


def _rule(node: Node, ruleset: Ruleset, parsed: Parsed, collecting: Collector) -> DslRule:
    rule = DslRule(
        **heading_of(node, ruleset),
        **relations_of(node),
        tree=node,
        names_on_bad_lines=parsed.names_on_bad_lines,
    )
    declare_contents(rule, ruleset.vocabulary, collecting)
    return rule
