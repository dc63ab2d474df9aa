"""The work of reading rules grows with their number, and no faster."""

from collections import Counter

import pytest

import orlop
import orlop_dsl
from orlop import Source
from orlop._registry import installed
from orlop_dsl import loading
from orlop_dsl.compiler import translation
from support import ABEAM

RULES = {
    f"link{n}": f"rule link{n}:\n  for ship-of-the-line\n" + f"  requires link{n - 1}\n" * bool(n)
    for n in range(30)
}


@pytest.fixture
def work(monkeypatch):
    """How often each rule has been declared, and how often checked."""
    declared, checked = Counter(), Counter()
    declare, context = loading._rule, translation.Context

    def declaring(node, *rest):
        declared[node.parts[0].text] += 1
        return declare(node, *rest)

    def checking(rule, library):
        checked[rule.id] += 1
        return context(rule, library)

    monkeypatch.setattr(loading, "_rule", declaring)
    monkeypatch.setattr(translation, "Context", checking)

    def work():
        most = tuple(max(counts[id] for id in RULES) for counts in (declared, checked))
        declared.clear()
        checked.clear()
        return most

    return work


@pytest.mark.parametrize("files", [{"all": "".join(RULES.values())}, RULES], ids=["one", "many"])
def test_a_rule_is_declared_at_most_twice_and_checked_once(work, write, files):
    sources = [Source(f"{name}.rules", text) for name, text in files.items()]
    assert not orlop_dsl.check(sources, installed()).faults
    assert work() == (1, 1)
    game = orlop.new_game(ABEAM, rules=[write(each.name, each.text) for each in sources], seed=1)
    assert work() == (2, 1)
    game.save("game.json")
    orlop.load("game.json")
    assert work() == (2, 1)
