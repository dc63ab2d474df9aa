from itertools import pairwise

import pytest

import orlop
from orlop._game.campaigns import Campaign
from orlop._registry import installed
from support import CAMPAIGN_FILE, said

PLAYERS = {"blue": "captain", "red": orlop.Player("idler", "Takes every default.")}


def blue(at, heading, name="Castor", **keys):
    return {"name": name, "side": "blue", "at": at, "heading": heading, **keys}


def red(at, heading, name="Pollux", **keys):
    """She has moved already, so she stays put for the first turn."""
    return {"name": name, "side": "red", "at": at, "heading": heading, "activated": True, **keys}


def play(scenario, seed=1, **options):
    return orlop.new_game(scenario, players=PLAYERS, seed=seed, **options)


def rule(write, *lines):
    return write("plan.rules", "\n    ".join(["rule plan:", "for flying-colors", *lines]) + "\n")


def told(game, words):
    return [line for line in said(game) if words in line]


def state(game, name="Castor"):
    ship = game.view()["units"][name]
    return ship | ship["state"]


def test_the_captain_wins_nine_duels_in_ten_from_either_seat():
    duel = orlop.prepare("flying-colors/duel")
    wins = sum(
        orlop.new_game(
            duel, players={own: "captain", other: "novice"}, seed=seed, record=False
        ).result.winner
        == own
        for seed in range(20)
        for own, other in (("blue", "red"), ("red", "blue"))
    )
    assert wins >= 36


@pytest.mark.parametrize("id", ["ile-de-france", "kingston-harbor", "lissa", "flamborough-head"])
def test_captains_come_to_blows_and_keep_afloat(id):
    game = orlop.new_game(f"flying-colors/{id}", players="captain", seed=1)
    assert told(game, "is now damaged")
    assert not told(game, "runs aground") + told(game, "leaves the battle")


def test_she_turns_to_bring_a_broadside_to_bear(scenario):
    game = play(scenario(blue("1015", 1), red("1009", 2)))
    assert told(game, "Castor fires")


def test_she_steers_for_a_stern_rake(scenario):
    game = play(scenario(blue("1213", 1), red("1011", 5)))
    assert told(game, "to rake Pollux's stern")


def test_she_fires_at_the_enemy_who_is_already_hurt(scenario):
    ships = blue("1010", 1, rigging_hits=15), red("1109", 1), red("1110", 1, "Hurt", hull_hits=5)
    (shot,) = told(play(scenario(*ships)), "Castor fires")
    assert "at Hurt's" in shot


@pytest.mark.parametrize(("marine_hits", "boards"), [(2, True), (0, False)])
def test_she_boards_only_when_stronger(scenario, marine_hits, boards):
    game = play(scenario(blue("1010", 1), red("1109", 1, marine_hits=marine_hits)))
    assert bool(told(game, "grapple Pollux") + told(game, "grappled to")) == boards


@pytest.mark.parametrize(
    ("own_hits", "enemy", "boards"),
    [
        (1, {"marine_hits": 1}, True),
        (0, {"marine_hits": 1}, False),
        (5, {}, True),
    ],
)
def test_in_a_duel_she_boards_at_worse_odds_the_worse_the_gunnery_goes(
    scenario, write, own_hits, enemy, boards
):
    ships = blue("1010", 1, hull_hits=own_hits), red("1109", 1, **enemy)
    game = play(scenario(*ships), rules=[rule(write, "forbid fire:", '    because "wet"')])
    assert bool(told(game, "grapple Pollux") + told(game, "grappled to")) == boards


@pytest.mark.parametrize(("bonus", "fate"), [(0, "struck"), (3, "captured")])
def test_she_goes_out_of_her_way_for_a_ship_that_has_struck_only_if_that_pays(
    scenario, write, bonus, fate
):
    lines = "on game_start:", '    strike(named("Hulk"))', "forbid drift:", '    because "calm"'
    lines += 'modify bounty when ship.status == "captured":', f"    add {bonus}"
    ships = blue("1015", 1), red("1312", 1, "Hulk"), red("0302", 1)
    assert state(play(scenario(*ships), rules=[rule(write, *lines)]), "Hulk")["status"] == fate


