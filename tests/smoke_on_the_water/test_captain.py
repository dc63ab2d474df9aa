import re
from itertools import pairwise

import pytest

import orlop

DUEL = "smoke-on-the-water/duel"
IDLE = orlop.Player("idle", "")


@pytest.fixture
def play(write):
    """Plays the Union's captain against an enemy who takes every default, and gives the view."""

    def play(*ships, rounds=1, more="", seed=1, against=IDLE):
        lines = "".join(f"  - {{{ship}}}\n" for ship in ships)
        text = f"ruleset: smoke-on-the-water\nround_limit: {rounds}\n{more}\nships:\n{lines}"
        players = {"union": "captain", "confederate": against}
        return orlop.new_game(write("scene.yaml", text), players=players, seed=seed).view()

    return play


def union(vessel, at, more=""):
    return f"name: Ours, side: union, vessel: {vessel}, at: {at}, {more}"


def enemy(vessel, at, more="", name="Theirs"):
    return f"name: {name}, side: confederate, vessel: {vessel}, at: {at}, {more}"


def lines(view, words):
    return [entry["text"] for entry in view["log"] if words in entry["text"]]


def special_rule(*lines, rules=""):
    text = "".join(f"\n      {line}" for line in lines)
    return f"rules: [{rules}]\nspecial_rules: |\n  rule house:\n      for smoke-on-the-water{text}"


def test_she_turns_to_bring_her_broadside_to_bear(play):
    ships = union("hartford", [50, 60], "heading: 90, speed: slow"), enemy("tyler", [85, 66])
    no_ramming = special_rule("forbid collide:", '    because "they keep clear"')
    assert lines(play(*ships, rounds=3, more=no_ramming), "6 medium smoothbores")


def test_she_works_round_to_an_end_that_is_thinly_armoured_and_unarmed(play):
    ours = union("monitor", [70, 78], "heading: 90, speed: slow")
    theirs = enemy("cairo", [90, 60], "guns: {bow-ports: [HR, HR], port-ports: [HR, HR]}")
    across, down = play(ours, theirs)["units"]["Ours"]["at"]
    assert down - 60 > abs(across - 90)


@pytest.mark.parametrize(("vessel", "load"), [("virginia", "solid shot"), ("hartford", "shell")])
def test_she_fires_shot_at_iron_and_shell_at_wood(play, vessel, load):
    view = play(union("monitor", [60, 60], "machinery_hits: 2"), enemy(vessel, [69, 60]))
    assert lines(view, f"Ours fires {load}")


def test_she_fires_on_the_more_damaged_of_two(play):
    ours = union("monitor", [60, 60], "machinery_hits: 2")
    view = play(ours, enemy("tyler", [80, 60]), enemy("tyler", [40, 60], "hull: 9", "Lame"))
    assert lines(view, "Ours fires shell at Lame")


def test_she_goes_round_a_shoal(play):
    shoal = "map: {terrain: [{kind: sand-bar, outline: [[60, 40], [80, 80]]}]}"
    ours = union("monitor", [25, 60], "heading: 90, speed: medium")
    view = play(ours, enemy("tyler", [160, 60]), rounds=7, more=shoal)
    assert view["units"]["Ours"]["at"][0] > 90
    assert not lines(view, "sand bar")


def test_she_rams_a_ship_that_lies_across_her_bow(play):
    ours = union("queen-of-the-west", [40, 60], "heading: 90, speed: fast")
    assert lines(play(ours, enemy("tyler", [75, 60])), "Ours rams Theirs square on")


@pytest.mark.parametrize(
    ("own_hull", "vessel", "hull", "boards"),
    [(24, "tyler", 10, True), (8, "tyler", 32, False), (24, "arkansas", 30, False)],
)
def test_she_boards_only_where_it_pays(play, own_hull, vessel, hull, boards):
    ours = union("general-bragg", [60, 60], f"machinery_hits: 3, guns: {{}}, hull: {own_hull}")
    view = play(ours, enemy(vessel, [64, 60], f"hull: {hull}"))
    assert bool(lines(view, "Boarders from Ours")) == boards


