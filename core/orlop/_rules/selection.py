"""From what players asked for to the rules in force and the values of their parameters."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import Factory, frozen

from orlop._base import InputError, Node, RuleError, RuleValue, Scalar, spelt, suggest
from orlop._rules.library import Library, names_a_file
from orlop._rules.reader import Reader
from orlop._rules.rule import Param, Preset, Rule, Settings

BASIC = "basic"


@frozen
class Request:
    """The rules and settings that one source asks for, such as a scenario or a command line.

    Its `without` beats its `rules`, and a later request beats an earlier.
    """

    rules: Sequence[Scalar] = ()
    without: Sequence[Scalar] = ()
    params: Sequence[tuple[Scalar, Node]] = ()

    @classmethod
    def of(
        cls, rules: Iterable[object], without: Iterable[object], params: Mapping[str, object]
    ) -> "Request":
        return cls(
            [Scalar(str(name)) for name in ([rules] if isinstance(rules, str) else rules or ())],
            [
                Scalar(str(name))
                for name in ([without] if isinstance(without, str) else without or ())
            ],
            [(Scalar(name), Scalar(str(value))) for name, value in params.items()],
        )


@frozen
class Selection:
    """The rules in force, and the values of their parameters."""

    rules: Sequence[Rule]
    settings: Settings
    switched_off: Sequence[str] = ()
    notices: Sequence[str] = ()
    left_out: Mapping[tuple[str, str], str] = Factory(dict)
    """For a saved game: the names of switched-off rules' things, as in `KnownNames.absent`."""


def select(library: Library, requests: Sequence[Request]) -> Selection:
    if BASIC in library.known:
        requests = [Request([Scalar(BASIC)]), *requests]
    # Files first, so that an id means the same wherever it stands in the list.
    for name in (name for request in requests for name in request.rules):
        if names_a_file(name.text):
            library.open(name)
    on: set[str] = set()
    off: set[str] = set()
    layers: list[tuple[list[Preset], Request]] = []
    notices: list[str] = []
    for request in requests:
        wanted = list(_expanded(library, request.rules))
        presets = [each for each in wanted if isinstance(each, Preset)]
        dropped = [*request.without, *(name for preset in presets for name in preset.without)]
        unwanted = {each.id for each in _expanded(library, dropped)}
        ids = {each.id for each in wanted if isinstance(each, Rule)}
        on, off = (on | ids) - unwanted, (off - ids) | unwanted
        # A rule goes off with one that it requires, unless this request names it.
        named = {each.id for name in request.rules for each in library.open(name)}
        for rule in [rule for rule in library.rules if rule.id in on and rule.id not in named]:
            for needed in library.required_by(rule):
                if needed.id in unwanted and rule.id in on:
                    on, off = on - {rule.id}, off | {rule.id}
                    notices.append(f"Switched off '{rule.id}' too, as it requires '{needed.id}'.")
        layers.append((presets, request))
    rules = _with_requirements(library, on, off, notices)
    rules = _without_replaced(rules, off, notices)
    _refuse_conflicts(rules)
    settings = _settings(library, rules, layers, off)
    return Selection(list(rules.values()), settings, sorted(off), [*library.notices, *notices])


def rules_held(library: Library, preset: Preset) -> list[Rule]:
    """The rules that a preset switches on, with those of the presets in it."""
    dropped = {each.id for each in _expanded(library, preset.without)}
    held = _expanded(library, preset.rules)
    return [each for each in held if isinstance(each, Rule) and each.id not in dropped]


def default_settings(library: Library, rules: Iterable[Rule]) -> dict[str, dict[str, RuleValue]]:
    return {
        owner: {param.name: param.default for param in params}
        for owner, params in _params(library, rules).items()
    }


def _params(library: Library, rules: Iterable[Rule]) -> dict[str, Sequence[Param]]:
    return {library.ruleset.id: library.ruleset.params} | {rule.id: rule.params for rule in rules}


def _expanded(library: Library, names: Iterable[Scalar]) -> Iterator[Rule | Preset]:
    seen: set[str] = set()
    queue = list(names)
    for name in queue:
        for each in library.open(name):
            if each.id not in seen:
                seen.add(each.id)
                queue += each.rules if isinstance(each, Preset) else ()
                yield each


def _with_requirements(
    library: Library, on: set[str], off: set[str], notices: list[str]
) -> dict[str, Rule]:
    rules = {rule.id: rule for rule in library.rules if rule.id in on}
    for _, rule in sorted(rules.items()):
        for needed in library.required_by(rule):
            if needed.id in off:
                raise RuleError(
                    f"'{rule.id}' requires '{needed.id}', which is switched off. "
                    f"Switch '{rule.id}' off too, or leave '{needed.id}' on.",
                    rule.where,
                )
            if needed.id not in rules:
                rules[needed.id] = needed
                notices.append(f"Switched on '{needed.id}', which '{rule.id}' requires.")
    return dict(sorted(rules.items()))


