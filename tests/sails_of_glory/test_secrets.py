"""What a side cannot know, and what it makes up when it looks ahead."""

import pytest

import orlop
from orlop import Player
from orlop._registry import installed
from orlop_rulesets.sails_of_glory.plans import planned
from orlop_rulesets.sails_of_glory.reloading import shot_in
from support import answer, reach, said

RULESET = installed().ruleset("sails-of-glory")
FOG = """
rule fog:
    for sails-of-glory
    forbid see when all(distance(own, ship) > 20 for own in ship.enemies):
        because "the fog is thick"
"""


@pytest.fixture
def abeam(scenario):
    return scenario(
        ("Amazon", "british", "amazon", [30, 20], 180),
        ("Concorde", "french", "concorde", [41, 20], 180),
        rules=["standard"],
    )


def british_plot(file, shot, second_card, **settings):
    """A game in the first turn's combat, with British secrets that have not yet come out."""
    game = orlop.new_game(file, seed=1, **settings)
    answer(game, "load_port", shot, "british")
    answer(game, "maneuver", "straight", "british")
    answer(game, "maneuver", second_card, "british")
    return game


def test_shot_and_face_down_cards_are_told_only_to_their_own_side(abeam):
    one, other = british_plot(abeam, "chain", "hard-port"), british_plot(abeam, "ball", "straight")
    for game in (one, other):
        reach(game, "fire", "french")
    assert one.view("french") == other.view("french")
    assert one.view() == other.view()
    assert "Amazon has chain in her port guns." in said(one, "british")
    assert "Amazon has planned straight (5), then hard port (0)." in said(one, "british")


def test_the_captain_plays_the_same_whatever_the_enemy_has_in_secret(abeam):
    games = [
        british_plot(abeam, *secrets, players={"french": "captain"})
        for secrets in (("chain", "hard-port"), ("grapeshot", "hard-starboard"))
    ]
    for game in games:
        while game.round < 2:
            game.decide(game.pending[0], game.pending[0].default)
    assert said(games[0], "french") == said(games[1], "french")


def daydreams(file, kind, look, rules=(), **british):
    """What `look` finds in the games that the French imagine, as their own play begins there."""
    found = []

    def watch(seat, decision):
        if len(found) < dreamt:
            found.append(look(seat.board))
        return decision.default

    def dream(seat, decision):
        nonlocal dreamt
        while decision.kind == kind and dreamt < 12:
            dreamt += 1
            watcher = Player("watcher", "", otherwise=watch)
            seat.imagine(decision, decision.default, watcher, rounds=1, seed=dreamt)
        return decision.default

    dreamt = 0
    players = {
        "french": Player("dreamer", "", otherwise=dream, looks_ahead=True),
        "british": Player("fixed", "", otherwise=lambda _, it: british.get(it.kind, it.default)),
    }
    orlop.new_game(file, rules=rules, players=players, seed=1)
    return found


def test_the_enemy_s_card_and_shot_are_guessed_without_a_glance_at_the_real_ones(abeam):
    def look(battle):
        amazon = battle.units["Amazon"]
        return planned(battle, amazon), shot_in(battle, amazon, "port")

    guesses = daydreams(abeam, "fire", look, load_port="chain")
    assert guesses == daydreams(abeam, "fire", look, load_port="ball")
    plans, shots = zip(*guesses, strict=True)
    assert {len(plan) for plan in plans} == {1}
    assert len(set(plans)) > 1
    assert set(shots) == {"ball", "chain", "grapeshot"}


def test_a_hidden_ship_is_imagined_somewhere_else_out_of_sight(scenario, write):
    def places(at):
        file = scenario(
            ("Amazon", "british", "amazon", at, 180),
            ("Concorde", "french", "concorde", [45, 20], 180),
            round_limit=1,
        )
        fog = write("fog.rules", FOG)
        return daydreams(file, "maneuver", lambda battle: battle.units["Amazon"].at, [fog])

    guesses = places([10, 10])
    assert guesses == places([80, 40])
    assert len(set(guesses)) > 1
    assert all((across - 45) ** 2 + (down - 20) ** 2 > 20**2 for across, down in guesses)


def test_a_side_s_standing_falls_most_with_the_worse_track_of_each_ship(scenario):
    file = scenario(
        ("Amazon", "british", "amazon", [10, 20], 180),
        ("Bellona", "british", "bellona", [30, 20], 180, {"hull_lost": 1, "crew_lost": 5}),
        ("Defence", "french", "bellona", [70, 20], 180, {"hull_lost": 2, "hull_damage": 1}),
    )
    battle = orlop.new_game(file)._umpire.board
    standings = [RULESET.standing(battle, side) for side in ("british", "french")]
    assert standings == pytest.approx([45 + 50 * (1 - 0.1 / 4), 78])
