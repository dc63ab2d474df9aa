"""The campaign."""

import pytest

import orlop
from orlop import Player
from orlop._game.campaigns import Campaign
from orlop._registry import installed
from support import CAMPAIGN_FILE as FILE
from support import fight

PEACE = """
    rule peace:
        for flying-colors
        forbid fire:
            because "this is a review"
        forbid move:
            because "this is a review"
        on game_start:
            inflict(first(ship in ships where ship.side == "british"), 1, 0, 0)
        on round_start:
            win("british")
"""


def said(game, words):
    return [entry["text"] for entry in game.view()["log"] if words in entry["text"]]


def begin(cli, *options):
    result = cli("campaign", "new", FILE, "flying-colors/sacketts-harbor", "--seed", 1, *options)
    assert result.exit_code == 0, result.stderr


def test_four_battles_are_fought_and_banked_points_decide(cli, write):
    begin(cli, "--rule", write("peace.rules", PEACE))
    games = [fight() for _ in range(4)]
    assert len({game.title for game in games}) == 4
    assert said(games[-1], "british side has banked 40")
    assert Campaign.read(FILE).winner == "british"


def test_points_spent_on_repairs_and_reinforcements_are_not_banked(cli, write):
    begin(cli, "--rule", write("peace.rules", PEACE))
    assert said(fight(refit="repair"), "british side has banked 9")
    second = fight(refit="reinforce")
    assert said(second, "british side rolls for a reinforcement")
    assert said(second, "british side has banked 9")
    assert any(name.startswith("Reinforcement") for name in fight().view()["units"])


def test_a_side_that_is_clear_of_the_enemy_may_withdraw(cli):
    begin(cli, "--set", "campaign.withdrawal_range=0")
    campaign = Campaign.read(FILE)
    leaves = Player(
        "novice",
        "",
        otherwise=lambda _, ask: (
            ask.options[-1] or ask.options[0] if ask.kind == "withdraw" else ask.default
        ),
    )
    game = campaign.take_up_battle(installed(), FILE, leaves)
    assert game.result.rounds == 1
    assert "withdrawn" in {ship["status"] for ship in game.view()["units"].values()}


def test_novices_finish_a_campaign(cli):
    begin(cli, "--players", "novice")
    for _ in range(4):
        if not Campaign.read(FILE).over:
            assert cli("campaign", "play", FILE).exit_code == 0
    assert Campaign.read(FILE).over


def test_a_campaign_begun_with_a_duel_between_other_sides_goes_on_to_the_lake(cli):
    cli("campaign", "new", FILE, "flying-colors/duel", "--players", "novice", "--seed", 1)
    assert cli("campaign", "play", FILE).exit_code == 0
    ships = Campaign.read(FILE)._next_battle(installed()).opening.units
    assert "Pollux" not in ships
    assert [(ships[name].side, ships[name].nation) for name in ("Castor", "Pike", "Wolfe")] == [
        ("blue", "other"),
        ("blue", "american"),
        ("red", "british"),
    ]


def test_a_ship_that_shares_her_name_with_one_of_the_lake_s_is_told_apart():
    setup = orlop.prepare("flying-colors/lake-erie", rules=["campaign"])
    campaign = Campaign.begin(setup, {"american": "human", "british": "human"}, 1)
    campaign.forces = setup.rulebook.ruleset.muster(setup.opening)
    campaign.kept = {"battles_fought": 3}
    ships = campaign._next_battle(installed()).opening.units.values()
    assert [ship.side for ship in ships if ship.name == "Niagara"] == ["american", "british"]


def first_battle(cli, write, players, *lines, options=()):
    rule = "\n    ".join(["rule mishap:", "for flying-colors", *lines]) + "\n"
    begin(cli, "--rule", write("mishap.rules", rule), *options)
    campaign = Campaign.read(FILE)
    game = campaign.take_up_battle(installed(), FILE, players)
    campaign.record(game)
    return campaign, game


def test_one_side_s_pass_does_not_keep_the_other_from_withdrawing(cli, write):
    players = {
        "american": Player("stayer", ""),
        "british": Player(
            "leaver", "", {"withdraw": lambda _, ask: next(filter(None, ask.options))}
        ),
    }
    options = ("--set", "campaign.withdrawal_range=0")
    _, game = first_battle(cli, write, players, "remove phase activation", options=options)
    assert (game.result.rounds, game.result.winner) == (1, "american")


def test_a_captain_withdraws_a_beaten_fleet(cli, write):
    players = {"american": Player("idler", ""), "british": "captain"}
    lines = "on game_start:", '    sink(named("Royal George"))', '    sink(named("Melville"))'
    _, game = first_battle(cli, write, players, *lines, "forbid fire:", '    because "no"')
    assert len(said(game, "leaves the battle")) >= 4
    assert game.result.winner == "american"


def test_a_side_that_lost_its_flagship_chooses_the_next(cli, write):
    chooser = Player("chooser", "", {"new_flagship": lambda *_: "Beresford"})
    lines = "on round_start:", '    sink(named("Wolfe"))', '    win_now("american")'
    campaign, _ = first_battle(cli, write, chooser, *lines)
    ships = campaign._next_battle(installed()).opening.units
    assert (ships["Beresford"].commander, ships["Beresford"].flagship) == ("yeo", True)


def test_a_commander_s_death_ends_the_battle_and_the_campaign_at_once(cli, write):
    lines = (
        "on round_start:",
        "    repeat 500 times:",
        '        check_commander(named("Wolfe"))',
        "on status_checked:",
        '    say "The turn goes on."',
    )
    campaign, game = first_battle(cli, write, "novice", *lines)
    assert (campaign.over, campaign.winner) == (True, "american")
    assert not said(game, "The turn goes on")


@pytest.mark.parametrize(("enemy_at", "status"), [("6011", "afloat"), ("6012", "withdrawn")])
def test_a_ship_sails_off_the_map_only_when_she_could_withdraw(cli, write, enemy_at, status):
    lines = (
        "on game_start:",
        '    let wolfe = named("Wolfe")',
        '    let pike = named("Pike")',
        '    set wolfe.at = "6001"',
        "    set wolfe.heading = 1",
        f'    set pike.at = "{enemy_at}"',
        "    set wind = 1",
        'forbid move when ship.name != "Wolfe":',
        '    because "she is watching"',
        "on status_checked:",
        "    end_game()",
    )
    _, game = first_battle(cli, write, Player("idler", ""), *lines)
    assert game.view()["units"]["Wolfe"]["status"] == status
