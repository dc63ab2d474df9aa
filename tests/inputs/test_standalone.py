"""Setting a ship's key from outside, and writing a scenario that needs no other file."""

from pathlib import Path

import pytest

import orlop
from orlop._formats import standalone_text
from orlop._model import to_json
from orlop._registry import installed
from support import ABEAM, EXAMPLES

ABEAM_TEXT = Path(ABEAM).read_text("utf-8")


def digest(setup):
    return orlop.new_game(setup, seed=3, players="novice", record=False).digest()


def rewritten(setup):
    """Text with no folder can name no file."""
    return orlop.prepare(orlop.Source("alone.yaml", standalone_text(setup)))


def test_a_ships_key_is_set_as_if_the_scenario_gave_it_and_a_save_keeps_it():
    setup = orlop.prepare(ABEAM, params={"hunter.crew": "green", "Quarry.at": [7, 5]})
    text = ABEAM_TEXT.replace("Hunter,", "Hunter, crew: green,").replace("[6, 5]", "[7, 5]")
    assert digest(setup) == digest(orlop.prepare(orlop.Source("a.yaml", text), rules="green-crew"))
    assert "Switched on 'green-crew'" in setup.notices[0]
    orlop.new_game(setup, seed=3, players="novice").save("game.json")
    assert orlop.replay("game.json").digest() == digest(setup)


def test_a_rules_parameter_comes_before_a_ship_of_the_same_name():
    scenario = orlop.Source("a.yaml", ABEAM_TEXT.replace("Hunter", "Raking"))
    setup = orlop.prepare(scenario, params={"raking.multiplier": 3})
    assert setup.rulebook.settings["raking"]["multiplier"] == 3


def test_a_key_for_one_of_two_namesakes_needs_her_id():
    text = ABEAM_TEXT.replace("Hunter,", "Quarry, id: a,").replace("Quarry, s", "Quarry, id: b, s")
    scenario = orlop.Source("a.yaml", text)
    assert (
        orlop.prepare(scenario, params={"b.facing": "south"}).opening.units["b"].facing == "south"
    )
    with pytest.raises(orlop.InputError, match="Use an id"):
        orlop.prepare(scenario, params={"Quarry.facing": "south"})


def test_names_that_look_like_other_things_stay_names():
    text = ABEAM_TEXT.replace("Hunter", "No").replace("Quarry", "0712").replace("Abeam", "1.10")
    setup = rewritten(orlop.prepare(orlop.Source("a.yaml", text), params={"No.crew": "veteran"}))
    assert (setup.title, list(setup.opening.units)) == ("1.10", ["No", "0712"])


def test_rules_parameters_and_tables_are_all_written_in(write):
    club = write(
        "club/club.rules",
        """
        preset club:
            for ship-of-the-line
            rules drill
            set drill.bonus = 2

        rule drill:
            for ship-of-the-line
            requires powder
            conflicts sloth
            param bonus = 1 in 1..3
        # A comment may stand at the margin.
            modify gun_roll:
                add bonus

        rule sloth:
            for ship-of-the-line
            modify gun_roll:
                subtract 5
        """,
    )
    write("club/powder.rules", "rule powder:\n    for ship-of-the-line\n    requires raking\n")
    tables = [
        write("hulls.csv", "hull\nid,points\nsixth-rate,77\n"),
        write("more.yaml", "hull:\n  sloop: {points: 5}\nrules: {raking.multiplier: 3}\n"),
    ]
    choices = {"rules": [club, EXAMPLES / "moonlight.rules"], "without": ["stern-chase"]}
    setup = orlop.prepare(ABEAM, **choices, tables=tables, params={"raking.multiplier": 2})
    again = rewritten(setup)
    assert again.rulebook.settings == setup.rulebook.settings
    assert again.rulebook.tables == setup.rulebook.tables
    assert again.rulebook.tables["hull"]["sixth-rate"].points == 77
    assert digest(again) == digest(setup) == digest(rewritten(again))


def test_a_fault_in_a_scenarios_own_tables_is_on_the_scenarios_line(write):
    scenario = write(
        "a.yaml", f"{ABEAM_TEXT}tables:\n  - |\n    hull:\n      sloop: {{points: x}}\n"
    )
    with pytest.raises(orlop.InputError) as raised:
        orlop.prepare(scenario)
    assert raised.value.where.brief == "a.yaml:10"


@pytest.mark.parametrize(
    "ruleset", sorted({id.partition("/")[0] for id in installed().scenarios()})
)
def test_bundled_scenarios_open_the_same_when_written_out(ruleset):
    for id in [id for id in installed().scenarios() if id.startswith(ruleset)][:4]:
        setup = orlop.prepare(id)
        again = rewritten(setup)
        assert again.rulebook.settings == setup.rulebook.settings
        assert to_json(again.opening) == to_json(setup.opening)
