"""The captain, given choices that it has never seen."""

from collections import Counter

import pytest
from attrs import evolve

import orlop
from orlop._model import ShiftedStreams
from orlop._registry import installed
from orlop.kit import Question
from support import ABEAM, DOGGER_BANK, EXAMPLES, ROOT, finish_round, reach, said

ROCKETS = """
rule rockets:
    for age-of-sail
    on round_start:
        for ship in ships where count(ship.enemies) > 0:
            let foe = nearest(ship.enemies, ship)
            let close = gunshots(ship, foe) <= 0.6
            let launch = ask ship "Launch a rocket?" as rocket default false
            if launch:
                take_hits(foe if close else ship, 2)
            say "{close} {launch}"
"""
KEEN = """
rule keen:
    for age-of-sail
    state ship.keen = false
    on round_start:
        for ship in ships where count(ship.enemies) > 0:
            set ship.keen = ask ship "Take care over her aim?" as keen default false
            if gunshots(ship, nearest(ship.enemies, ship)) <= 0.85:
                say "near {ship.keen}"
    modify accuracy when firer.keen:
        add 2
"""
DUELS = [
    "ship-of-the-line/enterprise-boxer" if ruleset == "ship-of-the-line" else f"{ruleset}/duel"
    for ruleset in installed().rulesets
]


def lines_in(scenario, file, games):
    setup = orlop.prepare(scenario, rules=[file])
    played = (orlop.new_game(setup, seed=seed, players="captain") for seed in range(games))
    return Counter(line for game in played for line in said(game))


def first_round(file, seed=0, player="captain"):
    """The log of a round in which the captain has Hunter, with Quarry abeam at range two."""
    game = orlop.new_game(ABEAM, rules=[file], seed=seed, players={"blue": player})
    finish_round(game)
    return said(game)


@pytest.mark.parametrize("scenario", [*DUELS, DOGGER_BANK])
def test_it_finds_an_answer_that_depends_on_the_range(scenario, write):
    lines = lines_in(scenario, write("rockets.rules", ROCKETS), 1 if scenario == DOGGER_BANK else 2)
    assert lines["yes yes"] >= max(1, 4 * lines["yes no"])
    assert lines["no no"] >= max(1, 4 * lines["no yes"])


@pytest.mark.parametrize("scenario", DUELS)
def test_it_sees_the_worth_of_a_better_aim_through_the_luck_of_the_dice(scenario, write):
    lines = lines_in(scenario, write("keen.rules", KEEN), 1)
    assert lines["near yes"] >= max(1, 4 * lines["near no"])


@pytest.mark.parametrize(("victims", "given"), [("ship.enemies", 3), ("[ship]", 0)])
def test_it_gives_an_order_that_helps_and_not_one_that_hurts(rule, victims, given):
    file = rule(
        "thunderbolt",
        f"""
        add order thunderbolt
        on order_carried_out when order == "thunderbolt":
            say "Lightning."
            for victim in {victims}:
                inflict(victim, 8)
        """,
    )
    assert sum("Lightning." in first_round(file, seed) for seed in range(3)) == given


@pytest.mark.parametrize(("victim", "loaded"), [("target", True), ("firer", False)])
def test_it_loads_a_shot_whose_effect_no_table_shows(rule, victim, loaded):
    file = rule(
        "carcass",
        f"""
        add shot carcass
        forbid maneuver when maneuver != 6:
            because "she is to hold her place"
        on attack_resolved when firer.shot == "carcass":
            say "A carcass bursts."
            inflict({victim}, 3)
        """,
    )
    assert ("A carcass bursts." in first_round(file)) == loaded


def test_it_fires_the_howitzer():
    setup = orlop.prepare(ABEAM, rules=[EXAMPLES / "howitzer.rules"])
    games = [orlop.new_game(setup, seed=seed, players="captain") for seed in range(5)]
    answers = [each for game in games for each in game._umpire.answers["blue"]]
    taken = Counter(each.choice for each in answers if each.kind == "howitzer")
    assert taken[True] >= max(1, 4 * taken[False])


def test_becalmed_with_her_bow_to_the_enemy_she_kedges_round_to_fire(write):
    scenario = write(
        "bows-on.yaml",
        """
        ruleset: ship-of-the-line
        wind: north
        ships:
          - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: east}
          - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
        """,
    )
    kedge, calm = ROOT / "docs/cookbook/kedge.rules", {"kedge.calm_on": 6}
    for seed in range(3):
        game = orlop.new_game(
            scenario, rules=[kedge], params=calm, seed=seed, players={"blue": "captain"}
        )
        finish_round(game)
        assert any(line.startswith("Hunter kedges round") for line in said(game))


