"""Rules made up at random from a vocabulary. Most are well typed, and a few are not."""

from orlop._model.kinds import NOTHING, SIDE, MapOf, Maybe
from orlop._rules.vocabulary import GAME
from orlop.kit import DECIMAL, FLAG, TEXT, WHOLE, ListOf, Names


class RandomRule:
    def __init__(self, library, luck):
        self.library, self.luck = library, luck
        self.vocabulary = vocabulary = library.ruleset.vocabulary
        self.unit = vocabulary.unit
        self.kinds = [WHOLE, DECIMAL, FLAG, TEXT, SIDE, self.unit, ListOf(self.unit), ListOf(WHOLE)]
        self.state = {
            f"s{n}": (luck.choice([self.unit.name, "side", GAME]), luck.choice(self.kinds))
            for n in range(3)
        }
        self.names = 0

    def text(self):
        lines = [f"for {self.library.ruleset.id}", "param p = 2"]
        for name, (scope, kind) in self.state.items():
            lines.append(f"{self.luck.choice(['', 'secret '])}state {scope}.{name}: {kind.name}")
        for _ in range(self.luck.randint(1, 3)):
            lines += self.handler()
        return "rule random:\n" + "".join(f"    {line}\n" for line in lines)

    def handler(self):
        word = self.luck.choice(
            list(self.vocabulary.with_role("value", "permission", "event", "procedure").values())
        )
        scope = {"p": WHOLE, **word.given}
        when = f" when {self.value(FLAG, scope, 2)}" * self.luck.randint(0, 1)
        if word.role == "value":
            operations = ["add", "subtract", "multiply", "divide", "at_least", "at_most"]
            operation = self.luck.choice(["set", *operations * (word.returns in (WHOLE, DECIMAL))])
            return [
                f"modify {word.name}{when}:",
                f"    {operation} {self.value(word.returns, scope, 2)}",
            ]
        if word.role == "permission":
            ban = [f"forbid {word.name}{when}:", '    because "of {p}"']
            return self.luck.choice(
                [ban, [f"allow {word.name} despite {self.library.ruleset.id}{when}"]]
            )
        body = self.block(scope, 2)
        if word.role == "event":
            return [f"on {word.name}{when}:", *body]
        passed = ", ".join(self.value(kind, scope, 1) for kind in word.given.values())
        onward = self.luck.choice(["proceed", f"proceed({passed})" if passed else "proceed"])
        last = (
            onward
            if word.returns == NOTHING
            else "return " + self.luck.choice([onward, self.value(word.returns, scope, 2)])
        )
        return [f"wrap {word.name}{when}:", *body, f"    {last}"]

    def block(self, scope, depth):
        scope = dict(scope)
        return [
            f"    {line}"
            for _ in range(self.luck.randint(1, 3))
            for line in self.statement(scope, depth)
        ]

    def statement(self, scope, depth):
        form = self.luck.choice(
            ["do", "do", "do", "set", "set", "let", "say", "ask", *["if", "for"] * depth]
        )
        name = self.fresh()
        if form == "do":
            return [
                self.call(
                    self.luck.choice(
                        list(self.vocabulary.with_role("effect", "procedure").values())
                    ),
                    scope,
                    2,
                )
            ]
        if form == "set":
            owner, field, kind = self.luck.choice(list(self.fields(settable=True)))
            lasting = self.luck.choice(["", "", " for 2 rounds"])
            return [
                f"set {self.path(owner, field, scope, 1)} = {self.value(kind, scope, 2)}{lasting}"
            ]
        if form == "if":
            return [f"if {self.value(FLAG, scope, 2)}:", *self.block(scope, depth - 1)]
        if form == "say":
            return [f'say "{{{self.luck.choice(list(scope))}}}"']
        kind = self.luck.choice([WHOLE, self.unit])
        among = self.value(ListOf(kind), scope, 1)
        if form == "for":
            return [f"for {name} in {among}:", *self.block(scope | {name: kind}, depth - 1)]
        if form == "ask":
            value = f'ask ({self.value(SIDE, scope, 1)}) "Which?" from {among} as pick default none'
        else:
            value = (
                f"roll ({self.value(WHOLE, scope, 1)}) d6 as luck"
                if kind == WHOLE
                else self.value(kind, scope, 2)
            )
        scope[name] = kind
        return [f"let {name} = {value}"]

    def fields(self, settable=False):
        for name, (owner, kind) in self.state.items():
            yield owner, name, kind
        for owner, fields in self.vocabulary.fields.items():
            yield from (
                (owner, each.name, each.kind)
                for each in fields.values()
                if each.set or not settable
            )

    def path(self, owner, field, scope, depth):
        return (
            f"game.{field}"
            if owner == GAME
            else f"{self.value(self.vocabulary.kinds[owner], scope, depth, False)}.{field}"
        )

    def call(self, word, scope, depth):
        arguments = (self.value(kind, scope, depth - 1) for kind in word.given.values())
        return f"{word.name}({', '.join(arguments)})"

    def fresh(self):
        self.names += 1
        return f"v{self.names}"

    def value(self, kind, scope, depth, literal=True):
        luck = self.luck
        if luck.random() < 0.004:
            kind = luck.choice(self.kinds)
        if isinstance(kind, Maybe):
            return "none" if luck.random() < 0.3 else self.value(kind.item, scope, depth)
        ways = [lambda name=name: name for name, each in scope.items() if each == kind] * 3
        if depth > 0 or (not literal and not ways and depth > -2):
            for owner, field, found in self.fields():
                if (
                    kind in (found, getattr(found, "item", None))
                    and not isinstance(found, MapOf)
                    and (found == kind or isinstance(found, Maybe))
                ):
                    ways.append(lambda at=(owner, field): self.path(*at, scope, depth - 1))
            for word in self.vocabulary.with_role("value", "query").values():
                if word.returns == kind:
                    ways.append(lambda word=word: self.call(word, scope, depth))
            ways += [
                lambda form=form: self.filled(form, scope, depth - 1) for form in self.forms(kind)
            ]
        if ways and (not literal or luck.random() < 0.7):
            return luck.choice(ways)()
        return self.literal(kind, scope)

    def forms(self, kind):
        units = ListOf(self.unit)
        return {
            WHOLE: [("({} " + sign + " {})", WHOLE, WHOLE) for sign in "+-*/%"]
            + [
                ("count({})", units),
                ("sum({})", ListOf(WHOLE)),
                ("max({})", ListOf(WHOLE)),
                ("round_up({})", DECIMAL),
            ],
            DECIMAL: [("({} / {})", DECIMAL, DECIMAL), ("(-{})", DECIMAL)],
            FLAG: [
                ("({} < {})", WHOLE, DECIMAL),
                ("({} and not {})", FLAG, FLAG),
                ("({} in {})", self.unit, units),
                ("({} == {})", units, units),
            ],
            self.unit: [("nearest({}, {})", units, self.unit), ("{}[{}]", units, WHOLE)],
            units: [
                ("({} within {} of {})", units, WHOLE, self.unit),
                ("({} + {})", units, units),
                ("({} without {})", units, self.unit),
            ],
            ListOf(WHOLE): [("({}..{})", WHOLE, WHOLE), ("[{} for n in {}]", WHOLE, units)],
        }.get(kind, [])

    def filled(self, form, scope, depth):
        return form[0].format(*(self.value(kind, scope, depth) for kind in form[1:]))

    def literal(self, kind, scope):
        luck = self.luck
        if isinstance(kind, ListOf):
            return (
                f"[{', '.join(self.value(kind.item, scope, 0) for _ in range(luck.randint(1, 2)))}]"
            )
        if kind == self.unit:
            return f"{self.unit.name}s[{luck.randint(1, 2)}]"
        if kind == SIDE:
            return f"sides[{luck.randint(1, 2)}]"
        if isinstance(kind, Names):
            name = luck.choice(kind.members or list(self.library.entries(kind.name)) or ["none"])
            return str(name) if kind.numbered else f'"{name}"'
        plain = {
            WHOLE: ["0", "1", "2", "3", "7", "(-1)", "25", "999999"],
            DECIMAL: ["0.0", "0.5", "2.25"],
            FLAG: ["true", "false"],
            TEXT: ['""', '"x"', '"{p}"'],
        }
        return luck.choice(
            plain.get(kind) or [f"{self.literal(self.unit, scope)}.at", "square_at(0, 3)"]
        )
