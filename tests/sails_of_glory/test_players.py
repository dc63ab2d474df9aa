import pytest

import orlop
from orlop._game import account_of_game
from orlop_rulesets.sails_of_glory.players.captain import CAPTAIN
from orlop_rulesets.sails_of_glory.players.targeting import Targeting
from support import finish_round, reach, said

SEEDS = range(8)
HULK = {"reloading": {"port": 99, "starboard": 99}}
MOORED = """
rule moored:
    for sails-of-glory
    on game_start:
        for ship in ships where ship.side == "french":
            run_aground(ship)
"""


def stories(file, player="captain", seeds=SEEDS, **settings):
    """The British logs of a few games, in which the French only ever take the default."""
    setup = orlop.prepare(file, **settings)
    players = {"british": player, "french": orlop.Player("idle", "")}
    return [said(orlop.new_game(setup, players=players, seed=seed), "british") for seed in seeds]


def count(text, logs):
    return sum(text in line for log in logs for line in log)


@pytest.mark.parametrize(
    ("rules", "seeds", "least"), [([], 10, 17), (["standard"], 5, 7)], ids=["basic", "standard"]
)
def test_the_captain_beats_the_novice_from_either_seat(rules, seeds, least):
    setup, wins = orlop.prepare("sails-of-glory/duel", rules=rules), 0
    for seed in range(seeds):
        for captain, novice in (("british", "french"), ("french", "british")):
            players = {captain: "captain", novice: "novice"}
            game = orlop.new_game(setup, players=players, seed=seed, record=False)
            wins += game.result.winner == captain
    assert wins >= least


@pytest.mark.parametrize("rules", [[], ["night"]], ids=["day", "night"])
def test_two_captains_fight_it_out(rules):
    setup = orlop.prepare("sails-of-glory/duel", rules=rules)
    for seed in range(4):
        account = account_of_game(setup, seed, "captain")
        assert max(account.approach, account.lull) < 20
        assert "struck" in account.fates


def test_the_captain_seeks_out_a_stronger_enemy_who_lies_aground_in_a_corner(scenario):
    file = scenario(
        ("Amazon", "british", "amazon", [45, 35], 90),
        ("Montagne", "french", "first-rate", [8, 62], 135),
        special_rules=MOORED,
        rules=["night"],
        round_limit=20,
    )
    assert all(count("Amazon fires ball", [log]) for log in stories(file, seeds=range(2)))


def test_the_captain_keeps_room_to_turn_from_the_edge(scenario):
    file = scenario(
        ("Amazon", "british", "amazon", [34.5, 64.5], 162),
        ("Concorde", "french", "concorde", [14, 60], 180),
    )
    game = orlop.new_game(file, seed=1)
    [decision] = [each for each in game.pending if each.side == "british"]
    seat = CAPTAIN.take_seat("british", game._umpire)
    # After the slow card, her tightest turn would cross the edge by a millimetre.
    assert Targeting(seat, decision).safest(["slow-straight", "hard-port"]) == "hard-port"


def test_two_captains_who_lie_foul_bow_to_bow_get_clear(scenario):
    file = scenario(
        ("Concorde", "british", "concorde", [50, 68.3], 283),
        ("Hermione", "french", "concorde", [41.4, 68.5], 77),
        rules=["night"],
    )
    setup = orlop.prepare(file)
    for seed in range(3):
        account = account_of_game(setup, seed, "captain")
        assert max(account.approach, account.lull) < 20
        assert "struck" in account.fates


def test_between_two_enemies_the_captain_stands_in_to_use_her_grapeshot():
    setup = orlop.prepare("sails-of-glory/defence")
    for seed in range(3):
        game = orlop.new_game(setup, players={"british": "captain"}, seed=seed)
        while game.round < 2:
            finish_round(game)
        assert count("Defence fires grapeshot", [said(game)])


def test_the_captain_keeps_a_broadside_bearing(scenario):
    file = scenario(
        ("Amazon", "british", "amazon", [30, 30], 90),
        ("Montagne", "french", "first-rate", [45, 42], 90, HULK),
        special_rules=MOORED,
        round_limit=7,
    )
    # One broadside can fire in four turns of seven.
    assert all(count("Amazon fires ball", [log]) >= 4 for log in stories(file))


def test_the_captain_seeks_rakes_when_they_count(scenario):
    reported = """
rule lookout:
    for sails-of-glory
    on broadside_fired when face_hit(firer, target, broadside) != "side":
        say "End on."
"""
    file = scenario(
        ("Amazon", "british", "amazon", [38, 24], 150),
        ("Montagne", "french", "first-rate", [50, 35], 90, HULK),
        special_rules=MOORED + reported,
        round_limit=1,
    )
    assert count("End on.", stories(file, rules=["raking"])) == len(SEEDS)
    assert count("End on.", stories(file)) < len(SEEDS) / 2


