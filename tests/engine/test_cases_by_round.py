"""Cases that script single rounds, and cases that start from a bundled scenario."""

from pathlib import Path

import pytest

from orlop._formats.cases.runner import read_cases, run_case
from orlop._registry import installed

SHIPS = """
ruleset: flying-colors
cases:
  - name: a case
    year: 1812
    wind: 1
    duel: true
    phases: [activation, status]
    ships:
      - {name: Wasp, side: american, at: 1020, heading: 1}
      - {name: Frolic, side: british, at: 1220, heading: 1}
"""
SHOT = "orders: {Wasp: {helm: [{target: Frolic, aim: hull}]}}"


@pytest.fixture
def faults(write):
    def faults(*lines, head=SHIPS):
        path = write("my.cases.yaml", head + "".join(f"    {line}\n" for line in lines))
        (case,) = read_cases(Path(path), installed())
        return [fault.message for fault in run_case(case, installed()).faults]

    return faults


def test_a_round_s_orders_replace_the_case_s_in_that_round_alone(faults):
    assert not faults(
        "orders: {Wasp: {helm: [back]}}",
        "by_round:",
        "  2: {orders: {Wasp: {helm: [ahead]}}, expect: {ships: {Wasp: {at: 1013}}}}",
        "  3: {expect: {ships: {Wasp: {at: 1010}}}}",
    )


def test_a_round_s_dice_replace_the_case_s_in_that_round_alone(faults):
    assert not faults(
        SHOT,
        "rounds: 2",
        "dice: {Wasp: {gun: [1]}}",
        "by_round: {1: {dice: {Wasp: {gun: [2]}}, expect: {log: [roll 2+0]}}}",
        "expect: {log: [roll 1+0]}",
    )


@pytest.mark.parametrize(
    ("rounds", "complaint"),
    [
        ("{1: {expect: {ships: {Wasp: {at: 1020}}}}}", "Round 1: Wasp's at: expected 1020"),
        ("{2: {expect: {log: [Wasp sails to 1016]}}}", "Round 2: The log never says"),
        ("{1: {dice: {Wasp: {gun: [1]}}, expect: {wind: 1}}}", "Round 1: Wasp's 'gun' dice were"),
        ("{1: {orders: {Wasp: {tack: port}}, expect: {wind: 1}}}", "never asked for this 'tack'"),
        ("{9: {expect: {wind: 1}}}\n    rounds: 1", "Round 9 was never played."),
        ("{0: {expect: {wind: 1}}}", "A round's number is from 1"),
        ("{1: {expect: {wind: 1}}, 01: {}}", "Round 1 is given twice."),
        ("{1: {expects: {wind: 1}}}", "Did you mean 'expect'?"),
        ("{1: {expect: {refused: Wasp}}}", "the case's own 'expect'"),
        ("{1: {orders: {Wasp: {helm: [back]}}}}", "expects nothing"),
    ],
)
def test_a_faulty_round_fails_its_case(faults, rounds, complaint):
    (fault,) = faults(f"by_round: {rounds}")
    assert complaint in fault


def test_an_order_can_be_refused_in_a_later_round(faults):
    assert not faults(
        "by_round: {2: {orders: {Wasp: {helm: [back, back]}}}}",
        "expect: {refused: Wasp, round: 2}",
    )


def test_a_bundled_scenario_supplies_the_keys_that_a_case_leaves_out(faults):
    assert not faults(
        "scenario: flying-colors/lake-erie",
        "rounds: 0",
        "wind: 2",
        "expect: {wind: 2, weather: calm, ships: {Lawrence: {at: 4818}}}",
        head="cases:\n  - name: a case\n",
    )


@pytest.mark.parametrize(
    ("ruleset", "name", "complaint"),
    [
        ("flying-colors", "flying-colors/lake-eerie", "Did you mean 'flying-colors/lake-erie'?"),
        ("ship-of-the-line", "flying-colors/lake-erie", "not a scenario of Ship of the Line"),
    ],
)
def test_a_case_names_a_scenario_of_its_own_ruleset(faults, ruleset, name, complaint):
    head = f"ruleset: {ruleset}\ncases:\n  - name: a case\n"
    (fault,) = faults(f"scenario: {name}", "expect: {over: false}", head=head)
    assert complaint in fault
