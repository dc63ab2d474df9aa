"""Checking what a rule does at each extension point, and planning the parts that it becomes."""

import typing
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import attrs
from attrs import evolve, frozen

from orlop import InputError, Rule
from orlop._base import Scalar, slug, suggest
from orlop._model import DECIMAL, NOTHING, WHOLE, Kind
from orlop._rules import (
    Ban,
    Exemption,
    Modifier,
    Part,
    PhaseChange,
    Reaction,
    Replacement,
    RowChange,
    Word,
    Wrapper,
)
from orlop_dsl.conversions import is_assured
from orlop_dsl.declarations import row_id
from orlop_dsl.definitions import OwnDefinitions, emit, require_return
from orlop_dsl.expressions import condition, expect, kept_in_bounds, text, word_named
from orlop_dsl.reference import field_line
from orlop_dsl.scope import Context, Scope, Variable
from orlop_dsl.statements import Block, Writer, limit
from orlop_dsl.syntax import Node
from orlop_dsl.typing_rules import NO_VALUE, described


@frozen
class Planned:
    """A part, with the names of the compiled functions that will fill in its fields."""

    part: type[Part]
    node: Node
    fields: Mapping[str, Any]
    function: str | None = None
    constants: Mapping[str, str] = attrs.Factory(dict)
    """Fields to work out from the parameters, and the function that gives each."""


