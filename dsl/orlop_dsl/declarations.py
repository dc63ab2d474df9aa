"""What a rule says of itself: its name, relations, parameters and state.

This much is read for every installed rule. The rest is checked only when the rule is switched on.
"""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

from attrs import Factory, define, evolve, field

from orlop import InputError, OrlopError, Param, Rule, Source
from orlop._base import (
    LARGEST_NUMBER,
    Collector,
    Location,
    Pairs,
    Scalar,
    as_pairs,
    listing,
    parse_document,
    slug,
    suggest,
)
from orlop._model import DECIMAL, FLAG, SIDE, TEXT, WHOLE, Entity, Kind, ListOf, MapOf, Maybe, Names
from orlop._rules import (
    GAME,
    Installed,
    Library,
    Part,
    PhaseChange,
    Preset,
    RowChange,
    RuleFile,
    Ruleset,
    Settings,
    Slot,
    Vocabulary,
)
from orlop_dsl.layout import Line
from orlop_dsl.parser import parse
from orlop_dsl.syntax import Node, Parsed
from orlop_dsl.typing_rules import is_text

RESERVED = frozenset(
    {"and", "ask", "each", "false", "in", "may", "none", "not", "or", "proceed", "roll", "true"}
)
_MARKS = ("source", "secondary", "project")


@define(eq=False, kw_only=True)
class DslRule(Rule):
    language: ClassVar[str] = "dsl"

    tree: Node = field(repr=False)
    forgiven: frozenset[str] = field(default=frozenset(), repr=False)
    file_in_full: dict[str, "DslRule"] | None = field(default=None, repr=False)
    """For an outline: its file's rules, by id, once any has been needed. They all share it."""
    in_part: bool = field(default=False, repr=False)
    """Whether to build what is sound and pass over the faults, to look for clashes as well."""

    def in_full(self, registry: Installed) -> "DslRule":
        """This rule with its handlers, which are parsed only when they are needed."""
        if self.file_in_full is None or self.source is None:
            return self
        if self.id not in self.file_in_full:
            rules = _declared(self.source, registry, outline=False).rules
            self.file_in_full.update({rule.id: rule for rule in rules})
        return self.file_in_full[self.id]

    def question_kinds(self, library: Library) -> Sequence[str]:
        nodes = self.in_full(library.registry).tree.walk()
        return [node.parts[2].text.lower() for node in nodes if node.kind == "question"]

    def build(self, library: Library, settings: Settings) -> Sequence[Part]:
        from orlop_dsl.compiler import build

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
    shared: dict[str, DslRule] | None = {} if outline else None
    for rule in declared.rules:
        rule.file_in_full = shared
    return declared


def declare(parsed: Parsed, registry: Installed) -> Declared:
    declared = Declared()
    collecting = Collector()
    collecting.faults += parsed.faults
    ids: dict[str, Node] = {}
    for node in parsed.tree.each("rule", "preset"):
        with collecting:
            name = node.parts[0]
            _claim(ids, name, slug(name.text))
            if ruleset := _ruleset(node, registry):
                if slug(name.text) == ruleset.id:
                    raise InputError("A rule cannot have its ruleset's name.", name.where)
                if node.kind == "preset":
                    declared.presets.append(_preset(node, ruleset))
                else:
                    declared.rules.append(_rule(node, ruleset, parsed, collecting))
    owners: list[Rule | Preset] = [*declared.rules, *declared.presets]
    for example in parsed.examples if owners else ():
        with collecting:
            declared.examples.append(_example(parsed, example, owners))
    declared.faults = collecting.faults
    return declared


def literal(node: Node) -> Any:
    """The value of something written out in full."""
    match node.kind:
        case "number":
            return number(node.parts[0])
        case "negative" if node.parts[1].kind == "number":
            return -literal(node.parts[1])
        case "text":
            return node.parts[0].unquoted
        case "true" | "false" | "none":
            return {"true": True, "false": False, "none": None}[node.kind]
        case "list":
            return tuple(literal(part) for part in node.parts)
    raise InputError('This must be a plain value, such as 2, true or "port".', node.where)


def number(token: Node) -> float:
    if len(token.text) > 20 or float(token.text) > LARGEST_NUMBER:
        raise InputError(f"A number can be at most {LARGEST_NUMBER:,}.", token.where)
    return float(token.text) if "." in token.text else int(token.text)


