"""A rule's definitions: its tables (`table`), helpers (`define`) and routines (`to`)."""

from collections.abc import Mapping

from orlop import InputError
from orlop._model import WHOLE, Kind
from orlop_dsl.compiler.blocks import COSTLY_BLOCK, Block, emit, require_return
from orlop_dsl.compiler.descriptions import signature
from orlop_dsl.compiler.expressions import expression, kept_in_bounds, of_one_kind
from orlop_dsl.compiler.grids import grid
from orlop_dsl.compiler.scope import AlreadyReported, Context, Definition, Scope, Variable
from orlop_dsl.compiler.statements import BlockWriter
from orlop_dsl.compiler.table_rows import Axis, kind_of_axis, kind_to_read_by
from orlop_dsl.declarations.kinds import NO_VALUE
from orlop_dsl.declarations.names import free_name, kind_named
from orlop_dsl.syntax.tree import Node

_DEEPEST_USE = 10


class OwnDefinitions:
    """Checks each definition when it is first used, so that their order in the file is free."""

    def __init__(self, context: Context, inherited: Mapping[str, Definition]) -> None:
        self.context = context
        self.inherited = inherited
        self.checked: dict[str, Definition] = {}
        self._nodes = {
            node.parts[0].text: node
            for node in context.rule.tree.each("table", "helper", "routine")
        }
        self._open: list[str] = []
        self._failed: set[str] = set()
        self.params = {
            param.name: Variable(
                f"p_{param.name}",
                param.kind,
                param.about or "It is a parameter.",
                param.where,
                constant=True,
            )
            for param in context.rule.params
        }

    def scope(self, pure: str = "") -> Scope:
        return Scope(self.context, self, self.params, pure)

    def names(self) -> list[str]:
        return [*self._nodes, *self.inherited]

    def find(self, name: str, at: Node) -> Definition | None:
        definition = self._checked(name, at) if name in self._nodes else self.inherited.get(name)
        if definition:
            self.context.used.add(definition.name)
            returns = {} if definition.returns == NO_VALUE else {"returns": definition.returns}
            about = (
                f"{signature(name, definition.given, **returns)}\nA {definition.form} of the "
                f"rule '{definition.rule}'."
            )
            self.context.mention(at, about, definition.where)
        return definition

    def code(self, definition: Definition) -> str:
        if definition.rule == self.context.rule.id:
            return f"d_{definition.name}"
        name = self.context.fresh("r")
        self.context.from_required[name] = definition
        return name

    def check_all(self) -> None:
        for name, node in self._nodes.items():
            with self.context.collecting():
                self._checked(name, node)

    def _checked(self, name: str, at: Node) -> Definition:
        if name in self._failed:
            raise AlreadyReported
        if name in self._open:
            circle = " uses ".join([*self._open[self._open.index(name) :], name])
            raise InputError(f"This would never end: {circle}.", at.where)
        if len(self._open) > _DEEPEST_USE:
            raise InputError(f"Define '{name}' above the definitions that use it.", at.where)
        if name not in self.checked:
            node = self._nodes[name]
            self._open.append(name)
            try:
                given, variables, block, returns = getattr(self, f"_{node.kind}")(node)
            except (InputError, AlreadyReported):
                self._failed.add(name)
                raise
            finally:
                self._open.pop()
            emit(self.context, f"d_{name}", variables, block, node)
            cost = 10 + (COSTLY_BLOCK if block.cost >= COSTLY_BLOCK else block.cost)
            where = node.parts[0].where
            self.checked[name] = Definition(
                node.kind, name, self.context.rule.id, given, returns, cost, where
            )
        return self.checked[name]

    def _with_parameters(
        self, node: Node | None, pure: str
    ) -> tuple[Scope, dict[str, Kind], list[str]]:
        scope, vocabulary = self.scope(pure), self.context.vocabulary
        given: dict[str, Kind] = {}
        for token, declared in (parameter.parts for parameter in node.parts) if node else ():
            if not declared and token.text not in vocabulary.kinds:
                example = f"{token.text}: {vocabulary.unit.name}"
                raise InputError(f"Say what kind of value this is, as in '{example}'.", token.where)
            if token.text in given:
                raise InputError(f"'{token.text}' is here twice.", token.where)
            kind = given[free_name(token)] = kind_named(vocabulary, declared or token)
            variable = Variable(self.context.fresh("v"), kind, "It is passed in.", token.where)
            scope = scope.declaring(token.text, variable)
        return scope, given, [scope.variables[name].code for name in given]

    def _helper(self, node: Node) -> tuple[dict[str, Kind], list[str], Block, Kind]:
        scope, given, variables = self._with_parameters(node.parts[1], "A 'define'")
        self.context.findings.visible[node.where.line] = scope.variables
        value = kept_in_bounds(expression(scope, node.parts[2]))
        return given, variables, Block([(f"return {value.text}", node)], value.cost), value.kind

    def _routine(self, node: Node) -> tuple[dict[str, Kind], list[str], Block, Kind]:
        name, parameters, body = node.parts
        scope, given, variables = self._with_parameters(parameters, "")
        writer = BlockWriter(body, None, f"'{name.text}'")
        block = writer.block(scope, body)
        returns = writer.gives or NO_VALUE
        require_return(block, returns, name)
        return given, variables, block, returns

    def _table(self, node: Node) -> tuple[dict[str, Kind], list[str], Block, Kind]:
        name, by, *_ = node.parts
        if node.each("broken"):
            raise AlreadyReported
        scope = self.scope("A table")
        if by and by.kind == "axes":
            return grid(scope, node)
        rows = node.each("table_row")
        headings = [row.parts[0] for row in rows]
        key: Kind = WHOLE
        if by and by.text in self.context.vocabulary.kinds:
            key = kind_to_read_by(scope, by)
        elif by:
            key = kind_of_axis(scope, by, headings)
        values, kind = of_one_kind(
            scope, [(expression(scope, row.parts[1]), row.parts[1]) for row in rows], "a table"
        )
        tests = Axis("row", key, name).tests(scope, headings)
        block = Block()
        for row, test, value in zip(rows, tests, values, strict=True):
            block.add(f"if {test}: return {kept_in_bounds(value).text}", row, value.cost + 2)
        return {"key": key}, ["row"], block, kind
