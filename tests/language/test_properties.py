import contextlib
import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import orlop
from fuzz.fuzz import attempt
from orlop import Source
from orlop._registry import installed
from orlop._rules.library import Library
from orlop_dsl import check, formatted
from orlop_dsl.syntax.keywords import KEYWORDS
from orlop_dsl.syntax.parser import parse
from random_rules import RandomRule
from support import ABEAM, EVERY_MIX, ROOT

LIBRARY = Library(installed(), installed().ruleset("ship-of-the-line"))
CORPUS = [
    path.read_text("utf-8")
    for folder in ("docs", "plugins")
    for path in sorted((ROOT / folder).rglob("*.rules"))
]
PIECES = [
    *sorted(KEYWORDS),
    *'()[]{}:,."#=+-* \n',
    "\n    ",
    "..",
    "==",
    "ship",
    "d6",
    "1",
    "\u201c",
    "\t",
]


def play_briefly(seed):
    """Plays, saves and looks at a game under random.rules. Only an OrlopError may escape."""

    def watch(game):
        if game.phase == "firing":
            json.dumps(game.view("blue"))

    game = orlop.new_game(
        ABEAM, rules=["random.rules"], seed=seed, players={"red": "novice"}, watch=watch
    )
    json.dumps(game.view("blue"))
    game.seat("novice")
    game.save("game.json")
    assert orlop.load("game.json").digest() == game.digest()


@pytest.mark.parametrize("batch", range(8 if EVERY_MIX else 2))
def test_a_checked_rule_never_raises_a_python_error(batch):
    played = 0
    for seed in range(batch * 150, (batch + 1) * 150):
        text = RandomRule(LIBRARY, random.Random(seed)).text()
        Path("random.rules").write_text(text)
        if not check([Source("random.rules", text)], installed()).faults:
            with contextlib.suppress(orlop.OrlopError):
                play_briefly(seed)
                played += 1
    assert played > 40


def scrambled(text, luck):
    """The same rule with ragged spacing, and comments and blank lines all through it."""
    step = luck.randint(1, 7)
    rows = []
    for number, row in enumerate(text.splitlines()):
        pieces = re.split(r'("[^"]*")', row.strip())
        pieces[::2] = [
            re.sub(r" |(?=[(),:])", lambda found: found[0] + " " * luck.randint(0, 2), piece)
            for piece in pieces[::2]
        ]
        indent = " " * ((len(row) - len(row.lstrip())) // 4 * step)
        rows.append(indent + "".join(pieces).strip() + luck.choice(["", "  ", f"# after {number}"]))
        rows += luck.choice([[], [], ["", ""], [" " * luck.randint(0, 9) + f"#own {number}"]])
    return "\n".join(rows)


@given(st.integers(0, 2**32))
@settings(max_examples=80)
def test_formatting_keeps_the_meaning_and_the_comments_and_is_idempotent(seed):
    luck = random.Random(seed)
    tidy = RandomRule(LIBRARY, luck).text()
    ragged = scrambled(tidy, luck)
    result = formatted(Source("a.rules", ragged))
    assert parse(Source("a.rules", result)).tree == parse(Source("a.rules", tidy)).tree
    assert re.findall("#.*", result) == re.findall("#.*", ragged)
    assert formatted(Source("a.rules", result)) == result


@given(
    st.sampled_from(CORPUS),
    st.lists(
        st.tuples(
            st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES) | st.text(max_size=2)
        ),
        min_size=1,
        max_size=4,
    ),
)
@settings(max_examples=200)
def test_a_mangled_file_gets_located_faults_or_none(text, edits):
    for place, removed, inserted in edits:
        start = int(place * len(text.partition("\nexample")[0]))
        text = text[:start] + inserted + text[start + removed :]
    assert all(fault.where for fault in attempt("rules", text.encode("utf-8", "replace")))