def kind_named(vocabulary: Vocabulary, node: Node) -> Kind:
    if node.kind == "NAME":
        if node.text not in vocabulary.kinds:
            hint = suggest(node.text, vocabulary.kinds)
            raise InputError(f"There is no kind of value called '{node.text}'.{hint}", node.where)
        return vocabulary.kinds[node.text]
    first, *rest = (kind_named(vocabulary, part) for part in node.parts)
    if node.kind == "kind_map":
        if first not in (WHOLE, DECIMAL, FLAG) or not is_text(rest[0]):
            raise InputError(
                "Only numbers or flags can be kept by name: 'number by side'.", node.where
            )
        return MapOf(rest[0], first)
    return (
        ListOf(first)
        if node.kind == "kind_list"
        else Maybe(first)
        if node.kind == "kind_maybe"
        else first
    )


def free_name(token: Node) -> str:
    if token.text in RESERVED:
        raise InputError(
            f"'{token.text}' is a word of the language. Choose another name.", token.where
        )
    return token.text


def row_id(vocabulary: Vocabulary, catalogue: str, token: Node) -> Any:
    kind = vocabulary.kinds.get(catalogue)
    if isinstance(kind, Names) and kind.numbered:
        if not re.fullmatch(r"[0-9]{1,6}", token.text):
            raise InputError(f"A {catalogue} is known by its number.", token.where)
        return int(token.text)
    return slug(token.text)


def _claim(claimed: dict[Any, Node], token: Node, name: Any) -> None:
    first = claimed.setdefault(name, token)
    if first is not token:
        message = f"'{token.text}' is already declared, on line {first.where.line}."
        raise InputError(message, token.where)


def _ruleset(node: Node, registry: Installed) -> Ruleset | None:
    lines = node.each("ruleset")
    if len(lines) > 1:
        raise InputError("A rule is for one ruleset. Keep one 'for' line.", lines[1].where)
    if lines:
        return registry.ruleset(Scalar(lines[0].parts[0].text, lines[0].parts[0].where))
    if node.each("broken"):
        return None
    example = registry.reference_id
    raise InputError(
        f"Say which game this {node.kind} is for, with a line such as 'for {example}'.",
        node.parts[0].where,
    )


def _heading(node: Node, ruleset: Ruleset) -> dict[str, Any]:
    def said(kind: str) -> str:
        return " ".join(line.parts[0].unquoted for line in node.each(kind))

    name = node.parts[0]
    title = said("title") or name.text.replace("-", " ").capitalize()
    return {
        "id": slug(name.text),
        "ruleset": ruleset.id,
        "title": title,
        "about": said("about"),
        "where": name.where,
    }


def _preset(node: Node, ruleset: Ruleset) -> Preset:
    def names(kind: str) -> tuple[Scalar, ...]:
        return tuple(
            Scalar(each.unquoted, each.where) for line in node.each(kind) for each in line.parts
        )

    params = tuple(
        (Scalar(f"{rule.text}.{name.text}", rule.where), Scalar(str(literal(value)), value.where))
        for rule, name, value in (line.parts for line in node.each("tuning"))
    )
    return Preset(
        **_heading(node, ruleset), rules=names("includes"), without=names("excludes"), params=params
    )


def _rule(node: Node, ruleset: Ruleset, parsed: Parsed, collecting: Collector) -> DslRule:
    relations: dict[str, Any] = {}
    for word, *others in (line.parts for line in node.each("relation")):
        relations.setdefault(word.words[0], []).extend(slug(other.text) for other in others)
    rule = DslRule(**_heading(node, ruleset), **relations, tree=node, forgiven=parsed.forgiven)
    vocabulary = ruleset.vocabulary
    params: list[Param] = []
    claimed: dict[Any, Node] = {}
    for line in node.parts[1:]:
        faults = len(collecting.faults)
        with collecting:
            if line.kind in ("param", "table", "helper", "routine"):
                _claim(claimed, line.parts[0], free_name(line.parts[0]))
            if line.kind == "param":
                params.append(_param(line))
            elif line.kind == "state":
                _claim(claimed, line.parts[2], ("state", line.parts[2].text))
                rule.slots.append(_slot(line, rule.id, vocabulary))
            elif line.kind == "add_row":
                catalogue = line.parts[0].text
                id = row_id(vocabulary, catalogue, line.parts[1])
                rule.parts.append(RowChange(rule=rule.id, catalogue=catalogue, id=id))
            elif line.kind == "add_phase":
                rule.parts.append(
                    PhaseChange(rule=rule.id, action="add", phase=slug(line.parts[0].text))
                )
        if len(collecting.faults) > faults:
            rule.forgiven |= {token.text for token in line.each("NAME")}
    rule.params = params
    for line in node.each("provenance"):
        with collecting:
            _mark(rule, *line.parts)
    return rule


