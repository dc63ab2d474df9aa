"""Reading and checking a scenario that is being edited."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath

from orlop import OrlopError, Registry, Source, prepare
from orlop._base import (
    Items,
    JsonObject,
    Location,
    Node,
    Pairs,
    parse_document,
    refusing,
    slug,
    spelt,
    typed_source,
)
from orlop._formats import HEADING_KEYS, find_scenario, read_heading, scenario_text, standalone_text
from orlop._model import RecordOf
from orlop._rules import Library, RuleNotOn, Ruleset
from orlop_apps import catalogue
from orlop_apps.table.editor import charts
from orlop_apps.table.editor.forms import Forms, tidied
from orlop_apps.table.editor.stand_ins import MAP, Opening, StandIns
from orlop_apps.table.payloads.common import Fault, Rule
from orlop_apps.table.payloads.scenarios import Draft, DraftFault, NewDraft, ScenarioFile

Path = list[str | int]

_USUAL_SIDES = ("blue", "red")


def as_file(registry: Registry, scenario: str | Source) -> ScenarioFile:
    """A bundled one that names files beside it is written out with their contents in it."""
    source = find_scenario(registry, scenario)
    name, text, ruleset = PurePath(source.name).name, source.text, None
    with suppress(OrlopError):
        ruleset = read_heading(registry, parse_document(source))[0].id
        if source.folder and not _stands_alone(registry, source):
            text = standalone_text(prepare(source, registry=registry))
    return ScenarioFile(name=name, text=text, ruleset=ruleset)


def _stands_alone(registry: Registry, source: Source) -> bool:
    with suppress(OrlopError):
        return bool(prepare(typed_source(source.name, source.text), registry=registry))
    return False


def checked(registry: Registry, asked: NewDraft) -> Draft:
    """Whatever is wrong with it, as much of it is described as can be."""
    ruleset = registry.ruleset(asked.ruleset)
    source = typed_source(asked.name, _text(ruleset, asked))
    try:
        document = parse_document(source)
    except OrlopError as error:
        return Draft(ruleset=ruleset.id, text=source.text, fault=_fault(error, Pairs(())))
    with suppress(OrlopError):
        ruleset, _ = read_heading(registry, document)
    data = data_of(ruleset, document)
    draft = Draft(
        ruleset=ruleset.id,
        text=source.text,
        data=data,
        comments=[row for row in source.rows if row.startswith("#")],
        sides=_sides(ruleset, data, asked.sides),
        special_rules=_special_rules(registry, document, source),
    )
    placing = ruleset.placing
    stand_ins = StandIns(registry, ruleset, placing, data, draft.sides) if placing else None
    try:
        opening: Opening | None = Opening.of(setup := prepare(source, registry=registry))
        draft.notices = list(setup.notices)
    except OrlopError as error:
        draft.fault = _fault(error, document)
        opening = stand_ins.nearest() if stand_ins else None
    if opening:
        _describe(draft, opening, stand_ins)
    return draft


def _describe(draft: Draft, opening: Opening, stand_ins: StandIns | None) -> None:
    setup = opening.setup
    forms = Forms(setup, draft.sides)
    draft.keys, draft.unit_form = forms.of_scenario(), forms.of_unit()
    draft.settings = {id: dict(values) for id, values in setup.rulebook.settings.items()}
    if stand_ins:
        draft.chart = charts.chart_of(opening, stand_ins, "The scenario's map")
    else:
        draft.chart = charts.chart_as_played(opening, "The scenario's map")
    for key in draft.keys:
        if key.path == [MAP, "size"]:
            key.usual = list(draft.chart.size)


def _text(ruleset: Ruleset, asked: NewDraft) -> str:
    if asked.text is not None:
        return asked.text
    data = _bare(ruleset) if asked.data is None else asked.data
    with refusing("This cannot be written as a scenario."):
        return "".join(f"{line}\n" for line in asked.comments) + scenario_text(data)


def _bare(ruleset: Ruleset) -> JsonObject:
    placing = ruleset.placing
    own = {**placing.bare, placing.units: []} if placing else {}
    return {"ruleset": ruleset.id, "title": "A new battle", **own}


def data_of(ruleset: Ruleset, document: Pairs) -> JsonObject:
    """Its rules become lists, and its parameters `rule.parameter`, however they were written."""
    own = tidied(ruleset, document, RecordOf(ruleset.plan))
    data = {spelt(key, HEADING_KEYS) or key: value for key, value in own.items()}
    for key in ("rules", "without"):
        if isinstance(names := data.get(key), str):
            data[key] = [name.strip() for name in names.split(",")]
    if isinstance(params := data.get("params"), dict):
        data["params"] = {}
        for name, value in params.items():
            nested = isinstance(value, dict)
            data["params"] |= (
                {f"{name}.{k}": v for k, v in value.items()} if nested else {name: value}
            )
    return data


def _sides(ruleset: Ruleset, data: JsonObject, spare: list[str]) -> list[str]:
    """Those that have units, and enough others to make two."""
    used = dict.fromkeys(
        filter(None, map(charts.side_of, charts.entries_in(data, ruleset.placing)))
    )
    sides = dict.fromkeys(filter(None, [*used, *map(slug, spare), *_USUAL_SIDES]))
    return list(sides)[: max(len(used), len(_USUAL_SIDES))]


def _special_rules(registry: Registry, document: Pairs, source: Source) -> list[Rule]:
    """They are read on their own, so that they can be switched off while they are at fault."""
    if document.get("special_rules"):
        with suppress(OrlopError):
            ruleset, heading = read_heading(registry, document)
            heading.request(library := Library(registry, ruleset))
            return [Rule(**each) for each in catalogue.special(library, source)]
    return []


def _fault(error: OrlopError, document: Pairs) -> DraftFault:
    return DraftFault(
        **Fault.of(error).model_dump(),
        path=_path_to(error.where, document) if error.where else [],
        rule=error.rule if isinstance(error, RuleNotOn) else None,
    )


def _path_to(where: Location, document: Pairs) -> Path:
    """A fault inside a block of text, such as the special rules, is put down to the block's key."""
    found = [path for path, place in _places(document, []) if place == where]
    if found or not document.where or where.source.name != document.where.source.name:
        return min(found, key=len, default=[])
    above = [key for key, _ in document.pairs if key.where and key.where.line <= where.line]
    return [key.text for key in above[-1:]]


def _places(node: Node, path: Path) -> Iterator[tuple[Path, Location | None]]:
    yield path, node.where
    if isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _places(item, [*path, index])
    elif isinstance(node, Pairs):
        for key, value in node.pairs:
            inner: Path = [*path, slug(key.text).replace("-", "_")]
            yield inner, key.where
            yield from _places(value, inner)
