"""What `check`, `test` and the vocabulary page say of a rule that would not do as it seems to."""

from pathlib import Path

import pytest

from orlop import Source
from orlop._base import suggest
from orlop._registry import installed
from orlop_dsl import check
from support import ABEAM, ROOT

HEADING = "rule a:\n    for ship-of-the-line\n"
TOO_LATE = f"""{HEADING}    state ship._fired = false
    on guns_fired:
        set firer._fired = true
    modify gun_roll when firer._fired:
        subtract 1

example "a two misses":
    ships:
      - {{name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}}
      - {{name: East, side: red, hull: sixth-rate, at: [6, 5], facing: north}}
    phases: [firing]
    orders: {{Hunter: {{fire: [{{arc: starboard, target: East, dice: 1}}]}}}}
    dice: {{Hunter: {{gun: [2]}}}}
    expect: {{ships: {{East: {{damage: 0}}}}}}
"""


def test_a_failing_example_names_the_handler_that_never_applied(cli):
    Path("a.rules").write_text(TOO_LATE)
    result = cli("test", "a.rules")
    assert "This may be why: 'modify gun_roll' in a (a.rules:7) never applied." in result.stdout
    assert "a.rules:7:9: warning: 'modify gun_roll' never applied" in result.stderr
    assert "guns_fired" not in result.output


def test_a_handler_that_applies_in_one_example_gets_no_warning(cli):
    result = cli("test", str(ROOT / "docs/cookbook/kedge.rules"))
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_page_gives_the_order_that_explains_it():
    page = (ROOT / "docs/vocabulary/ship-of-the-line.md").read_text("utf-8")
    order = page[page.index("## The order of a round") :]
    places = [
        order.index(each) for each in ("**firing**", "`gun_roll`", "`guns_fired`", "**sinking")
    ]
    assert places == sorted(places)


def test_a_faulty_file_with_no_example_is_told_its_fault(cli):
    Path("a.rules").write_text(f"{HEADING}    modify gun_rol:\n        add 1\n")
    assert "Did you mean 'gun_roll'?" in cli("test", "a.rules").stderr


@pytest.mark.parametrize(
    ("line", "exit_code", "words"),
    [
        ('award("bleu", 1)', 1, "a.rules:4:15: There is no side called 'bleu'"),
        ('let x = ships[1].side == "redd"', 1, "Did you mean 'red'?"),
        ('let x = ships[1].side == "french"', 0, "warning: There is no side called 'french'"),
        ('award("blue", 1)', 0, "No faults in 2 files."),
    ],
)
def test_a_side_is_checked_against_the_scenario(cli, line, exit_code, words):
    Path("a.rules").write_text(f"{HEADING}    on round_end:\n        {line}\n")
    result = cli("check", "a.rules", ABEAM)
    assert (result.exit_code, words in result.output) == (exit_code, True)


def test_the_sides_in_a_scenarios_own_rules_are_checked(cli):
    Path("a.rules").write_text(f'{HEADING}    on round_end:\n        award("bleu", 1)\n')
    Path("s.yaml").write_text(Path(ABEAM).read_text() + "rules: [a.rules]\n")
    assert "Did you mean 'blue'?" in cli("check", "s.yaml").stderr


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("add 2 / (range - 4)", True),
        ("add 2 / (range - 4) when range <= 6", True),
        ("add 2 % from_zero", True),
        ("divide by range", True),
        ("add 2 / count(ships)", True),
        ("add 0 if range != 0 else 2 / range", True),
        ("add 2 / (range - 4) when range != 4", False),
        ("add 2 / (range - 4) when range > 4", False),
        ("add 2 / range when range in 1..3", False),
        ("add 0 if range == 0 else 2 / range", False),
        ("add 2 / max(1, range - 4)", False),
        ("add 2 / (from_zero + 1)", False),
        ("add 2 / (1 + count(ships))", False),
        ("add 2 / (1 + range * range)", False),
    ],
)
def test_a_divisor_that_may_be_zero_is_warned_of(line, warned):
    text = f"{HEADING}    param from_zero = 1 in 0..3\n    modify gun_roll:\n        {line}\n"
    report = check([Source("a.rules", text)], installed())
    assert not report.faults
    assert any("ever zero" in each.message for each in report.warnings) == warned


def test_a_sweep_alone_gives_a_win_rate_for_each_value_and_no_table_of_zeros(cli):
    options = ["--sweep", "raking.multiplier=1,3", "--games", "2", "--jobs", "1", "--seed", "1"]
    rows = cli("compare", ABEAM, *options).stdout.splitlines()
    assert not any("before" in row for row in rows)
    (at,) = (number for number, row in enumerate(rows) if "blue wins, %" in row)
    rates = [row.split()[:2] for row in rows[at + 1 : at + 4] if row.split()[:1] in (["1"], ["3"])]
    assert [value for value, _ in rates] == ["1", "3"]
    assert all(rate in ("0.0", "50.0", "100.0") for _, rate in rates)


def test_an_idle_ban_is_blamed_for_dice_that_ran_out_but_not_for_a_wrong_figure(cli):
    idle = '    forbid fire when range > 9:\n        because "too far"\n'
    text = TOO_LATE.replace("\nexample", f"{idle}\nexample")
    Path("figure.rules").write_text(text.replace("[2]", "[1]").replace("damage: 0", "damage: 1"))
    Path("dice.rules").write_text(text.replace("gun: [2]", "gun: []"))
    assert (
        "why: 'modify gun_roll' in a (figure.rules:7) never" in cli("test", "figure.rules").stdout
    )
    assert "'forbid fire' in a" in cli("test", "dice.rules").stdout


def test_a_wrong_key_in_a_familys_example_is_reported_once_with_the_familys_keys(cli):
    Path("a.rules").write_text(
        'rule a:\n    for age-of-sail\nexample "a":\n    range: 3\n'
        "    ships: [{name: Hunter, side: blue}, {name: Quarry, side: red}]\n"
        "    expect: {round: 1}\n"
    )
    for command in ("check", "test"):
        output = cli(command, "a.rules").output
        assert output.count("no key called 'range'") == 1
        assert "gunshots, windward, attacks" in output


def test_the_vocabulary_is_searched_at_the_start_of_words_first(cli):
    found = cli("vocabulary", "form-line-of-battle", "tack").stdout
    assert ("tack" in found, "attacked" in found) == (True, False)
    assert "attacked" in cli("vocabulary", "form-line-of-battle", "ttack").stdout


@pytest.mark.parametrize(
    ("typed", "name", "offered"),
    [
        ("repair", "area", False),
        ("rate", "at", False),
        ("nite", "night", True),
        ("roll", "gun_roll", True),
        ("bed", "red", True),
    ],
)
def test_a_name_that_only_shares_a_few_letters_is_not_suggested(typed, name, offered):
    assert bool(suggest(typed, [name], or_list=False)) == offered


def test_the_page_puts_a_rules_phase_in_its_place_and_names_the_rule():
    page = (ROOT / "docs/vocabulary/smoke-on-the-water.md").read_text("utf-8")
    added = page.index("- **torpedoes** (only with the rule `torpedoes`)")
    assert page.index("- **movement**") < added < page.index("- **gunnery**")