@pytest.mark.parametrize(("rules", "shots"), [([], 2), (["defensive-fire"], 1)])
def test_she_gives_up_a_shot_to_keep_off_a_heavier_broadside_that_can_answer(
    scenario, rules, shots
):
    ships = blue("1113", 1), red("1010", 1, counter="american-constitution")
    assert len(told(play(scenario(*ships, rules=rules)), "Castor fires")) == shots


@pytest.mark.parametrize("heading", [6, 1, 2])
def test_she_stays_on_the_map_though_the_wind_sets_her_off_it(scenario, heading):
    game = play(scenario(blue("1003", heading), red("1030", 4, rigging_hits=14), round_limit=3))
    assert state(game)["on_map"]


def test_captains_duel_to_a_finish_with_no_long_lull():
    duel = orlop.prepare("flying-colors/duel")
    for seed in range(10):
        game = orlop.new_game(duel, players="captain", seed=seed)
        firing = {entry["round"] for entry in game.view()["log"] if " fires to " in entry["text"]}
        assert max(b - a for a, b in pairwise(sorted({0, *firing, game.result.rounds}))) < 10
        assert not told(game, "leaves the battle")


def test_a_seed_gives_the_same_duel_whatever_was_played_before():
    def log(duel, seed):
        return said(orlop.new_game(duel, players="captain", seed=seed))

    used, fresh = (orlop.prepare("flying-colors/duel", rules=["crew-quality"]) for _ in range(2))
    logs = [log(used, seed) for seed in range(3)]
    assert logs[2] == log(fresh, 2) != logs[1]


def test_she_steers_on_when_an_option_that_she_wants_is_not_offered(write):
    lines = (
        'forbid take_step when step in ["ahead", "back"]:',
        '    because "odd"',
        "add order cheer",
    )
    game = orlop.new_game(
        "flying-colors/duel", rules=[rule(write, *lines)], players="captain", seed=1
    )
    assert told(game, "Castor fires")


def test_she_goes_round_a_shoal_to_reach_the_enemy(scenario):
    ships = blue("3126", 1), red("3117", 1, anchored=True)
    keys = {"rules": ["shoals", "anchoring"], "map": {"shoals": ["eb"]}, "round_limit": 4}
    game = play(scenario(*ships, **keys))
    assert told(game, "Castor fires")
    assert not told(game, "runs aground")


@pytest.mark.parametrize(("enemy", "full_sail"), [("1002", True), ("1020", False)])
def test_she_carries_full_sail_only_far_from_the_enemy(scenario, enemy, full_sail):
    game = play(scenario(blue("1033", 1, full_sail=not full_sail), red(enemy, 1)))
    assert state(game)["full_sail"] == full_sail


def test_she_takes_no_notice_of_an_enemy_that_she_cannot_see(scenario, write):
    fog = write("fog.rules", 'rule fog:\n  for flying-colors\n  forbid see:\n    because "fog"\n')
    games = [
        play(scenario(blue("1015", 1), red(at, 1)), rules=[fog]) for at in ("0612", "1412", "1011")
    ]
    assert len({game.view("blue")["units"]["Castor"]["at"] for game in games}) == 1


def test_she_obeys_a_rule_that_forbids_everything(write):
    points = ("take_step", "fire", "grapple", "give_order", "set_full_sail")
    bans = "".join(f'  forbid {point}:\n    because "no"\n' for point in points)
    calm = write("calm.rules", f"rule calm:\n  for flying-colors\n{bans}")
    game = orlop.new_game(
        "flying-colors/duel",
        rules=["all", calm],
        without=["wind-shifts"],
        players="captain",
        seed=1,
    )
    assert (state(game)["at"], game.result.winner) == ("0712", None)


