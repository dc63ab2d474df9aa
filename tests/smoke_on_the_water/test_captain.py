import pytest

import orlop


@pytest.fixture
def play(write):
    """Plays the Union's captain against an enemy who takes every default, and gives the view."""

    def play(*ships, rounds=1, more="", seed=1):
        lines = "".join(f"  - {{{ship}}}\n" for ship in ships)
        text = f"ruleset: smoke-on-the-water\nround_limit: {rounds}\n{more}\nships:\n{lines}"
        players = {"union": "captain", "confederate": orlop.Player("idle", "")}
        return orlop.new_game(write("scene.yaml", text), players=players, seed=seed).view()

    return play


def union(vessel, at, more=""):
    return f"name: Ours, side: union, vessel: {vessel}, at: {at}, {more}"


def enemy(vessel, at, more="", name="Theirs"):
    return f"name: {name}, side: confederate, vessel: {vessel}, at: {at}, {more}"


def lines(view, words):
    return [entry["text"] for entry in view["log"] if words in entry["text"]]


def test_she_turns_to_bring_her_broadside_to_bear(play):
    view = play(
        union("hartford", [50, 60], "heading: 90, speed: slow"), enemy("tyler", [85, 66]), rounds=3
    )
    assert lines(view, "6 medium smoothbores")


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
    rule = 'rule moored:\n    for smoke-on-the-water\n    forbid steam:\n        because "no"'
    more = "rules: [towing]\nspecial_rules: |\n  " + rule.replace("\n", "\n  ")
    ships = union("monitor", [50, 60], "heading: 90"), f"{friend}, machinery_hits: {hits}"
    view = play(*ships, enemy("tyler", [170, 60]), more=more)
    assert bool(lines(view, "Ours takes Friend in tow")) == tows