@pytest.mark.parametrize("player", ["novice", "captain"])
def test_a_74_goes_round_a_shoal_to_reach_her_enemy(scenario, player):
    file = scenario(
        ("Bellona", "british", "bellona", [10, 35], 90),
        ("Concorde", "french", "concorde", [75, 35], 0, HULK),
        special_rules=MOORED,
        map={"terrain": [{"kind": "shoal", "centre": [38, 35], "radius": 9}]},
        rules=["time-to-react", "veer"],
        round_limit=14,
    )
    logs = stories(file, player, range(3))
    assert not count("Bellona runs aground", logs)
    assert all(count("Bellona fires ball", [log]) for log in logs)


@pytest.mark.parametrize("player", ["novice", "captain"])
def test_a_ship_on_the_wrong_tack_comes_round_to_her_enemy(scenario, player):
    file = scenario(
        ("Royal George", "british", "first-rate", [100, 100], 315),
        ("Concorde", "french", "concorde", [160, 85], 0, HULK),
        special_rules=MOORED,
        map={"size": [200, 200]},
        round_limit=16,
    )
    assert all(count("George fires ball", [log]) for log in stories(file, player, range(3)))


@pytest.mark.parametrize("hurt", ["Concorde", "Hermione"])
def test_the_captain_turns_guns_and_muskets_on_the_ship_that_is_already_hurt(scenario, hurt):
    state = {"Concorde": HULK, "Hermione": HULK, hurt: HULK | {"hull_lost": 2, "crew_lost": 2}}
    file = scenario(
        ("Amazon", "british", "amazon", [40, 30], 180),
        ("Concorde", "french", "concorde", [48, 26], 180, state["Concorde"]),
        ("Hermione", "french", "concorde", [48, 34], 180, state["Hermione"]),
        special_rules=MOORED.replace(' where ship.side == "french"', ""),
        round_limit=1,
    )
    [log] = stories(file, seeds=[1])
    assert count(f"Amazon fires ball at {hurt}", [log])
    assert f"Amazon fires her muskets at {hurt}." in log


def test_the_captain_holds_a_poor_shot_for_a_stern_rake_next_turn(scenario):
    file = scenario(
        ("Amazon", "british", "amazon", [40, 8], 180),
        ("Montagne", "french", "first-rate", [56, 30], 90, HULK),
        special_rules=MOORED,
        rules=["raking"],
        params={"raking.stern": 1},
        round_limit=2,
    )
    game = orlop.new_game(file, seed=1)
    reach(game, "fire", "british")
    assert game.round == 1
    game.seat("captain")
    assert "Amazon rakes Montagne through the stern." in said(game)


@pytest.mark.parametrize(("across", "shot"), [(48, "grapeshot"), (62, "ball")])
def test_the_captain_loads_grapeshot_only_for_a_thinned_crew_close_by(scenario, across, shot):
    file = scenario(
        ("Amazon", "british", "amazon", [40, 30], 180),
        ("Mucius", "french", "temeraire", [across, 30], 180, HULK | {"crew_lost": 5}),
        special_rules=MOORED.replace(' where ship.side == "french"', ""),
        rules=["ammunition"],
        round_limit=1,
    )
    assert f"Amazon has {shot} in her port guns." in stories(file, seeds=[1])[0]


def test_the_captain_fires_off_grapeshot_that_will_not_reach(scenario):
    file = scenario(
        ("Amazon", "british", "amazon", [10, 30], 180, {"loaded": {"port": "grapeshot"}}),
        ("Mucius", "french", "temeraire", [80, 30], 180),
        rules=["ammunition"],
        round_limit=2,
    )
    [log] = stories(file, seeds=[1])
    assert "Amazon fires off her port guns at nothing." in log
    assert "Amazon has ball in her port guns." in log


@pytest.mark.parametrize("player", ["novice", "captain"])
def test_a_player_plans_no_illegal_card_even_when_it_is_allowed_to(player):
    game = orlop.new_game("sails-of-glory/defence", rules=["all"], players=player, seed=1)
    assert not count("cannot play", [said(game)])


@pytest.mark.parametrize("player", ["novice", "captain"])
def test_a_player_obeys_a_rule_that_forbids_everything(write, player):
    bans = ("play_card", "plan_card", "move", "fire", "fire_off", "fire_muskets", "load", "see")
    body = "".join(f'    forbid {ban}:\n        because "no"\n' for ban in bans)
    rule = write("no.rules", f"rule no:\n    for sails-of-glory\n{body}")
    game = orlop.new_game("sails-of-glory/duel", rules=["all", rule], players=player, seed=1)
    assert (game.result.rounds, game.result.winner) == (60, None)