def test_she_picks_the_card_that_allows_her_turn_and_keeps_double_shot_for_the_shot(scenario):
    hand = ["local-breezes", "repel-boarders", "repeaters"]
    keys = {"rules": ["initiative-cards"], "stacked_deck": hand}
    game = play(scenario(blue("1015", 1), red("1011", 1), **keys))
    assert told(game, "blue side plays") == [
        "The blue side plays Repeaters (2).",
        "The blue side plays Repel Boarders (7).",
    ]


def test_she_keeps_her_defensive_fire_until_the_enemy_is_close(scenario):
    ships = blue("1010", 2, activated=True), red("1115", 1, activated=False)
    (shot,) = told(play(scenario(*ships, rules=["defensive-fire"])), "Castor fires")
    assert "range 2" in shot


@pytest.mark.parametrize(("rules", "fires_first"), [([], True), (["defensive-fire"], False)])
def test_she_saves_a_long_shot_if_she_can_answer_the_enemy_s_move(scenario, rules, fires_first):
    ships = blue("1010", 1, rigging_hits=15), red("1510", 6, activated=False)
    red_player = orlop.Player("polite", "", {"first": lambda seat, decision: "blue"})
    path = scenario(*ships, rules=rules, audacity={"red": 10})
    game = orlop.new_game(path, players={"blue": "captain", "red": red_player}, seed=1)
    assert bool(told(game, "range 5")) == fires_first


@pytest.mark.parametrize(("enemy", "anchored"), [("1210", True), ("3010", False)])
def test_she_stays_at_anchor_only_while_there_is_something_to_fire_at(scenario, enemy, anchored):
    ships = blue("1010", 1, anchored=True), red(enemy, 1, anchored=True)
    assert state(play(scenario(*ships, rules=["anchoring"])))["anchoring.anchored"] == anchored


def test_she_rotates_at_anchor_to_bring_her_guns_to_bear(scenario):
    ships = blue("1010", 1, anchored=True), red("1008", 2)
    assert told(play(scenario(*ships, rules=["anchoring"])), "Castor fires")


def test_she_tows_a_dismasted_friend(scenario):
    ships = blue("1010", 1), blue("1010", 1, "Hulk", rigging_hits=15), red("3010", 1)
    assert told(play(scenario(*ships, rules=["towing"])), "Castor takes Hulk in tow")


@pytest.mark.parametrize(("enemy", "tows"), [("1045", True), ("1319", False)])
def test_a_ship_that_is_running_goes_back_for_a_dismasted_friend_if_it_is_safe(
    scenario, write, enemy, tows
):
    lines = 'modify should_run when ship.side == "blue":', "    set true"
    ships = (
        blue("1019", 2),
        blue("1317", 1, "Hulk", rigging_hits=15),
        red(enemy, 4, rigging_hits=14),
    )
    path = scenario(*ships, rules=["towing"], round_limit=3, map={"size": [50, 50]})
    assert bool(told(play(path, rules=[rule(write, *lines)]), "takes Hulk in tow")) == tows


@pytest.mark.parametrize(("enemy", "tug"), [("1410", None), ("4010", "Castor")])
def test_she_casts_off_a_sound_ship_when_the_enemy_is_near(scenario, enemy, tug):
    ships = blue("1010", 1), blue("1010", 1, "Tender", towed_by="Castor"), red(enemy, 1)
    assert state(play(scenario(*ships, rules=["towing"])), "Tender")["towing.towed_by"] == tug


def test_a_captain_repairs_a_badly_hurt_ship_and_banks_the_rest(cli, write):
    mauling = """
        rule mauling:
            for flying-colors
            forbid fire:
                because "it is over"
            on round_start:
                inflict(named("Wolfe"), 5, 0, 0)
                win("british")
    """
    first, rule = "flying-colors/sacketts-harbor", write("mauling.rules", mauling)
    cli("campaign", "new", CAMPAIGN_FILE, first, "--rule", rule, "--seed", 1)
    game = Campaign.read(CAMPAIGN_FILE).take_up_battle(installed(), CAMPAIGN_FILE, "captain")
    assert told(game, "Wolfe is in the dockyard, where 1 point makes good 5 hull hits")
    assert told(game, "british side has banked 9")
