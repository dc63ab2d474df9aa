"""Routes for the workshop: the page for writing a rule, testing it and measuring it."""

import hashlib
import threading
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path
from pygments.token import STANDARD_TYPES

import orlop_dsl
from orlop import InputError, OrlopError, Registry, Source
from orlop._base import typed_source
from orlop._formats import as_examples, cases_in, run_case
from orlop._rules import RULES_SUFFIX, Library
from orlop._rules import RuleFile as LoadedFile
from orlop_apps import catalogue
from orlop_apps.table.access import TheService, require_local_or_host_key
from orlop_apps.table.errors import Stale
from orlop_apps.table.payloads.common import Fault, File, Text
from orlop_apps.table.payloads.workshop import (
    Caret,
    CaseResult,
    Checked,
    Completion,
    FileToKeep,
    Meaning,
    NewExample,
    RuleFile,
    Word,
)
from orlop_apps.table.store import Store
from orlop_dsl import RulesLexer, formatted

router = APIRouter(tags=["workshop"], dependencies=[Depends(require_local_or_host_key)])

FileName = Annotated[str, Path(max_length=200)]

_ONE_WRITER = threading.Lock()


@router.get("/rule-files", response_model=list[RuleFile])
def list_rule_files(service: TheService) -> Any:
    """The house rules that are kept at this table."""
    files = service.store.rule_files().items()
    return [_rule_file(service.registry, name, text) for name, text in files]


@router.put("/rule-files/{name}", response_model=RuleFile)
def keep_rule_file(service: TheService, name: FileName, body: FileToKeep) -> Any:
    """Keep a file, faults and all. Games that began with an older text keep that."""
    if not name.lower().endswith(RULES_SUFFIX):
        raise InputError(f"'{name}' is not a rule file. Its name should end in {RULES_SUFFIX}.")
    text = body.source().text
    with _ONE_WRITER:
        _refuse_if_changed(service.store, name, body.replaces, text)
        service.store.save_rule_file(name, text)
    return _rule_file(service.registry, name, text)


@router.delete("/rule-files/{name}", status_code=204)
def delete_rule_file(service: TheService, name: FileName, version: str | None = None) -> None:
    """Delete it for good. With a `version`, it is refused if the file has changed since."""
    with _ONE_WRITER:
        _refuse_if_changed(service.store, name, version, None)
        service.store.delete_rule_file(name)


@router.post("/checks", response_model=Checked)
def check_rule_file(service: TheService, body: File) -> Any:
    """Every fault in a rule file, as `orlop check` finds them, and what its words mean."""
    meanings = []
    try:
        file = orlop_dsl.OpenFile(body.name, body.contents(), service.registry)
        report, meanings = file.report, list(file.meanings())
    except OrlopError as error:
        report = orlop_dsl.Report([error])
    return {
        "faults": list(map(Fault.of, report.faults)),
        "warnings": list(map(Fault.of, report.warnings)),
        "meanings": [
            Meaning(start=each.start, end=each.end, **_usage_and_about(each.about))
            for each in dict.fromkeys(meanings)
        ],
        **_declared(service.registry, next(iter(report.files), None)),
    }


@router.post("/completions")
def complete_word(service: TheService, body: Caret) -> list[Completion]:
    """The words that could stand where the caret is, as the language server gives them."""
    file = orlop_dsl.OpenFile(body.name, body.contents(), service.registry)
    return [
        Completion(text=each.text, kind=each.kind, **_usage_and_about(each.about))
        for each in file.suggestions(body.offset)
    ]


@router.post("/highlights")
def highlight_rule_file(body: File) -> list[tuple[str, str]]:
    """The text in pieces, each after its Pygments class, such as `k` for a keyword."""
    pieces = RulesLexer(stripnl=False).get_tokens(body.contents()[:100_000])
    return [(STANDARD_TYPES.get(kind, ""), text) for kind, text in pieces]


@router.post("/layouts")
def format_rule_file(body: File) -> Text:
    """The file as `orlop fmt` would lay it out."""
    return Text(name=body.name, text=formatted(Source(body.name, body.contents())))


@router.post("/case-runs")
def run_cases(service: TheService, body: File) -> list[CaseResult]:
    """Run a rule file's examples, or a case file."""
    outcomes = (
        run_case(case, service.registry) for case in cases_in(body.source(), service.registry)
    )
    return [
        CaseResult(name=each.name, faults=list(map(Fault.of, each.faults))) for each in outcomes
    ]


@router.post("/rule-examples")
def add_example(service: TheService, body: NewExample) -> Text:
    """A rule file's text, with each case of a case file added to it as an example."""
    rule_file, case_file = body.rule_file.source(), body.case_file.source()
    examples = as_examples(case_file, rule_file, service.registry)
    return Text(name=rule_file.name, text=f"{body.rule_file.contents().rstrip()}\n\n{examples}")


@router.get("/rulesets/{id}/vocabulary")
def read_vocabulary(service: TheService, id: str) -> list[Word]:
    """Everything that a rule for one system, or for a family of them, may use."""
    library = Library(service.registry, service.registry.ruleset_or_family(id))
    return [
        Word(topic=topic.title, usage=usage, about=about)
        for topic in orlop_dsl.topics(library)
        for usage, about in topic.entries
    ]


def _version(text: str | None) -> str:
    return "" if text is None else hashlib.sha256(text.encode()).hexdigest()[:16]


def _refuse_if_changed(store: Store, name: str, version: str | None, wanted: str | None) -> None:
    """A request that is repeated because its answer was lost finds the text that it wanted."""
    kept = store.rule_files().get(name)
    if version not in (None, _version(kept)) and kept != wanted:
        raise Stale(f"{name} has been changed in another tab or on another device.")


def _usage_and_about(description: str) -> dict[str, str]:
    usage, _, about = description.partition("\n")
    return {"usage": usage, "about": about}


def _rule_file(registry: Registry, name: str, text: str) -> dict[str, Any]:
    try:
        file = registry.load_rules(typed_source(name, text))
    except OrlopError:
        file = None
    return {"name": name, "text": text, "version": _version(text), **_declared(registry, file)}


def _declared(registry: Registry, file: LoadedFile | None) -> dict[str, Any]:
    contents, rules = (file.contents, file.rules) if file else ([], [])
    targets = [registry.ruleset_or_family(each.ruleset) for each in contents]
    games = (game for target in targets for game in registry.games_of(target))
    return {
        "ruleset": targets[0].id if targets else None,
        "games": [game.id for game in sorted(dict.fromkeys(games), key=lambda g: not g.reference)],
        "rules": list(map(catalogue.described, {rule.id: rule for rule in rules}.values())),
    }
