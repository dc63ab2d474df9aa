"""What is made from the code is up to date. `make docs` rewrites it."""

import json

import pytest

from orlop._registry import installed
from orlop_dsl.highlighting import textmate_grammar
from support import ROOT


@pytest.mark.parametrize("ruleset", [*installed().rulesets, *installed().families])
def test_the_vocabulary_page_is_current(cli, golden, ruleset):
    golden(ROOT / f"docs/vocabulary/{ruleset}.md", cli("vocabulary", ruleset, "--markdown").stdout)


def test_the_textmate_grammar_is_current(golden):
    golden(
        ROOT / "editors/vscode/orlop.tmLanguage.json",
        json.dumps(textmate_grammar(), indent=2) + "\n",
    )


@pytest.mark.parametrize("kind", ["scenario", "cases", "save"])
def test_the_published_schema_is_current(cli, golden, kind):
    golden(ROOT / f"docs/schemas/{kind}.json", cli("schema", kind).stdout)