class Handlers:
    def __init__(self, context: Context, definitions: OwnDefinitions) -> None:
        self.context = context
        self.definitions = definitions

    def plan(self) -> list[Planned]:
        planned: list[Planned] = []
        for node in self.context.rule.tree.parts[1:]:
            plan: Callable[[Node], Iterator[Planned]] | None = getattr(self, f"_{node.kind}", None)
            self.context.findings.visible.setdefault(node.where.line, self.definitions.params)
            with self.context.collecting():
                planned += plan(node) if plan else ()
        return planned

    def _at(self, node: Node, role: str, pure: str = "") -> tuple[Word, Scope]:
        """The point that a handler names, and the scope that it is given."""
        scope = self.definitions.scope(pure)
        word = word_named(scope, node.parts[0], role)
        given = {
            name: Variable(f"g_{name}", kind, f"It is given by '{word.name}'.")
            for name, kind in word.given.items()
        }
        arguments = tuple(variable.code for variable in given.values())
        if role == "value":
            given["value"] = Variable(
                "value", word.returns, "It is the value as it enters this stage."
            )
        # The rule's own names win, so that adding a given never changes what a rule means.
        own = {*self.definitions.params, *self.definitions.names()}
        for name in given.keys() & own:
            message = (
                f"Here '{name}' is this rule's own, and hides the one that '{word.name}' gives."
            )
            self.context.findings.warnings.append(InputError(message, node.parts[0].where))
        visible = {name: each for name, each in given.items() if name not in own}
        scope = evolve(scope, variables={**visible, **scope.variables}, arguments=arguments)
        self.context.findings.visible[node.where.line] = scope.variables
        return word, scope

    def _function(self, scope: Scope, block: Block, node: Node, *leading: str) -> str:
        name = self.context.fresh("h")
        emit(self.context, name, [*leading, *scope.arguments], block, node)
        return name

    def _modify(self, node: Node) -> Iterator[Planned]:
        word, scope = self._at(node, "value", "A modifier")
        outer = condition(scope, node.parts[1], "when")
        for line in node.parts[2:]:
            self.context.findings.visible[line.where.line] = scope.variables
        for line in node.each("adjustment"):
            words, amount_node, when = line.parts
            operation, kind = words.words[0], word.returns
            if operation != "set" and kind not in (WHOLE, DECIMAL):
                message = (
                    f"'{word.name}' is {described(kind)}, so it can only be changed with 'set'."
                )
                raise InputError(message, words.where)
            scales = operation in ("multiply", "divide")
            amount = expect(scope, amount_node, DECIMAL if scales else kind, f"'{operation}' needs")
            if operation == "divide" and amount.text in ("0", "0.0"):
                raise InputError("This divides by zero.", amount_node.where)
            inner = condition(scope, when, "when")
            block = Block()
            block.add(
                f"if {outer.text} and {inner.text}: return {amount.text}",
                line,
                outer.cost + inner.cost + amount.cost,
            )
            constants = {}
            if operation == "set" and amount.constant and outer.constant and inner.constant:
                constants["always"] = self._function(
                    evolve(scope, arguments=()), evolve(block, cost=0), line
                )
            fields = {"point": word.name, "operation": operation}
            yield Planned(
                Modifier, line, fields, self._function(scope, block, line, "value"), constants
            )

    def _forbid(self, node: Node) -> Iterator[Planned]:
        word, scope = self._at(node, "permission", "A ban")
        test = condition(scope, node.parts[1], "when")
        for because in node.each("because"):
            reason = text(scope, because.parts[0])
            block = Block(
                [(f"if {test.text}: return {reason.text}", node)], test.cost + reason.cost
            )
            yield Planned(Ban, node, {"point": word.name}, self._function(scope, block, node))

    def _allow(self, node: Node) -> Iterator[Planned]:
        word, scope = self._at(node, "permission", "An exemption")
        test = condition(scope, node.parts[2], "when")
        despite = slug(node.parts[1].text)
        if despite != self.context.library.ruleset.id:
            self._other_rule(node.parts[1])
        function = self._function(scope, Block([(f"return {test.text}", node)], test.cost), node)
        yield Planned(Exemption, node, {"point": word.name, "despite": despite}, function)

    def _on(self, node: Node) -> Iterator[Planned]:
        word, scope = self._at(node, "event")
        _, when, once, body = node.parts
        block = Block()
        # A limit is tested before the `when`, which may roll or ask, and used up only after it.
        if counted := once and limit(scope, once, block):
            block.add(f"if not unused({counted}): return", once)
        if when:
            test = condition(scope, when, "when")
            block.add(f"if not {test.text}: return", when, test.cost)
        if counted:
            block.add(f"use_up({counted})", once)
        self._body(scope, body, block, NO_VALUE, "An 'on' block")
        yield Planned(Reaction, node, {"point": word.name}, self._function(scope, block, node))

    def _replace(self, node: Node) -> Iterator[Planned]:
        word, scope = self._at(node, "procedure")
        block = self._procedure(word, scope, node, Block())
        yield Planned(Replacement, node, {"point": word.name}, self._function(scope, block, node))

    def _wrap(self, node: Node) -> Iterator[Planned]:
        word, scope = self._at(node, "procedure")
        as_usual = f"return proceed({', '.join(['b', *scope.arguments])})"
        block = self._guarded(scope, node.parts[1], as_usual)
        block = self._procedure(word, evolve(scope, wrapped=word), node, block)
        yield Planned(
            Wrapper, node, {"point": word.name}, self._function(scope, block, node, "proceed")
        )

    def _procedure(self, word: Word, scope: Scope, node: Node, block: Block) -> Block:
        returns = NO_VALUE if word.returns == NOTHING else word.returns
        self._body(scope, node.parts[-1], block, returns, f"'{word.name}'")
        with self.context.collecting():
            require_return(block, returns, node.parts[0])
        return block

    def _guarded(self, scope: Scope, when: Node | None, otherwise: str) -> Block:
        if when is None:
            return Block()
        test = condition(scope, when, "when")
        return Block([(f"if not {test.text}: {otherwise}", when)], test.cost)

    def _body(self, scope: Scope, body: Node, block: Block, gives: Kind, name: str) -> None:
        inner = Writer(body, gives, name).block(scope, body)
        block.extend(inner, body)
        block.returns = inner.returns

    def _add_phase(self, node: Node) -> Iterator[Planned]:
        name, position, anchor, when, body = node.parts
        fields = {"action": "add", "phase": slug(name.text), "position": position.words[0]}
        function = self._phase_function(node, when, body)
        yield Planned(PhaseChange, node, fields | {"anchor": self._phase(anchor)}, function)

    def _move_phase(self, node: Node) -> Iterator[Planned]:
        name, position, anchor = node.parts
        fields = {"action": "move", "phase": self._phase(name), "position": position.words[0]}
        yield Planned(PhaseChange, node, fields | {"anchor": self._phase(anchor)})

    def _replace_phase(self, node: Node) -> Iterator[Planned]:
        function = self._phase_function(node, None, node.parts[1])
        yield Planned(
            PhaseChange, node, {"action": "replace", "phase": self._phase(node.parts[0])}, function
        )

    def _remove_phase(self, node: Node) -> Iterator[Planned]:
        yield Planned(PhaseChange, node, {"action": "remove", "phase": self._phase(node.parts[0])})

    def _phase_function(self, node: Node, when: Node | None, body: Node) -> str:
        scope = self.definitions.scope()
        block = self._guarded(scope, when, "return")
        self._body(scope, body, block, NO_VALUE, "A phase")
        return self._function(scope, block, node)

    def _phase(self, token: Node) -> str:
        context, name = self.context, slug(token.text)

        def added_by(rule: Any) -> list[str]:
            return [part.phase for part in rule.parts if isinstance(part, PhaseChange)]

        known = [*context.library.ruleset.phases]
        known += [phase for rule in (context.rule, *context.required) for phase in added_by(rule)]
        if name in known:
            return name
        for rule in context.library.rules:
            if name in added_by(rule):
                message = (
                    f"The phase '{name}' comes from the rule '{rule.id}'. "
                    f"Add the line 'requires {rule.id}'."
                )
                raise InputError(message, token.where)
        raise context.unknown(
            token, f"{context.vocabulary.title} has no phase called '{name}'.", known
        )

    def _add_row(self, node: Node) -> Iterator[Planned]:
        table, id, like, columns = node.parts
        constants = {"columns": self._columns(table, columns)}
        fields = {"catalogue": table.text, "id": row_id(self.context.vocabulary, table.text, id)}
        yield Planned(
            RowChange, node, fields | {"like": like and self._entry(table, like)}, None, constants
        )

    def _change_row(self, node: Node) -> Iterator[Planned]:
        table, id, columns = node.parts
        constants = {"columns": self._columns(table, columns)}
        if not columns.parts:
            raise InputError(
                "Say what changes: add ':' and indent a line such as 'points = 5'.", node.where
            )
        fields = {"catalogue": table.text, "id": self._entry(table, id), "new": False}
        yield Planned(RowChange, node, fields, None, constants)

    def _entry(self, table: Node, token: Node) -> Any:
        id = row_id(self.context.vocabulary, table.text, token)
        entries = self.context.library.entries(table.text)
        if id not in entries:
            raise self.context.unknown(token, f"There is no {table.text} called '{id}'.", entries)
        if not is_assured(self.context, table.text, id):
            message = (
                f"The {table.text} '{id}' comes from the rule '{entries[id]}'. "
                f"Add the line 'requires {entries[id]}'."
            )
            raise InputError(message, token.where)
        return id

    def _columns(self, table: Node, node: Node) -> str:
        context, vocabulary = self.context, self.context.vocabulary
        if table.text not in vocabulary.catalogues:
            raise context.unknown(
                table,
                f"{vocabulary.title} has no table called '{table.text}'.",
                vocabulary.catalogues,
            )
        hints = typing.get_type_hints(vocabulary.catalogues[table.text].row, include_extras=True)
        kinds = {
            name: vocabulary.kind_of(hint)
            for name, hint in hints.items()
            if name not in ("id", "provenance")
        }
        scope = self.definitions.scope("A table's entry")
        cells: dict[str, str] = {}
        for name, value_node in (column.parts for column in node.each("column")):
            with context.collecting():
                if name.text not in kinds:
                    raise InputError(
                        f"The {table.text} table has no column "
                        f"'{name.text}'.{suggest(name.text, kinds)}",
                        name.where,
                    )
                if name.text in cells:
                    raise InputError(f"'{name.text}' is given twice.", name.where)
                if field := vocabulary.fields[table.text].get(name.text):
                    context.mention(name, field_line(field))
                value = expect(scope, value_node, kinds[name.text], f"'{name.text}' must be")
                if not value.constant:
                    raise InputError(
                        "An entry is made before the game starts, "
                        "so it can use only plain values and parameters.",
                        value_node.where,
                    )
                cells[name.text] = kept_in_bounds(value).text
        entries = ", ".join(f"{name!r}: {value}" for name, value in cells.items())
        return self._function(scope, Block([(f"return {{{entries}}}", node)]), node)

    def _relation(self, node: Node) -> Iterator[Planned]:
        for token in node.parts[1:]:
            with self.context.collecting():
                if slug(token.text) == self.context.rule.id:
                    raise InputError("A rule cannot name itself here.", token.where)
                self._other_rule(token)
        return iter(())

    def _other_rule(self, token: Node) -> None:
        library = self.context.library
        if token.text in self.context.rule.forgiven or (
            library.forgiving and slug(token.text) not in library.known
        ):
            return
        other = library.find(Scalar(token.text, token.where))
        if not isinstance(other, Rule):
            raise InputError(f"'{other.id}' is a preset. Name a rule here.", token.where)
        self.context.mention(token, f"{other.id}\n{other.title}. {other.about}", other.where)

    def _state(self, node: Node) -> Iterator[Planned]:
        name, declared, value = node.parts[2:]
        for slot in self.context.rule.slots:
            if (
                slot.where == name.where
                and declared
                and value
                and value.kind not in ("member", "none")
            ):
                start = expect(
                    self.definitions.scope("State"), value, slot.kind, f"'{slot.name}' holds"
                )
                if not start.constant:
                    raise InputError(f"'{slot.name}' must start as none, or empty.", value.where)
        return iter(())