def test_it_waits_for_an_effect_that_comes_rounds_later(rule):
    file = rule(
        "mine",
        """
        state ship.laid = false
        on game_start:
            for ship in all_ships where ship.side == "blue":
                set ship.laid = ask ship "Lay a mine?" as mine default false
                say "Laid: {ship.laid}."
        forbid fire:
            because "the guns are housed"
        on round_end when round == 4:
            for ship in ships where ship.laid:
                award(ship.side, 5)
        """,
    )
    assert "Laid: yes." in first_round(file)


@pytest.mark.parametrize("name", ["repair", "fire", "tow"])
def test_a_question_that_shares_a_name_with_another_is_still_weighed(rule, name):
    file = rule(
        "prize",
        f"""
        on round_start:
            for ship in ships where ship.side == "blue":
                let points = ask ship "How many?" from [1, 9, 3] as {name} default 1
                award(ship.side, points)
                say "Took {{points}}."
        """,
    )
    assert "Took 9." in first_round(file)


def test_it_weighs_a_python_rules_question_that_is_not_listed():
    bounty = orlop.Rule("bounty", "ship-of-the-line")

    @bounty.on("round_start")
    def offer(battle):
        battle.score["blue"] += battle.ask(Question("bounty", "How much?"), "blue", [0, 7], 0)

    class Plugin:
        @orlop.hookimpl
        def orlop_rules(self, ruleset):
            return [bounty] if ruleset == bounty.ruleset else []

    setup = orlop.prepare(ABEAM, rules=["bounty"], registry=orlop.Registry([Plugin()]))
    game = orlop.new_game(setup, seed=0, players={"blue": "captain"})
    assert game.score["blue"] == 7


def test_a_programs_own_tactic_for_a_rules_question_is_kept(write):
    setup = orlop.prepare(ABEAM, rules=[write("rockets.rules", ROCKETS)])
    captain = installed().player(setup.rulebook.ruleset, "captain")
    never = evolve(captain, tactics={**captain.tactics, "rocket": lambda seat, decision: False})
    assert not any(line.endswith(" yes") for line in said(orlop.new_game(setup, players=never)))


def test_a_person_is_suggested_the_better_answer(write):
    game = orlop.new_game(ABEAM, rules=[write("rockets.rules", ROCKETS)], seed=0)
    assert game.suggest(reach(game, "rocket")) is True


def test_it_cannot_read_the_other_sides_secret(rule):
    def guess_at(code):
        file = rule(
            f"code-{code}",
            f"""
            secret state side.code = 0
            on game_start:
                for side in sides where side == "red":
                    set side.code = {code}
            on round_start:
                for ship in ships where ship.side == "blue":
                    let guess = ask ship "Their code?" from [1, 2, 3] as guess default 1
                    say "Guessed {{guess}}."
                    if guess == ship.side.enemy.code:
                        award(ship.side, 5)
            """,
        )
        return next(line for line in first_round(file) if line.startswith("Guessed"))

    assert guess_at(2) == guess_at(3)


def test_a_seed_gives_one_game_whether_it_is_recorded_or_saved_half_way(write):
    setup = orlop.prepare(DOGGER_BANK, rules=[write("keen.rules", KEEN)])

    def save_once(game):
        if game.round == 6 and game.phase == "firing":
            game.save("game.json")

    whole = orlop.new_game(setup, seed=3, players="captain", watch=save_once)
    assert orlop.load("game.json").digest() == whole.digest()
    assert orlop.new_game(setup, seed=3, players="captain", record=False).digest() == whole.digest()


def test_shifted_dice_show_every_face_in_a_few_tries():
    for seed in "abcde":
        faces = [ShiftedStreams(seed, place).roll("game", "luck", 6, 1)[0] for place in range(13)]
        assert set(Counter(faces).values()) <= {1, 2, 3}
        assert set(faces) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("player", ["captain", "search:8"])
def test_a_fault_that_only_an_imagined_answer_reaches_does_not_stop_the_game(rule, player):
    file = rule(
        "share",
        """
        on round_start:
            for ship in ships where ship.side == "blue":
                let among = ask ship "Among how many?" from [1, 0] as share default 1
                award(ship.side, 6 / among)
                say "Shared among {among}."
        """,
    )
    assert "Shared among 1." in first_round(file, player=player)
