"""Every choice in the games on an open table has a permission by which a rule can limit it."""

import pytest

from orlop._registry import installed

PERMISSIONS = {
    "form-line-of-battle": {
        "station": ["place"],
        "heading": ["face"],
        "move": ["turn", "make_way", "give_order"],
        "fire": ["fire", "hold_fire"],
        "repair": ["repair"],
        "prize": ["take_prize"],
        "grapple": ["grapple"],
        "board": ["board"],
    },
    "sails-of-glory": {
        "place": ["place"],
        "heading": ["face"],
        "load_port": ["load"],
        "load_starboard": ["load"],
        "maneuver": ["plan_card"],
        "fire": ["fire", "hold_fire"],
        "fire_off": ["fire_off"],
        "volley": ["fire_muskets"],
    },
    "smoke-on-the-water": {
        "place": ["place"],
        "speed": ["steam"],
        "manoeuvre": ["steer"],
        "instruction": ["instruct"],
        "fire": ["fire", "hold_fire"],
        "board": ["board"],
    },
}


@pytest.mark.parametrize("id", PERMISSIONS)
def test_each_kind_of_question_has_a_permission(id):
    ruleset = installed().ruleset(id)
    assert set(ruleset.questions) == set(PERMISSIONS[id])
    named = {word for words in PERMISSIONS[id].values() for word in words}
    assert named <= set(ruleset.vocabulary.with_role("permission"))
