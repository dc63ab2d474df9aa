import json
from pathlib import Path

import pytest

from support import ABEAM

SHIPS = Path(ABEAM).read_text().partition("ships:")[2].replace("\n", "\n  ")
FIRE = "{Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (
            "expect: {ships: {Hunter: {at: [4, 6]}}}",
            "Hunter's at: expected [4, 6], but got [4, 5].",
        ),
        ("expect: {score: {red: 3}}", "score: expected {red: 3}, but got {red: 0}."),
        ("expect: {ships: {Hunter: {guns: {port: 1}}}}", "expected {port: 1}, but got {port: 4}"),
        ("expect: {ships: {Hunter: {points: 11}}}", "points: expected 11, but got 10."),
        ("expect: {log: [Hunter sinks]}", "The log never says 'Hunter sinks'."),
        ("expect: {refused: Hunter}", "Expected an order to be refused"),
        ("expect: {}", "expects nothing"),
        ("expect: {wnd: north}", "Did you mean 'wind'"),
        ("expect: {ships: {Huntr: {at: [4, 5]}}}", "Did you mean 'Hunter'"),
        ("expect: {wind: north}, phases: [fireing]", "Did you mean 'firing'"),
        ("expect: {wind: north}, oders: {}", "Did you mean 'orders'"),
        (f"expect: {{wind: north}}, orders: {FIRE}", "Hunter's 'gun' dice ran out"),
        ("expect: {wind: north}, dice: {Hunter: {gun: [3]}}", "left over: [3]"),
        (
            f"expect: {{wind: north}}, orders: {FIRE}, dice: {{Hunter: {{gun: [7]}}}}",
            "cannot show 7",
        ),
        ("expect: {wind: north}, orders: {Hunter: {maneuver: 14}}", "Hunter cannot choose 14"),
        ("expect: {wind: north}, orders: {Hunter: {grapple: Quarry}}", "never asked"),
        ("expect: {refused: Quarry}, orders: {Hunter: {maneuver: 14}}", "Hunter cannot choose 14"),
        ("expect: {refused: Huntr}, orders: {Huntr: {maneuver: 1}}", "Nobody here is called"),
    ],
)
def test_a_wrong_case_fails_and_says_how(cli, write, script, message):
    text = (
        f"ruleset: ship-of-the-line\ndefaults:\n  ships:{SHIPS}\ncases:\n  - "
        f"{{name: wrong, {script}}}"
    )
    result = cli("test", write("wrong.cases.yaml", text), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["passed"], report["failed"]) == (1, 0, 1)
    assert report["cases"][0]["message"].startswith("wrong.cases.yaml:8:")
    assert message in report["cases"][0]["message"]
