"""Each game's `api` module, and the layout that the five games share."""

from importlib import import_module
from pathlib import Path

import pytest

import orlop
from orlop import kit

RULESETS = orlop.Registry().working_rulesets()
SKELETON = """api catalogues checks deployment fates model movement picture ruleset scenario victory
vocabulary players.captain players.novice"""


def module_of(ruleset, name):
    return import_module(f"orlop_rulesets.{ruleset.id.replace('-', '_')}.{name}")


@pytest.fixture(params=RULESETS, ids=lambda ruleset: ruleset.id)
def ruleset(request):
    return request.param


def test_the_api_holds_the_whole_vocabulary_and_no_more(ruleset):
    api, vocabulary = module_of(ruleset, "api"), ruleset.vocabulary
    words = {
        "why_not_" * (word.role == "permission") + name: word.call
        for name, word in vocabulary.words.items()
    }
    published = {name: getattr(api, name) for name in api.__all__}
    assert {name: published.pop(name, None) for name in words} == words
    assert (published.pop("Battle"), published.pop("Ship").__name__) == (vocabulary.board, "Ship")
    assert all(isinstance(each, kit.Catalogue) for each in published.values())
    assert {each.name for each in published.values()} == set(vocabulary.catalogues)


def test_every_game_has_the_same_skeleton(ruleset):
    assert all(module_of(ruleset, name).__doc__ for name in SKELETON.split())


def test_no_game_names_a_point_by_a_string(ruleset):
    folder = Path(module_of(ruleset, "api").__file__).parent
    text = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    assert [each for each in (".hooks[", ".hooked", ".umpire", ".heeded") if each in text] == []
