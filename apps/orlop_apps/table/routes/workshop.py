"""Routes for the workshop: the page for writing a rule, testing it and measuring it."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path
from pygments.token import STANDARD_TYPES

import orlop_dsl
from orlop import InputError, OrlopError, Registry, Source
from orlop._base import typed_source
from orlop._formats import cases_in, run_case
from orlop._rules import RULES_SUFFIX, Library, RuleFile
from orlop_apps import catalogue
from orlop_apps.lab.balancing.verdict import study_of
from orlop_apps.lab.experiments import Experiment, seed_or_random, variants_to_compare
from orlop_apps.lab.setup_recipes import Recipe
from orlop_apps.lab.totals import Totals
from orlop_apps.table import bodies, replies
from orlop_apps.table.access import TheService, require_local_or_host_key
from orlop_apps.table.comparisons import Comparison
from orlop_dsl import RulesLexer, formatted

router = APIRouter(tags=["workshop"], dependencies=[Depends(require_local_or_host_key)])

FileName = Annotated[str, Path(max_length=200)]


@router.get("/rule-files", response_model=list[replies.RuleFile])
def list_rule_files(service: TheService) -> Any:
    """The house rules that are kept at this table."""
    files = service.store.rule_files().items()
    return [_rule_file(service.registry, name, text) for name, text in files]


@router.put("/rule-files/{name}", response_model=replies.RuleFile)
def keep_rule_file(service: TheService, name: FileName, body: bodies.File) -> Any:
    """Keep a file, faults and all. Games that began with an older text keep that."""
    if not name.lower().endswith(RULES_SUFFIX):
        raise InputError(f"'{name}' is not a rule file. Its name should end in {RULES_SUFFIX}.")
    service.store.save_rule_file(name, text := body.source().text)
    return _rule_file(service.registry, name, text)


@router.delete("/rule-files/{name}", status_code=204)
def delete_rule_file(service: TheService, name: FileName) -> None:
    """Delete it for good."""
    service.store.delete_rule_file(name)


@router.post("/checks", response_model=replies.Checked)
def check_rule_file(service: TheService, body: bodies.File) -> Any:
    """Every fault in a rule file, as `orlop check` finds them."""
    try:
        report = orlop_dsl.check([body.source()], service.registry)
    except OrlopError as error:
        report = orlop_dsl.Report([error])
    return {
        "faults": list(map(replies.Fault.of, report.faults)),
        "warnings": list(map(replies.Fault.of, report.warnings)),
        **_declared(service.registry, next(iter(report.files), None)),
    }


@router.post("/highlights")
def highlight_rule_file(body: bodies.File) -> list[tuple[str, str]]:
    """The text in pieces, each after its Pygments class, such as `k` for a keyword."""
    pieces = RulesLexer(stripnl=False).get_tokens(body.contents()[:100_000])
    return [(STANDARD_TYPES.get(kind, ""), text) for kind, text in pieces]


@router.post("/layouts")
def format_rule_file(body: bodies.File) -> replies.Text:
    """The file as `orlop fmt` would lay it out."""
    return replies.Text(name=body.name, text=formatted(Source(body.name, body.contents())))


@router.post("/case-runs")
def run_cases(service: TheService, body: bodies.File) -> list[replies.CaseResult]:
    """Run a rule file's examples, or a case file."""
    outcomes = (
        run_case(case, service.registry) for case in cases_in(body.source(), service.registry)
    )
    return [
        replies.CaseResult(name=each.name, faults=list(map(replies.Fault.of, each.faults)))
        for each in outcomes
    ]


@router.get("/rulesets/{id}/vocabulary")
def read_vocabulary(service: TheService, id: str) -> list[replies.Word]:
    """Everything that a rule for one system, or for a family of them, may use."""
    library = Library(service.registry, service.registry.ruleset_or_family(id))
    return [
        replies.Word(topic=topic.title, usage=usage, about=about)
        for topic in orlop_dsl.topics(library)
        for usage, about in topic.entries
    ]


@router.post("/comparisons", status_code=202)
def start_comparison(service: TheService, body: bodies.NewComparison) -> replies.Comparison:
    """Begin to play a scenario with and without the given rules."""
    variants = variants_to_compare(**body.arguments(service.registry), sweep=body.sweep)
    players = dict.fromkeys(variants[0].setup.opening.sides, body.player)
    seed = seed_or_random(body.seed)
    experiment = Experiment(variants, players, seed, body.games, body.sweep and body.sweep[0])
    return _progress(service.comparisons.start(Totals(experiment)))


@router.post("/balances", status_code=202)
def start_balance(service: TheService, body: bodies.NewBalance) -> replies.Comparison:
    """Begin what `orlop balance` does. Follow it, or stop it, as a comparison."""
    recipe = Recipe(**body.arguments(service.registry))
    study = study_of(recipe, even=body.even, players=body.player, seed=body.seed, games=body.games)
    return _progress(service.comparisons.start(study))


@router.get("/comparisons/{id}")
def read_comparison(service: TheService, id: str) -> replies.Comparison:
    """How far it has got, and what it found once it is `done`."""
    return _progress(service.comparisons[id])


@router.delete("/comparisons/{id}", status_code=204)
def stop_comparison(service: TheService, id: str) -> None:
    """Have it stop, and report the games that it has played."""
    service.comparisons[id].wanted = False


def _progress(comparison: Comparison) -> replies.Comparison:
    ending, (played, expected, doing) = comparison.ending, comparison.progress
    return replies.Comparison(
        id=comparison.id,
        played=played,
        games=expected,
        doing=doing,
        done=ending is not None,
        **ending or {},
    )


def _rule_file(registry: Registry, name: str, text: str) -> dict[str, Any]:
    try:
        file = registry.load_rules(typed_source(name, text))
    except OrlopError:
        file = None
    return {"name": name, "text": text, **_declared(registry, file)}


def _declared(registry: Registry, file: RuleFile | None) -> dict[str, Any]:
    contents, rules = (file.contents, file.rules) if file else ([], [])
    targets = [registry.ruleset_or_family(each.ruleset) for each in contents]
    games = (game for target in targets for game in registry.games_of(target))
    return {
        "ruleset": targets[0].id if targets else None,
        "games": [game.id for game in sorted(dict.fromkeys(games), key=lambda g: not g.reference)],
        "rules": list(map(catalogue.described, {rule.id: rule for rule in rules}.values())),
    }
