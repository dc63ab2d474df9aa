"""Checking statements, and writing them as Python.

The grammar's rule `say` is handled by the method `BlockWriter._say`, and so on.
"""

from collections.abc import Callable

from attrs import define, evolve

from orlop import InputError
from orlop._model import NOTHING, SIDE, WHOLE, Kind, ListOf, MapOf
from orlop._rules import Slot
from orlop_dsl.compiler import lookups
from orlop_dsl.compiler.blocks import Block
from orlop_dsl.compiler.conversions import convert
from orlop_dsl.compiler.expressions import (
    EFFECT_COST,
    condition,
    expect,
    expression,
    field_place,
    kept_in_bounds,
    loop_scope,
    question,
    template,
    unit_or_side,
)
from orlop_dsl.compiler.expressions.quoted_text import placeholders
from orlop_dsl.compiler.expressions.quoted_text import text as quoted_text
from orlop_dsl.compiler.lookups import Place
from orlop_dsl.compiler.scope import Code, Scope, Variable
from orlop_dsl.declarations.kinds import EMPTY_LIST, NO_VALUE, UNKNOWN, described, widened
from orlop_dsl.declarations.names import free_name, kind_named
from orlop_dsl.syntax.tree import Node


@define
class BlockWriter:
    """Writes the body of one handler or routine."""

    body: Node
    gives: Kind | None
    """What it must return. None leaves that to its first `return`."""
    name: str

    def block(self, scope: Scope, node: Node) -> Block:
        block = Block()
        for statement in node.parts:
            scope.context.findings.visible[statement.where.line] = scope.variables
            if statement.kind == "let":
                scope = self._let(scope, statement, block)
                continue
            with scope.context.collecting():
                write: Callable[[Scope, Node, Block], None] = getattr(self, f"_{statement.kind}")
                write(scope, statement, block)
        return block

    def _let(self, scope: Scope, node: Node, block: Block) -> Scope:
        token, declared, value_node = node.parts
        context = scope.context
        value = expression(scope, value_node)
        variable = Variable(
            context.fresh("v"), UNKNOWN, "Named with 'let'.", token.where, settable=True
        )
        with context.collecting():
            earlier = scope.variables.get(free_name(token))
            if earlier and earlier.settable:
                raise InputError(
                    f"'{token.text}' already has a value. Change it with 'set'.", token.where
                )
            kind = value.kind
            if declared:
                kind = kind_named(context.vocabulary, declared)
            elif self._is_set_again(token.text):
                if kind in (NOTHING, EMPTY_LIST):
                    example = "number or none" if kind == NOTHING else "list of number"
                    raise InputError(
                        f"Say what '{token.text}' will hold: let {token.text}: {example} = ...",
                        token.where,
                    )
                kind = widened(kind)
            value = convert(context, value, kind, value_node, f"'{token.text}' holds")
            block.add(f"{variable.code} = {kept_in_bounds(value).text}", node, value.cost + 3)
            formula = _as_written(token, value_node)
            later = ", which it may then change" * self._is_set_again(token.text)
            variable = evolve(variable, kind=kind, formula=f"\u2018{formula}\u2019{later}")
        return scope.declaring(token.text, variable)

    def _is_set_again(self, name: str) -> bool:
        targets = (node.parts[0] for node in self.body.walk() if node.kind == "assign")
        return any(target.kind == "name" and target.parts[0].text == name for target in targets)

    def _assign(self, scope: Scope, node: Node, block: Block) -> None:
        target, value_node, duration = node.parts
        if target.kind == "name" and (variable := scope.variables.get(target.parts[0].text)):
            name = target.parts[0].text
            if not variable.settable:
                raise InputError(
                    f"'{name}' cannot be set. {variable.about} Make a copy with 'let'.",
                    target.where,
                )
            if duration:
                raise InputError(
                    "Only state and fields can be set for some rounds.", duration.where
                )
            value = kept_in_bounds(expect(scope, value_node, variable.kind, f"'{name}' holds"))
            block.add(f"{variable.code} = {value.text}", node, value.cost)
            return
        key_node = None
        if target.kind == "index":
            target, key_node = target.parts
        if (place := self._place(scope, target)) is None:
            return
        owner, holder = scope.context.fresh("v"), place.target
        block.add(f"{owner} = {place.owner.text}", node, place.owner.cost)
        entry = "None"
        if key_node is None:
            text = kept_in_bounds(
                value := expect(scope, value_node, holder.kind, f"'{holder.name}' holds")
            ).text
        elif isinstance(holder, Slot) and isinstance(holder.kind, MapOf):
            key = expect(scope, key_node, holder.kind.key, f"'{holder.name}' is kept by")
            block.add(f"{(entry := scope.context.fresh('v'))} = {key.text}", node, key.cost)
            value = kept_in_bounds(
                expect(scope, value_node, holder.kind.item, f"'{holder.name}' holds")
            )
            text = (
                f"with_entry({scope.context.bind(holder.get)}(b, {owner}), {entry}, {value.text})"
            )
        else:
            raise InputError(f"'{holder.name}' can only be set as a whole.", node.parts[0].where)
        if isinstance(holder.kind, ListOf):
            text = f"paid(b, {text}, 20)"
        if duration:
            rounds = expect(scope, duration, WHOLE, "The number of rounds must be")
            call = (
                f"set_for_rounds(b, {scope.context.bind(holder)}, {owner}, {text}, "
                f"{rounds.text}, {entry})"
            )
        else:
            call = f"{scope.context.bind(holder.set)}(b, {owner}, {text})"
        block.add(call, node, value.cost + EFFECT_COST * (2 if duration else 1))

    def _place(self, scope: Scope, target: Node) -> Place | None:
        if target.kind not in ("name", "field"):
            raise InputError("Only a name, or a field after a dot, can be set.", target.where)
        named = target.kind == "name"
        place = lookups.place_named(scope, target.parts[0]) if named else field_place(scope, target)
        if place and place.target.set is None:
            raise InputError(
                f"'{place.target.name}' cannot be set. Look for an effect that changes it, "
                "or keep 'state' of your own.",
                target.where,
            )
        return place

    def _branch(self, scope: Scope, node: Node, block: Block) -> None:
        *pairs, otherwise = node.parts
        inner = []
        for index, (test_node, body) in enumerate(zip(pairs[::2], pairs[1::2], strict=True)):
            keyword = "elif" if index else "if"
            test = condition(scope, test_node, keyword)
            block.add(f"{keyword} {test.text}:", test_node, test.cost)
            inner.append(self.block(scope, body))
            block.nest(inner[-1], node)
        if otherwise:
            block.add("else:", node)
            inner.append(self.block(scope, otherwise))
            block.nest(inner[-1], node)
            block.returns |= all(each.returns for each in inner)

    def _loop(self, scope: Scope, node: Node, block: Block) -> None:
        name, among, where, body = node.parts
        inner, variable, items = loop_scope(scope, name, among)
        guarded = Block()
        if where:
            test = condition(inner, where, "where")
            guarded.add(f"if not {test.text}: continue", where, test.cost)
        self._repeated(block, node, variable, items, guarded, self.block(inner, body))

    def _repeat(self, scope: Scope, node: Node, block: Block) -> None:
        times = expect(scope, node.parts[0], WHOLE, "'repeat' needs")
        items = evolve(times, text=f"span(1, {times.text})")
        self._repeated(block, node, "_", items, self.block(scope, node.parts[1]))

    def _sealed(self, scope: Scope, node: Node, block: Block) -> None:
        name, among, where, asked, body = node.parts
        context = scope.context
        inner, variable, items = loop_scope(scope, name, among)
        kind = inner.variables[name.text].kind
        if kind not in (context.vocabulary.unit, SIDE, UNKNOWN):
            unit = context.vocabulary.unit.name
            raise InputError(
                f"Only a {unit} or a side can be asked, not {described(kind)}.", among.where
            )
        secret = evolve(inner, pure="A secret question")
        test = condition(secret, where, "where")
        put = question(secret, Code(variable, kind), asked)
        answer = Variable(context.fresh("v"), put.kind, "What was answered.", asked.where)
        askees = (
            f"[{variable} for {variable} in paid(b, {items.text}, "
            f"{test.cost + put.cost}) if {test.text}]"
        )
        answers = evolve(items, text=f"ask_secretly(b, {askees}, lambda {variable}: {put.text})")
        self._repeated(
            block,
            node,
            f"{variable}, {answer.code}",
            answers,
            self.block(inner.declaring("answer", answer), body),
        )

    def _repeated(
        self, block: Block, node: Node, variable: str, items: Code, *bodies: Block
    ) -> None:
        inside = Block()
        for body in bodies:
            inside.nest(body, node)
        block.add(
            f"for {variable} in paid(b, {items.text}, {inside.cost + 2}):", node, items.cost + 10
        )
        block.lines += inside.lines

    def _once(self, scope: Scope, node: Node, block: Block) -> None:
        counted = limit(scope, node.parts[0], block)
        block.add(f"if unused({counted}):", node)
        block.add(f"    use_up({counted})", node)
        block.nest(self.block(scope, node.parts[1]), node)

    def _say(self, scope: Scope, node: Node, block: Block) -> None:
        pattern, facts = template(scope, node.parts[0])
        to = (
            unit_or_side(scope, node.parts[1], "A rule can speak to").text
            if node.parts[1]
            else "None"
        )
        named = (scope.variables.get(name) for name in placeholders(node.parts[0]))
        formulas = [variable.formula if variable else "" for variable in named]
        sentences = [quoted_text(scope, each.parts[0]) for each in node.each("because")]
        why = f"[{', '.join(each.text for each in sentences)}]"
        line = f"{scope.context.rule.id!r}, {pattern!r}, {facts.text}, {to}"
        cost = sum(each.cost for each in (facts, *sentences))
        block.add(f"say(b, {line}, {why}, {formulas!r})", node, cost + 5 * EFFECT_COST)

    def _give(self, scope: Scope, node: Node, block: Block) -> None:
        block.returns = True
        (value_node,) = node.parts
        if value_node is None:
            self.gives = self.gives or NO_VALUE
            if self.gives not in (NO_VALUE, UNKNOWN):
                raise InputError(f"{self.name} must return {described(self.gives)}.", node.where)
            block.add("return", node)
            return
        if self.gives == NO_VALUE:
            raise InputError(f"{self.name} gives no value. Write 'return' alone.", value_node.where)
        value = expression(scope, value_node)
        self.gives = self.gives or widened(value.kind)
        value = convert(scope.context, value, self.gives, value_node, f"{self.name} must return")
        block.add(f"return {kept_in_bounds(value).text}", node, value.cost)

    def _do(self, scope: Scope, node: Node, block: Block) -> None:
        (call,) = node.parts
        code = expression(scope, call, for_effect=True)
        if call.kind == "call" and code.kind != UNKNOWN and _only_answers(scope, call.parts[0]):
            raise InputError(
                f"'{call.parts[0].text}' changes nothing. Use its answer, as with 'let' or 'if'.",
                call.where,
            )
        block.add(code.text, node, code.cost)

    def _nothing(self, scope: Scope, node: Node, block: Block) -> None:
        block.add("pass", node)

    def _broken(self, scope: Scope, node: Node, block: Block) -> None:
        block.returns = True


def limit(scope: Scope, node: Node, block: Block) -> str:
    """The arguments that identify one `once a round` or `once a game`, and whose it is."""
    period, owner_node = node.parts
    rule, owner = scope.context.rule, "None"
    if owner_node:
        code = unit_or_side(scope, owner_node, "A limit is counted for")
        block.add(f"{(owner := scope.context.fresh('v'))} = {code.text}", node, code.cost)
    block.cost += 50
    limits = [each for each in rule.tree.walk() if each.kind == "limit"]
    place = next(place for place, each in enumerate(limits, start=1) if each is node)
    return f"b, {f'{rule.id}.once-{place}'!r}, {owner}, {period.words == ['round']}"


def _only_answers(scope: Scope, token: Node) -> bool:
    if definition := scope.definitions.find(token.text, token):
        return definition.form != "routine"
    word = scope.context.vocabulary.words.get(token.text)
    return word is None or word.pure


def _as_written(name: Node, value: Node) -> str:
    """The text after the = of a `let`, on one line and without its comments."""
    last = max(node.where.line for node in value.walk())
    rows = name.where.source.rows[name.where.line - 1 : last]
    return " ".join(" ".join(row.partition(" #")[0] for row in rows).partition("=")[2].split())
