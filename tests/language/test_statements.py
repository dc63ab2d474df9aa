import json

import pytest

import orlop
from support import ABEAM, DOGGER_BANK, ROOT, answer, finish_round, reach, said


@pytest.fixture
def game_with(rule):
    return lambda body, **options: orlop.new_game(
        ABEAM, rules=[rule("house", body)], **{"seed": 1} | options
    )


def spoken(game, rounds, side=None):
    for _ in range(rounds):
        finish_round(game)
    return [entry["text"] for entry in game.view(side)["log"] if entry["rule"]]


def test_every_stage_applies_in_its_order(game_with):
    game = game_with("""
        modify points:
            at_most 100
            divide by 4
            at_least 9 when value < 0
            multiply 3
            subtract 1
            add value / 2
            set to 8
        on game_start:
            let worth = points(ships[1])
            say "{worth}"
    """)
    assert said(game) == [str((8 + 4 - 1) * 3 // 4)]


def test_an_exemption_lifts_only_the_ban_that_it_names(rule):
    ban = 'forbid maneuver when maneuver in {}:\n    because "no"'
    files = [
        rule("calm", ban.format([1, 2])),
        rule("reef", ban.format([2, 3])),
        rule("oars", 'allow maneuver despite calm when ship.side == "blue"'),
    ]
    blue, red = orlop.new_game(ABEAM, rules=files).pending
    assert (blue.options[:2], red.options[:2]) == ([1, 4], [4, 5])


def test_a_wrapper_can_change_what_it_passes_on(game_with):
    game = game_with("wrap sail when maneuver == 6:\n    proceed(ship, 1)")
    finish_round(game)
    assert game.view()["units"]["Hunter"]["at"] == [4, 4]


def test_phases_are_added_moved_replaced_and_removed(rule):
    file = rule(
        "house",
        """
        phase last-word after surrender when round > 1:
            say "late"
        phase first-word before order:
            say "early"
        move phase firing before first-word
        replace phase move:
            say "becalmed"
        remove phase surrender
        """,
    )
    phases = orlop.prepare(ABEAM, rules=[file]).rulebook.phases
    assert " ".join(phases) == "firing first-word order move sinking grappling boarding last-word"
    assert spoken(orlop.new_game(ABEAM, rules=[file]), 2) == [
        "early",
        "becalmed",
        "early",
        "becalmed",
        "late",
    ]


def test_a_timed_effect_runs_out_and_a_second_one_extends_it(game_with):
    game = game_with("""
        state game.smoke = 0
        on round_start:
            if round <= 2:
                set game.smoke = round * 10 for 2 rounds
            if round == 1:
                set wind = "east" for 1 round
            say "{game.smoke} {wind}"
    """)
    assert spoken(game, 3) == ["10 east", "20 north", "20 north", "0 north"]


def test_limits_count_by_round_by_game_and_by_owner(game_with):
    game = game_with("""
        on round_end:
            repeat 2 times:
                for ship in ships:
                    once a game for ship:
                        say "{ship}"
                    once a round:
                        say "round"
    """)
    assert spoken(game, 2) == ["Hunter", "round", "Quarry", "round"]


def test_secret_state_is_only_in_its_own_sides_view(game_with):
    game = game_with("""
        secret state ship.cargo = ""
        secret state side.plan = ""
        secret state game.fate = ""
        state side.boast = ""
        on game_start:
            set ships[1].cargo = "gold"
            set sides[1].plan = "flee"
            set game.fate = "doom"
            set sides[1].boast = "fearless"
            say "psst" to ships[1]
    """)
    words = ("gold", "flee", "doom", "fearless", "psst")
    known = {
        side: [word for word in words if word in json.dumps(game.view(side))]
        for side in ("blue", "red", None)
    }
    assert known == {
        "blue": ["gold", "flee", "fearless", "psst"],
        "red": ["fearless"],
        None: ["fearless"],
    }


def test_secrets_go_with_a_ship_that_changes_hands(game_with):
    game = game_with("""
        secret state ship.cargo = ""
        on game_start:
            set ships[1].cargo = "gold"
            set ships[1].side = "red"
    """)
    assert [decision.side for decision in game.pending] == ["red"]
    assert ["gold" in json.dumps(game.view(side)) for side in game.sides] == [False, True]


def test_a_secret_scenario_key_is_never_public(rule, write):
    file = rule("spy", "secret key ship.orders: text")
    text = (
        (ROOT / "tests/abeam.yaml")
        .read_text()
        .replace("name: Hunter", "orders: flee, name: Hunter")
    )
    game = orlop.new_game(write("s.yaml", text), rules=[file])
    assert ["flee" in json.dumps(game.view(side)) for side in game.sides] == [True, False]


def test_a_question_offers_units_by_id_and_gives_back_the_unit(game_with):
    game = game_with("""
        state game.marked: ship
        on round_start:
            set game.marked = ask "red" "Mark whom?" from ships as mark default none
            say "{game.marked.hull}"
    """)
    assert (game.pending[0].options, game.pending[0].default) == ([None, "Hunter", "Quarry"], None)
    previews = game.view("red")["decisions"][0]["previews"]
    assert [each["target"] for each in previews] == [None, "Hunter", "Quarry"]
    answer(game, "mark", "hunter")
    assert (said(game), game.view()["state"]) == (["sixth-rate"], {"house.marked": "Hunter"})


def test_a_secret_question_is_answered_by_both_before_either_knows(game_with):
    game = game_with("""
        phase signals before order:
            secretly ask each ship in ships "Hoist?" from ["red", "white"] as hoist default "red":
                say "{ship}: {answer}"
    """)
    before = game.view("blue")
    answer(game, "hoist", "white", "red")
    assert game.view("blue") == before
    answer(game, "hoist", "red", "blue")
    assert said(game) == ["Hunter: red", "Quarry: white"]


def test_a_rule_adds_terrain_and_a_kind_of_shot(game_with):
    game = game_with("""
        add terrain weed:
            glyph = "w"
            colour = "#225522"
        add shot grape
        on game_start:
            lay(square_at(4, 4), "weed")
        forbid enter when square.terrain == "weed":
            because "she is fouled"
        modify attack_damage when firer.shot == "grape":
            set 0
    """)
    assert game.view()["scene"]["patches"][0]["at"] == [4, 4]
    assert game.view("blue")["decisions"][0]["previews"][0]["warning"] == "stops short"
    answer(game, "maneuver", 1, "blue")
    answer(game, "fire", {"arc": "starboard", "target": "Quarry", "dice": 4}, "blue")
    answer(game, "shot", "grape")
    finish_round(game)
    ships = game.view()["units"]
    assert (ships["Hunter"]["at"], ships["Quarry"]["damage"]) == ([4, 5], 0)


def test_a_rule_removes_units_scores_and_ends_the_game(game_with):
    game = game_with("""
        on round_start:
            let decoy = spawn("Hunter", "red", "cutter", square_at(1, 1))
            remove(decoy)
            award("red", 2.5)
            end_game()
        on game_end:
            award("blue", roll 3d1 as bonus)
    """)
    finish_round(game)
    assert (game.result.score, game.result.winner, game.round) == (
        {"blue": 3, "red": 2.5},
        "blue",
        1,
    )
    assert list(game.view()["units"]) == ["Hunter", "Quarry", "Hunter #3"]


def test_see_governs_views_logs_options_and_errors(rule):
    gossip = rule(
        "gossip",
        """
        on round_start:
            for ship in ships:
                say "{ship} is at {ship.at}."
            let enemy = ships[8]
            let choice = ask ships[1] "Hail {enemy}?" from ships as hail default none
        """,
    )
    game = orlop.new_game(DOGGER_BANK, rules=[ROOT / "docs/cookbook/fog.rules", gossip], seed=1)
    hail = reach(game, "hail")
    assert (hail.prompt, len(hail.options)) == ("Hail an unseen enemy?", 1 + 7)
    assert "Admiraal" not in json.dumps(game.view("british"))
    assert "Admiraal Generaal is at 12,16." in said(game, "dutch")
    refusals = []
    for name in ("Erfprins", "Erfprinz"):
        with pytest.raises(orlop.IllegalDecision) as refusal:
            game.decide(hail, name)
        refusals.append(str(refusal.value).replace(name, ""))
    assert refusals[0] == refusals[1]


def test_a_rules_own_name_is_not_disturbed_by_the_vocabulary(game_with):
    game = game_with("""
        param wind = 7
        state ship.damage = 3
        define distance(ship) = ship.damage + wind
        on game_start:
            let order = distance(ships[1])
            say "{order}"
    """)
    assert said(game) == ["10"]


def test_each_entry_has_its_own_timer_and_a_short_effect_spares_a_long_one(game_with):
    game = game_with("""
        state game.hot: flag by arc
        on round_start:
            if round == 1:
                set game.hot["port"] = true for 2 rounds
                set game.hot["port"] = true for 1 round
            if round == 2:
                set game.hot["aft"] = true for 2 rounds
            say "{game.hot}"
    """)
    assert spoken(game, 3) == ["port yes", "port yes, aft yes", "aft yes", "none"]


def test_a_value_named_with_let_does_not_change_and_a_range_can_be_kept(game_with):
    game = game_with("""
        state game.numbers: list of number
        on game_start:
            let before = score
            award("blue", 1)
            set game.numbers = 1..3
            say "{before}"
    """)
    game.save("game.json")
    assert (said(game), game.view()["state"]) == (["blue 0, red 0"], {"house.numbers": [1, 2, 3]})


def test_a_hidden_ship_is_not_given_away_by_her_fields_or_by_text(rule):
    file = rule(
        "spy",
        """
        forbid see:
            because "night"
        forbid maneuver when maneuver == 1:
            because "{ships} are near"
        on round_start:
            let ghost = ships[2]
            let words = "{ghost}"
            say "{ghost.name} at {ghost.at}"
            say "{words}"
            let go = ask ships[1] "Chase {ghost.name}?" as chase default false
        """,
    )
    game = orlop.new_game(ABEAM, rules=[file])
    assert "Quarry" not in json.dumps(game.view("blue"))
    with pytest.raises(orlop.IllegalDecision, match="a rule forbids it"):
        answer(game, "maneuver", 1, "blue")


def test_an_option_that_is_a_unit_is_previewed_with_it_as_the_target(game_with):
    game = game_with("""
        on round_start:
            let mark = ask ships[1] "At whom?" from ships[1].enemies as mark default none
    """)
    (shown,) = game.view(reach(game, "mark").side)["decisions"]
    assert [preview["target"] for preview in shown["previews"]] == [None, "Quarry"]


def test_a_rules_question_tells_namesakes_apart(rule):
    twins = rule(
        "twins",
        """
        on round_start:
            repeat 2 times:
                spawn("Gunboat", "blue", "cutter", square_at(1, 1))
            for ship in ships where ship.name == "Gunboat":
                let answer = ask ships[1] "Hail {ship}?" as hail default false
        """,
    )
    game = orlop.new_game(ABEAM, rules=[twins], seed=1)
    first = reach(game, "hail")
    game.decide(first, False)
    assert first.prompt != reach(game, "hail").prompt