def test_she_slows_to_stop_her_leaks(play):
    ours = union("cairo", [40, 60], "heading: 90, speed: medium, flooding: 3")
    assert lines(play(ours, enemy("tyler", [160, 60])), "work on the leaks")


def test_she_backs_off_the_ground(play):
    view = play(union("cairo", [40, 60], "aground: true"), enemy("tyler", [160, 60]))
    assert lines(view, "Ours: astern")


def test_she_drives_a_spar_torpedo_home(play):
    ours = union("david", [40, 60], "heading: 90, speed: slow")
    view = play(ours, enemy("hartford", [90, 60]), rounds=4, more="rules: [torpedoes]")
    assert view["units"]["Ours"]["state"]["torpedoes.spar_spent"]


@pytest.mark.parametrize(("across", "left"), [(85, 0), (20, 1)])
def test_she_sets_a_torpedo_adrift_only_above_an_enemy(play, across, left):
    ours = union("mortar-boat", [60, 60], "torpedoes: 1, guns: {}")
    view = play(ours, enemy("tyler", [across, 60]), more="rules: [torpedoes, river-currents]")
    assert view["units"]["Ours"]["state"]["torpedoes.torpedoes"] == left


@pytest.mark.parametrize(("hits", "tows"), [(2, True), (0, False)])
def test_she_tows_only_a_friend_who_cannot_move(play, hits, tows):
    friend = "name: Friend, side: union, vessel: cairo, at: [50, 66], heading: 90"
    more = special_rule("forbid steam:", '    because "no"', rules="towing")
    ships = union("monitor", [50, 60], "heading: 90"), f"{friend}, machinery_hits: {hits}"
    view = play(*ships, enemy("tyler", [170, 60]), more=more)
    assert bool(lines(view, "Ours takes Friend in tow")) == tows


def test_she_does_not_tow_a_cripple_with_an_enemy_close_by(play):
    friend = (
        "name: Friend, side: union, vessel: cairo, at: [50, 66], heading: 90, machinery_hits: 2"
    )
    more = special_rule("forbid steam:", '    because "no"', rules="towing")
    ships = union("monitor", [50, 60], "heading: 90"), friend, enemy("tyler", [85, 60])
    assert not lines(play(*ships, more=more), "in tow")


@pytest.mark.parametrize(("enemy_at", "goes"), [([170, 20], True), ([60, 20], False)])
def test_she_goes_to_haul_off_a_stranded_friend_unless_she_is_engaged(play, enemy_at, goes):
    friend = "name: Friend, side: union, vessel: cairo, at: [40, 95], heading: 90, aground: true"
    more = special_rule("modify refloating_chance:", "    at_most 0", rules="towing")
    ships = union("monitor", [30, 45], "heading: 90, speed: slow"), friend
    view = play(*ships, enemy("virginia", enemy_at), rounds=12 if goes else 6, more=more)
    assert lines(view, "Friend is aground for good")
    assert bool(lines(view, "Ours takes Friend in tow")) == goes
    assert bool(lines(view, "Friend breaks free")) == goes


def test_she_tries_to_get_off_when_she_lies_in_the_middle_of_a_shoal(play):
    shoal = "map: {terrain: [{kind: sand-bar, outline: [[32, 56], [48, 66]]}]}"
    view = play(
        union("cairo", [40, 60], "heading: 20, aground: true"),
        enemy("tyler", [160, 60]),
        more=shoal,
    )
    assert lines(view, "to get off")


def test_she_stays_on_the_table_with_her_rudder_jammed(play):
    ours = union("arkansas", [110, 60], "heading: 90, speed: medium, rudder: ahead")
    more = special_rule("modify repair_chance:", "    at_most 0")
    view = play(ours, enemy("tyler", [20, 20], "guns: {}"), rounds=8, more=more)
    assert view["units"]["Ours"]["status"] == "fighting"


