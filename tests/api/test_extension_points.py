"""Every hook and extension point has docs and a test."""

import re

import attrs
import pytest

import orlop
from api.manual import MANUAL
from api.promises.python import hooks
from orlop._formats.cases.runner import read_cases, run_case
from orlop._registry import installed
from orlop._rules.rulebook import ComposedRulebook
from orlop._rules.vocabulary import POINTS
from orlop.kit import Ruleset
from orlop.testing.walking import erratic_novice
from support import ROOT

TESTS = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("*.py"))
each_ruleset = pytest.mark.parametrize(
    "ruleset", installed().rulesets.values(), ids=lambda each: each.id
)


@pytest.mark.parametrize("hook", hooks())
def test_a_hook_has_docs_and_a_test(hook):
    assert MANUAL.explains(hook)
    assert f"def {hook}(" in TESTS


@pytest.mark.parametrize(
    "method", ["modify", "forbid", "allow", "on", "replace", "wrap", "add", "phase", "state"]
)
def test_a_way_for_a_rule_to_have_a_say_has_docs_and_a_test(method):
    assert MANUAL.explains_member("Rule", method)
    assert re.search(
        rf"\.{method}\(", (ROOT / "tests/engine/test_extension_points.py").read_text("utf-8")
    )


@pytest.mark.parametrize("field", attrs.fields(Ruleset), ids=lambda field: field.name)
def test_a_part_of_a_ruleset_has_docs_and_is_used_by_one_that_is_tested(field):
    declarations = "".join(path.read_text("utf-8") for path in ROOT.glob("rulesets/*/*/rules*.py"))
    assert MANUAL.explains_member("Ruleset", field.name)
    assert f"{field.name}=" in declarations + TESTS


@each_ruleset
def test_a_rulesets_points_and_tables_have_docs(ruleset):
    page = (ROOT / f"docs/vocabulary/{ruleset.id}.md").read_text("utf-8")
    names = [*ruleset.vocabulary.with_role(*POINTS), *ruleset.vocabulary.catalogues]
    assert [name for name in names if not re.search(rf"`(add )?{name}\b", page)] == []


def probe(ruleset, reached):
    """A rule that has its say at every point, and changes nothing."""
    rule = orlop.Rule("a-probe", ruleset.id)
    for name, word in ruleset.vocabulary.with_role(*POINTS).items():

        def note(*given, name=name):
            reached.add(name)

        def pass_on(board, proceed, *given, name=name):
            reached.add(name)
            return proceed(board, *given)

        match word.role:
            case "value":
                rule.modify(name, "set")(note)
            case "permission":
                rule.forbid(name)(note)
            case "event":
                rule.on(name)(note)
            case "procedure":
                rule.wrap(name)(pass_on)
    return rule


def read_as_a_person(game):
    """Some points are reached only in what people are shown."""
    game.guide()
    for _ in range(4):
        decision = game.pending[0]
        game.view(decision.side)
        game.decide(decision, decision.default)


@each_ruleset
def test_a_rule_is_heard_at_every_point_and_one_that_only_listens_changes_nothing(
    ruleset, monkeypatch
):
    reached, compose = set(), ComposedRulebook.__init__
    duel = f"{ruleset.id}/{'introductory' if ruleset.reference else 'duel'}"

    def games():
        setup = orlop.prepare(duel)
        setup.opening.in_campaign = True
        first, second = setup.opening.sides
        players = erratic_novice(setup), {first: "search:8", second: "human"}
        return [orlop.new_game(setup, seed=1, players=each).view()["log"] for each in players]

    def with_the_probe(self, library, selection, spy=None):
        rules, settings = (
            [*selection.rules, probe(ruleset, reached)],
            {**selection.settings, "a-probe": {}},
        )
        compose(self, library, attrs.evolve(selection, rules=rules, settings=settings), spy)

    plain = games()
    monkeypatch.setattr(ComposedRulebook, "__init__", with_the_probe)
    assert games() == plain
    read_as_a_person(orlop.new_game(duel, seed=1))
    if ruleset.reference:
        orlop.new_game(ROOT / "tests/ship_of_the_line/everything.yaml", players="captain", seed=1)
    package = ruleset.id.replace("-", "_")
    files = [
        *ROOT.glob(f"plugins/*/{package}/**/*.cases.yaml"),
        *ROOT.glob("tests/cases/**/*.cases.yaml"),
        *ROOT.glob("docs/cookbook/*.rules"),
    ]
    ours = [file for file in sorted(files) if ruleset.id in file.read_text("utf-8")]
    cases = [case for file in ours for case in read_cases(file, installed())]
    points = set(ruleset.vocabulary.with_role(*POINTS))
    if ruleset.id == "sails-of-glory":
        points.remove("ship_sunk")  # No ship sinks in this game.
    for case in cases:
        if case.document.get("ruleset").text == ruleset.id and points - reached:
            assert run_case(case, installed()).message == ""
    assert points - reached == set()