def _mark(rule: Rule, mark: Node, *names: Node) -> None:
    if mark.text not in _MARKS:
        raise InputError(f"A provenance is {listing(_MARKS, 'or')}.", mark.where)
    params = {param.name: param for param in rule.params}
    for name in names:
        if name.text not in params:
            hint = suggest(name.text, params)
            raise InputError(f"This rule has no parameter '{name.text}'.{hint}", name.where)
        params[name.text] = evolve(params[name.text], provenance=mark.text)
    rule.params = list(params.values())
    if not names:
        rule.provenance = mark.text


def _param(line: Node) -> Param:
    name, value, about = line.parts
    default, limits = _with_limits(value)
    if default is None or isinstance(default, tuple):
        raise InputError("A parameter is a number, true or false, or a choice.", value.where)
    bounds, choices = None, ()
    if limits and limits.kind == "span":
        bounds = low, high = literal(limits.parts[0]), literal(limits.parts[1])
        if not all(type(each) in (int, float) for each in (default, low, high)):
            raise InputError("A range is for numbers, as in: 2 in 1..6", value.where)
        if not low <= default <= high:
            raise InputError(f"The default, {default}, is not in {low}..{high}.", value.where)
        default = float(default) if float in (type(low), type(high)) else default
    elif limits:
        choices = _choices(default, limits)
    return Param(name.text, default, bounds, choices, about.unquoted if about else "", name.where)


def _with_limits(value: Node) -> tuple[Any, Node | None]:
    if value.kind == "member":
        return literal(value.parts[0]), value.parts[1]
    return literal(value), None


def _choices(default: Any, node: Node) -> Any:
    choices = literal(node) if node.kind == "list" else None
    if not choices or not all(isinstance(choice, str) for choice in choices):
        raise InputError('Give a range, 1..6, or choices in quotes, ["calm", "rough"].', node.where)
    if default not in choices:
        raise InputError(f"The default must be {listing(choices, 'or')}.", node.where)
    return choices


def _slot(line: Node, rule: str, vocabulary: Vocabulary) -> Slot:
    words, scope, name, declared, value = line.parts
    kept = "campaign" in words.words
    in_scenario = kept or "key" in words.words
    others = [] if kept else vocabulary.sections if in_scenario else [SIDE.name]
    scopes = [vocabulary.unit.name, GAME, *others]
    if scope.text not in scopes:
        what = " ".join(words.words)
        owners = listing((f"'{each}'" for each in scopes), "or")
        raise InputError(f"A {what} belongs to {owners}, not '{scope.text}'.", scope.where)
    default, limits = _with_limits(value) if value else (None, None)
    if limits:
        kind: Kind = Names(name.text, _choices(default, limits))
    elif declared:
        kind = kind_named(vocabulary, declared)
    else:
        kind = _kind_of(default, name)
    if default is None and not isinstance(kind, Maybe):
        blanks: dict[object, Any] = {
            WHOLE: 0,
            DECIMAL: 0.0,
            FLAG: False,
            TEXT: "",
            ListOf: (),
            MapOf: {},
        }
        default = blanks.get(kind, blanks.get(type(kind)))
        kind = Maybe(kind) if default is None else kind
    elif default and (kind.item if isinstance(kind, Maybe | ListOf) else kind) in (
        SIDE,
        Entity(vocabulary.unit.name),
    ):
        raise InputError("This depends on the scenario, so it must start as none.", value.where)
    secret = "secret" in words.words
    return Slot(rule, scope.text, name.text, kind, default, secret, in_scenario, name.where, kept)


def _kind_of(default: Any, name: Node) -> Kind:
    kinds: dict[type, Kind] = {bool: FLAG, int: WHOLE, float: DECIMAL, str: TEXT}
    if type(default) not in kinds:
        raise InputError(
            f"Say what '{name.text}' holds, as in '{name.text} = 0' or '{name.text}: "
            "list of number'.",
            name.where,
        )
    return kinds[type(default)]


def _example(parsed: Parsed, line: Line, owners: list[Rule | Preset]) -> Pairs:
    rows = parsed.source.rows
    body = "\n" * (line.rows.start + 1) + "\n".join(rows[line.rows.start + 1 : line.rows.stop])
    where = Location(parsed.source, line.rows.start + 1, line.indent + 1, len("example"))
    if len(line.rows) == 1:
        raise InputError("Nothing is indented under this example.", where)
    above = [each for each in owners if each.where and each.where.line < where.line]
    owner = max(above, key=lambda each: each.where.line if each.where else 0, default=owners[0])
    given = Pairs(
        (
            (Scalar("name", where), Scalar(line.example or "", where, quoted=True)),
            (Scalar("ruleset", where), Scalar(owner.ruleset, where)),
        )
    )
    return Pairs(as_pairs(parse_document(parsed.source, body)).pairs, where).over(given)
