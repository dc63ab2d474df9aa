"""The rule that "Change this" writes, for every value of every game."""

import re

import pytest

import orlop
import orlop_dsl
from orlop import Source
from orlop._model import DECIMAL, FLAG, WHOLE, Entity, ListOf, Maybe, Names
from orlop._registry import installed
from orlop._rules import Library
from orlop_apps.value_starters import free_id, value_starter, values_near

DUELS = [
    "ship-of-the-line/introductory",
    "flying-colors/argus-pelican",
    "form-line-of-battle/duel",
    "sails-of-glory/duel",
    "smoke-on-the-water/duel",
]


def sample(board, kind, units):
    match kind:
        case Entity():
            return next(units)
        case ListOf(item):
            return [sample(board, item, units)]
        case Maybe():
            return None
        case Names(name):
            names = board.sides if name == "side" else kind.members or board.rules.tables[name]
            return next(iter(names), "one that a rule adds")
    return 1


@pytest.mark.parametrize("scenario", DUELS)
def test_every_value_has_a_sound_starter_that_changes_it(scenario):
    setup = orlop.prepare(scenario)
    library, sides = setup.rulebook.library, setup.opening.sides
    words = values_near(library, "")
    text = "\n".join(value_starter(library, word, free_id(word, ()), sides) for word in words)
    narrowed = re.sub(r"# (modify .*)\n +modify .*", r"\1", text)
    assert narrowed != text
    report = orlop_dsl.check([Source("all.rules", narrowed)], installed())
    assert report.faults == []
    assert orlop_dsl.formatted(Source("all.rules", text)) == text
    assert all(rule.title and rule.params for rule in report.files[0].rules)

    game = orlop.new_game(setup, seed=1)
    while not game.round:
        game.decide(game.pending[0], game.pending[0].default)
    board = game._umpire.board
    changed = orlop.prepare(scenario, rules=[Source("all.rules", text)]).rulebook
    game._umpire.put_under(changed)
    for word in words:
        units = iter([*board.units.values()] * 2)
        given = [sample(board, kind, units) for kind in word.given.values()]
        usual, now = word.base(board, *given), word.call(board, *given)
        if word.returns in (WHOLE, DECIMAL):
            assert now == usual + 1, word.name
        elif word.returns == FLAG:
            assert now is False, word.name
        elif isinstance(word.returns, Names):
            assert f'set to "{now}"' in value_starter(library, word, "a", sides), word.name
        else:
            assert now != usual, word.name


def test_a_line_that_names_no_value_suggests_the_one_that_is_most_like_it():
    library = Library(installed(), installed().ruleset("ship-of-the-line"))
    assert values_near(library, "Blue win the weather gauge, 5 to 2.")[0].name == "gauge_roll"