def test_she_lies_alongside_a_beaten_ship_to_take_her(play):
    ours = union("hartford", [60, 60], "guns: {}")
    view = play(ours, enemy("tyler", [64, 60], "hull: 12, guns: {}"), rounds=4)
    assert lines(view, "Boarders from Ours")
    assert view["result"]["winner"] == "union"


@pytest.mark.parametrize(("hits", "fires"), [(0, False), (2, True)])
def test_she_saves_her_guns_from_a_hopeless_long_shot_if_she_can_go_nearer(play, hits, fires):
    ours = union("arkansas", [30, 60], f"heading: 90, machinery_hits: {hits}")
    more = special_rule('forbid steam when speed != "immobile":', '    because "no"')
    view = play(ours, enemy("monitor", [95, 60], "heading: 270, guns: {}"), more=more)
    assert bool(lines(view, "Ours fires")) == fires


def test_she_closes_when_a_rule_forbids_fire_at_the_range_that_she_likes(play):
    ours = union("monitor", [40, 60], "heading: 0, speed: slow")
    more = special_rule("forbid attack when distance(firer, target) > 15:", '    because "fog"')
    assert lines(play(ours, enemy("tyler", [80, 60]), rounds=8, more=more), "Ours fires")


def test_she_goes_by_what_a_rule_makes_of_her_shot_this_turn(play):
    damp = 'modify hit_damage when round == 2 and ammunition == "shell":', "    at_most 0"
    ships = union("monitor", [60, 60], "machinery_hits: 2"), enemy("hartford", [69, 60])
    salvos = lines(play(*ships, rounds=2, more=special_rule(*damp)), "Ours fires")
    assert ["shell" in salvo for salvo in salvos] == [True, False]


def test_she_gets_in_the_first_broadsides_against_a_ship_that_steers_for_where_she_is():
    view = orlop.new_game(
        DUEL, players={"union": "captain", "confederate": "novice"}, seed=1
    ).view()
    opening = {"log": [entry for entry in view["log"] if 2 <= entry["round"] <= 4]}
    assert len(lines(opening, "Essex fires")) >= 4
    assert not lines(opening, "Arkansas fires")


@pytest.mark.parametrize("speed", ["slow", "medium"])
def test_she_turns_towards_the_enemy_at_a_speed_that_was_chosen_for_her(speed):
    game = orlop.new_game(DUEL, players={"union": "human", "confederate": "novice"}, seed=1)
    game.decide(game.pending[0], speed)
    while game.round == 1:
        game.decide(game.pending[0], game.suggest(game.pending[0]))
    (orders,) = lines(game.view(), "Essex: ")
    assert re.match(rf"Essex: {speed}, (F\d+ )?S\d", orders)


def test_captains_keep_up_their_fire():
    for seed in range(4):
        log = orlop.new_game(DUEL, players="captain", seed=seed).view()["log"]
        firing = sorted({0, log[-1]["round"]} | {e["round"] for e in log if " fires " in e["text"]})
        assert max(later - earlier for earlier, later in pairwise(firing)) < 10


def test_a_duel_is_the_same_whatever_was_played_before_it():
    def digest():
        return orlop.new_game(DUEL, rules=["crew-quality"], players="captain", seed=3).digest()

    first = digest()
    for seed in range(4, 7):
        orlop.new_game(DUEL, rules=["crew-quality"], players="captain", seed=seed, record=False)
    assert digest() == first


def test_she_backs_out_of_a_creek(play):
    creek = [[30, 50], [70, 56]], [[30, 64], [70, 70]], [[64, 50], [70, 70]]
    banks = ", ".join(f"{{kind: land, outline: {each}}}" for each in creek)
    ships = union("arkansas", [52, 60], "heading: 90"), enemy("tyler", [170, 60])
    assert lines(play(*ships, more=f"map: {{terrain: [{banks}]}}"), "Ours: astern")


def test_she_backs_away_from_the_edge_of_the_table_and_returns_to_the_fight(play):
    ships = union("arkansas", [110, 109], "heading: 200"), enemy("tyler", [20, 20])
    view = play(*ships, rounds=14)
    assert "astern" in lines(view, "Ours: ")[0]
    assert lines(view, "Ours fires")