def _without_replaced(rules: dict[str, Rule], off: set[str], notices: list[str]) -> dict[str, Rule]:
    replaced: dict[str, Rule] = {}
    for rule in rules.values():
        for old in filter(rules.__contains__, rule.replaces):
            if rule.id in rules[old].replaces:
                raise RuleError(f"'{rule.id}' and '{old}' replace each other.", rule.where)
            if rival := replaced.get(old):
                raise RuleError(
                    f"'{rival.id}' and '{rule.id}' both replace '{old}'. Switch one off.",
                    rule.where,
                )
            replaced[old] = rule
            notices.append(f"Switched off '{old}', which '{rule.id}' replaces.")
    kept = {id: rule for id, rule in rules.items() if id not in replaced}
    for rule in kept.values():
        for old in filter(replaced.__contains__, rule.requires):
            raise RuleError(
                f"'{rule.id}' requires '{old}', which '{replaced[old].id}' replaces. "
                "Switch one off.",
                rule.where,
            )
    off.update(replaced)
    return kept


def _refuse_conflicts(rules: Mapping[str, Rule]) -> None:
    for rule in rules.values():
        for rival in filter(rules.__contains__, rule.conflicts):
            clash = f"'{rule.id}' conflicts with '{rival}'. Switch one off"
            raise RuleError(
                f"{clash}.", rule.where, for_commands=f"{clash}, as with --without {rival}."
            )


def _settings(
    library: Library,
    rules: Mapping[str, Rule],
    layers: list[tuple[list[Preset], Request]],
    off: set[str],
) -> Settings:
    params = _params(library, rules.values())
    settings = default_settings(library, rules.values())

    def assignments(pairs: Iterable[tuple[Scalar, Node]]) -> Iterator[tuple[str, str, object]]:
        for name, node in pairs:
            typed = name.text.rpartition(".")[0]
            # A scenario or a preset may tune a rule that the players then switch off.
            if not (name.where and spelt(typed, off)):
                owner, param = _find_param(library, params, name)
                yield owner, param.name, _read_param(library, owner, param, node)

    for owner, name, value in _owners_defaults(library, params):
        settings[owner][name] = value
    for presets, request in layers:
        explicit = {(owner, name): value for owner, name, value in assignments(request.params)}
        setters: dict[tuple[str, str], Preset] = {}
        for preset in sorted(presets, key=lambda preset: preset.id):
            for owner, name, value in assignments(preset.params):
                first = setters.setdefault((owner, name), preset)
                disputed = first is not preset and settings[owner][name] != value
                if disputed and (owner, name) not in explicit:
                    raise _disagreement(first, preset, f"{owner}.{name}")
                settings[owner][name] = value
        for (owner, name), value in explicit.items():
            settings[owner][name] = value
    return settings


def _disagreement(first: Preset, second: Preset, setting: str) -> RuleError:
    fault = f"The presets '{first.id}' and '{second.id}' disagree about {setting}."
    return RuleError(
        f"{fault} Choose its value yourself, or leave one of them out.",
        second.where,
        for_commands=f"{fault} Choose with --set {setting}=VALUE.",
    )


def _owners_defaults(
    library: Library, params: Mapping[str, Sequence[Param]]
) -> Iterator[tuple[str, str, object]]:
    """The parameters that a table file sets, for the rules that are on."""
    for name, node in library.rule_figures:
        typed = name.text.partition(".")[0]
        if not (
            spelt(typed, params) or spelt(typed, library.known) or library.allows_missing_rules
        ):
            hint = suggest(typed, library.known)
            raise InputError(f"There is no rule called '{typed}'.{hint}", name.where)
        if spelt(typed, params) and name.text.count(".") < 2:
            owner, param = _find_param(library, params, name)
            yield owner, param.name, _read_param(library, owner, param, node)


def _find_param(
    library: Library, params: Mapping[str, Sequence[Param]], name: Scalar
) -> tuple[str, Param]:
    typed, _, wanted = name.text.rpartition(".")
    if owner := typed if typed in params else spelt(typed, params):
        by_name = {param.name: param for param in params[owner]}
        if found := spelt(wanted, by_name):
            return owner, by_name[found]
        hint = suggest(wanted, by_name) or " It has none."
        raise InputError(f"'{owner}' has no parameter called '{wanted}'.{hint}", name.where)
    if rule := spelt(typed, library.known):
        raise InputError(
            f"'{rule}' is not on, so {name.text} cannot be set.",
            name.where,
            for_commands=f"'{rule}' is not on. Switch it on with --rule {rule}.",
        )
    every = [f"{owner}.{param.name}" for owner in params for param in params[owner]]
    hint = suggest(next((each for each in every if each.endswith(f".{wanted}")), name.text), every)
    raise InputError(f"There is no parameter called '{name.text}'.{hint}", name.where)


def _read_param(library: Library, owner: str, param: Param, node: Node) -> object:
    try:
        value = Reader(library.ruleset.vocabulary).read(node, param.kind)
    except InputError as error:
        raise InputError(f"{owner}.{param.name}: {error.message}", error.where) from None
    if param.bounds and not param.bounds[0] <= value <= param.bounds[1]:
        low, high = param.bounds
        raise InputError(
            f"{owner}.{param.name} must be from {low:g} to {high:g}, not {value:g}.", node.where
        )
    return value
