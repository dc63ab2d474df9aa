"""What a program that hosts games can ask of them."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest

import orlop
from orlop._registry import installed
from support import ABEAM, DOGGER_BANK, EXAMPLES, answer, finish_round, reach, said


class Loaded:
    def __init__(self):
        self.rolls = 0

    def roll(self, owner, purpose, sides, count):
        self.rolls += count
        return [sides] * count


def test_each_event_is_heard_once_though_steps_are_run_again():
    game, heard = orlop.new_game(ABEAM, seed=1), []
    cancel = game.subscribe("attack_resolved", heard.append)
    while game.round < 4 and not game.over:
        decision = game.pending[0]
        game.decide(
            decision, game.suggest(decision) if decision.kind == "fire" else decision.default
        )
    assert len(heard) == sum(" fires " in line for line in said(game)) > 0
    assert (heard[0].round, heard[0].given["firer"], heard[0].seen_by) == (1, "Hunter", game.sides)
    cancel()
    heard.clear()
    game.seat("novice")
    assert heard == []


def test_listening_changes_no_game_and_no_clone():
    plain, watched, heard = orlop.new_game(ABEAM, seed=1), orlop.new_game(ABEAM, seed=1), []
    watched.subscribe("round_start", heard.append)
    watched.clone().seat("novice")
    assert heard == []
    for game in (plain, watched):
        game.seat("novice")
    assert (plain.digest(), len(heard)) == (watched.digest(), plain.round - 1)


def test_an_unknown_event_is_refused():
    with pytest.raises(orlop.InputError, match="attack_resolved"):
        orlop.new_game(ABEAM).subscribe("attack_resolve", print)


def test_custom_dice_are_rolled_once_and_replay_without_their_owner():
    dice = Loaded()
    game = orlop.new_game(ABEAM, seed=1, dice=dice)
    reach(game, "fire")
    answer(game, "fire", {"arc": "starboard", "target": "Quarry", "dice": 1})
    finish_round(game)
    assert any("rolls 6: 2 damage" in line for line in said(game))
    assert dice.rolls == 3
    game.save("game.json")
    assert orlop.replay("game.json").digest() == game.digest()


def test_dice_that_show_no_such_face_are_refused():
    dice = Loaded()
    dice.roll = lambda owner, purpose, sides, count: [0] * count
    with pytest.raises(orlop.InputError, match="Your dice"):
        orlop.new_game(ABEAM, dice=dice, players="novice", seed=1)


def test_a_scenario_and_rules_can_be_text():
    files = [EXAMPLES.parent / "tests/abeam.yaml", EXAMPLES / "moonlight.rules"]
    scenario, rule = (orlop.Source(each.name, each.read_text("utf-8")) for each in files)
    from_text = orlop.new_game(scenario, rules=[rule], seed=1, players="novice")
    from_files = orlop.new_game(files[0], rules=files[1:], seed=1, players="novice")
    assert from_text.digest() == from_files.digest()


def test_text_cannot_name_a_file(rule):
    text = (EXAMPLES.parent / "tests/abeam.yaml").read_text("utf-8") + f"rules: [{rule('here')}]"
    with pytest.raises(orlop.InputError, match="cannot name other files"):
        orlop.new_game(orlop.Source("typed.yaml", text))


def test_standing_orders_answer_in_order_of_preference_and_are_saved():
    game = orlop.new_game(ABEAM, seed=1, players={"red": "novice"})
    orders = [
        orlop.StandingOrder("maneuver", [19, 6, "suggested"], "Hunter"),
        orlop.StandingOrder("routine"),
    ]
    game.set_standing_orders("blue", orders)
    assert "Hunter sails 6" in said(game)[0]
    game.save("game.json")
    game, asked = orlop.load("game.json"), set()
    while game.round < 3:
        asked.add(game.pending[0].kind)
        game.decide(game.pending[0], game.pending[0].default)
    assert asked.isdisjoint({"maneuver", "surrender"})


def test_a_standing_order_that_is_not_on_offer_leaves_the_question_open():
    game = orlop.new_game(ABEAM, seed=1)
    game.set_standing_orders("blue", [orlop.StandingOrder("maneuver", 19)])
    assert game.pending[0].unit == "Hunter"
    with pytest.raises(orlop.InputError, match="Hunter"):
        game.set_standing_orders("blue", [orlop.StandingOrder("fire", unit="Quarry")])


def test_a_suggestion_is_an_option_and_changes_nothing():
    game = orlop.new_game(DOGGER_BANK, seed=1)
    for _ in range(40):
        before, decision = game.digest(), game.pending[0]
        assert game.suggest(decision) == game.suggest(decision) in decision.options
        assert game.digest() == before
        game.decide(decision, game.suggest(decision))


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_a_view_draws_each_unit_that_it_holds(ruleset):
    scenario = next(id for id in installed().scenarios() if id.startswith(ruleset))
    game = orlop.new_game(scenario, seed=1)
    while game.round < 1:
        game.decide(game.pending[0], game.pending[0].default)
    picture = ElementTree.fromstring(game._repr_svg_())
    drawn = [each.get("data-unit") for each in picture.iter() if each.get("data-unit")]
    scene = game.view()["scene"]
    assert drawn == [counter["unit"] for counter in scene["counters"]] != []
    assert scene["silhouettes"].keys() == {counter["figure"] for counter in scene["counters"]}


def test_a_name_stays_text_in_a_picture(write):
    text = (EXAMPLES.parent / "tests/abeam.yaml").read_text("utf-8")
    game = orlop.new_game(write("odd.yaml", text.replace("Hunter", "'<script>&\"'")))
    picture = ElementTree.fromstring(game.view("blue").svg())
    assert '<script>&"' in "".join(picture.itertext())
    assert not [each for each in picture.iter() if "script" in each.tag]


def test_games_in_different_threads_do_not_touch_each_other():
    def play(seed):
        rules = [EXAMPLES / "moonlight.rules"] * (seed % 2)
        return orlop.new_game(ABEAM, rules=rules, seed=seed, players="novice").digest()

    shared = orlop.prepare(DOGGER_BANK, rules=["all"])

    def play_shared(seed):
        return orlop.new_game(shared, seed=seed, players="novice", record=False).digest()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            together = [*threads.map(play, range(12)), *threads.map(play_shared, range(4))]
    finally:
        sys.setswitchinterval(interval)
    assert together == [*map(play, range(12)), *map(play_shared, range(4))]


def test_importing_has_no_side_effects_and_loads_no_extra(tmp_path):
    program = """if True:
        import logging, signal, sys, threading, warnings
        state = lambda: (logging.root.handlers[:], signal.getsignal(2), threading.active_count(),
                         warnings.filters[:], sys.path[:], sys.getrecursionlimit())
        before = state()
        import orlop
        assert state() == before
        print(*sorted({name.partition(".")[0] for name in sys.modules}))
    """
    home = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    loaded = subprocess.check_output([sys.executable, "-c", program], env=home, text=True).split()
    heavy = "click distributed fastapi jinja2 lark matplotlib numpy pettingzoo pygls rich shapely"
    assert set(loaded).isdisjoint([*heavy.split(), "orlop_apps", "orlop_rulesets", "orlop_dsl"])
    assert list(tmp_path.iterdir()) == []


def test_a_listener_that_fails_keeps_nothing_from_the_others():
    game, heard = orlop.new_game(ABEAM, seed=1), []
    game.subscribe("round_start", lambda event: 1 / 0)
    game.subscribe("round_start", heard.append)
    with pytest.raises(ZeroDivisionError):
        game.seat("novice")
    assert len(heard) == game.round - 1


def test_shuffling_a_decisions_options_touches_no_game():
    game = orlop.new_game(ABEAM, seed=1)
    twin, decision = game.clone(), game.pending[0]
    decision.options.reverse()
    assert twin.pending[0].options == game.pending[0].options == decision.options[::-1]
    game.decide(decision, decision.options[0])


@pytest.mark.parametrize(
    "call",
    [
        lambda: orlop.new_game({"ruleset": "ship-of-the-line"}),
        lambda: orlop.new_game(ABEAM, tables={"hull": {}}),
        lambda: orlop.new_game(orlop.Source("bytes.yaml", b"ruleset: x")),
        lambda: orlop.new_game(ABEAM, seed="7"),
        lambda: orlop.new_game(ABEAM).set_standing_orders("blue", ["routine"]),
    ],
)
def test_an_argument_of_the_wrong_type_is_explained(call):
    with pytest.raises(orlop.InputError, match=r"Expected|must be"):
        call()


def test_a_picture_is_valid_xml_whatever_its_title():
    text = Path(ABEAM).read_text(encoding="utf-8")
    view = orlop.new_game(orlop.Source("abeam.yaml", text), seed=1).view()
    view["title"] = "Odd \uffff\ufffe\x0b"
    assert ElementTree.fromstring(view.svg()).get("aria-label") == "Odd \ufffd\ufffd\ufffd"
