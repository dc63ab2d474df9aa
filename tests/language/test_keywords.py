"""The grammar is the one list of keywords."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import lark
from lark.parsers.grammar_analysis import calculate_sets

import orlop_dsl
from orlop_dsl.syntax.keywords import GRAMMAR, RESERVED, keywords_starting

USES_OF_A_NEW_KEYWORD = """
import json
from pygments import token
from orlop import Source
from orlop._registry import installed
from orlop_dsl import RulesLexer, check
from orlop_dsl.highlighting import textmate_grammar
from orlop_dsl.tools.completion import suggestions

text = "rule r:\\n    for ship-of-the-line\\n    on round_end:\\n        whenevr true:\\n"
report = check([Source("r.rules", text + "            do nothing\\n")], installed())
assert "Did you mean 'whenever'" in str(report.faults[0]), report.faults
offered = suggestions(report, installed(), text.split("\\n"), 4, 8)
assert "whenever" in [each.text for each in offered]
assert (token.Keyword, "whenever") in RulesLexer().get_tokens("whenever true:")
assert "whenever" in json.dumps(textmate_grammar())
"""


def test_the_keywords_that_start_each_production_are_those_that_lark_finds():
    parser = lark.Lark(GRAMMAR, parser="lalr", lexer="basic")
    words = {each.name: each.pattern.value for each in parser.terminals}
    first, _, _ = calculate_sets(parser.rules)
    named = {rule.origin for rule in parser.rules if not rule.origin.name.startswith("__")}
    assert len(named) > 50
    for production in named:
        literals = {words.get(terminal.name, "") for terminal in first[production]}
        assert keywords_starting(production.name) == set(filter(str.isidentifier, literals))


def test_no_more_words_are_reserved_than_in_the_first_release():
    """One more would break a rule that has it as a name."""
    assert " ".join(sorted(RESERVED)) == "and ask each false in may none not or proceed roll true"


def test_a_keyword_added_to_the_grammar_reaches_every_tool(tmp_path):
    copy = shutil.copytree(Path(orlop_dsl.__file__).parent, tmp_path / "orlop_dsl")
    grammar = GRAMMAR.replace("\n_statement: ", '\n_statement: "whenever" expression block | ')
    (copy / "syntax/grammar.lark").write_text(grammar, encoding="utf-8")
    result = subprocess.run(
        [sys.executable, "-c", USES_OF_A_NEW_KEYWORD],
        cwd=tmp_path,
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (0, "")
