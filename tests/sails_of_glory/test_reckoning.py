"""The captain's quick reckonings, against what the rules really do."""

import random

import pytest

import orlop
from orlop.geometry.open_table.courses import Mover, move_together
from orlop_rulesets.sails_of_glory import courses, gunnery, strength
from orlop_rulesets.sails_of_glory.courses import Position
from orlop_rulesets.sails_of_glory.model import BROADSIDES
from orlop_rulesets.sails_of_glory.players.estimates import Guns
from orlop_rulesets.sails_of_glory.players.fields_of_fire import SIDE_OF, aims
from orlop_rulesets.sails_of_glory.players.helm import Helm
from orlop_rulesets.sails_of_glory.players.meetings import meeting
from orlop_rulesets.sails_of_glory.players.predictions import Threat
from support import answer

BALL = "ball", "ball"
WEATHERLY = """
rule weatherly:
    for sails-of-glory
    modify attitude_on when value == "taken-aback":
        set "beating"
"""


def duel(**settings):
    battle = orlop.new_game("sails-of-glory/duel", seed=1, **settings)._umpire.board
    return battle, *battle.units.values()


def scatter(luck, ship, other, apart):
    ship.at, ship.heading = (45, 35), luck.randrange(360)
    other.at = 45 + luck.randint(-apart, apart), 35 + luck.randint(-apart, apart)
    other.heading = luck.randrange(360)


@pytest.mark.parametrize("ruled", [False, True], ids=["plain", "weatherly"])
def test_the_helm_knows_where_each_card_leads_and_where_it_came_from(write, ruled):
    battle, ship, _ = duel(rules=[write("weatherly.rules", WEATHERLY)] * ruled)
    for heading in range(0, 360, 35):
        for card in courses.cards(battle, ship):
            ship.at, ship.heading, ship.turns_aback = (45, 35), heading, 0
            helm = Helm(battle, ship)
            [(at, last, _)] = helm.after(helm.place, [card])
            end = courses.position_after(battle, ship, Position.of(ship), [card])
            assert (at, last) == (pytest.approx(complex(*end.pose.at), abs=0.2), end.pose.heading)
            if card in helm.deck:
                (ship.at, ship.heading), ship.turns_aback, ship.last_card = *end, card
                before = Helm(battle, ship).last_place()
                assert before[:2] == (pytest.approx(45 + 35j, abs=0.2), heading)


def test_a_field_of_fire_nearly_always_agrees_with_the_ruler():
    (battle, ship, other), luck, agreed, bore = duel(), random.Random(1), 0, 0
    field = Guns(battle, ship, other, BALL).field
    for _ in range(300):
        scatter(luck, ship, other, 30)
        here, there = Helm(battle, ship).place, Helm(battle, other).place
        [(aim, _)] = aims([here], there, field, field)
        [(_, returned)] = aims([there], here, field, field)
        assert returned == aim
        sides = [
            side for side in BROADSIDES if any(gunnery.within_reach(battle, ship, side, "ball"))
        ]
        bore += bool(sides)
        agreed += sides == ([BROADSIDES[SIDE_OF[aim]]] if aim else [])
    assert bore > 100
    assert agreed > 0.95 * 300


def test_most_collisions_are_foreseen_and_few_are_imagined():
    (battle, ship, other), luck, outcomes = duel(), random.Random(1), []
    while len(outcomes) < 200:
        scatter(luck, ship, other, 13)
        helms = Helm(battle, ship), Helm(battle, other)
        if abs(helms[0].place[0] - helms[1].place[0]) < 8:
            continue
        card, movers = luck.choice(helms[0].deck), {}
        for each in ship, other:
            legs = courses.course(battle, each, Position.of(each), card).legs
            movers[each.id] = Mover(each.base, each.pose, legs)
        ours, hers = ((helm.place, *helm.after(helm.place, [card])) for helm in helms)
        foreseen = meeting(ship, ours, other, hers, fouled=False)
        outcomes.append((bool(move_together(movers)[ship.id].struck), bool(foreseen)))
    assert outcomes.count((True, True)) > 3 * outcomes.count((True, False))
    assert outcomes.count((True, True)) > 3 * outcomes.count((False, True))


@pytest.mark.parametrize(("card", "wary"), [("straight", False), ("hard-port", True)])
def test_an_enemy_who_turns_away_is_taken_to_be_wary(card, wary):
    game = orlop.new_game("sails-of-glory/duel", seed=1)
    answer(game, "maneuver", "straight", "british")
    answer(game, "maneuver", card, "french")
    battle = game._umpire.board
    ship, enemy = battle.units.values()
    assert Threat(Helm(battle, ship), enemy, BALL).is_wary() == wary


def test_a_threat_grows_as_the_range_closes_and_heeds_the_rules():
    def threats(**settings):
        battle, ship, other = duel(**settings)
        found = []
        for apart in 40, 25, 10:
            other.at = ship.at[0] + apart, ship.at[1]
            found.append(strength.threat(battle, ship, other))
        return found

    beyond, long, short = threats()
    assert 0 == beyond < long < short
    assert threats(rules=["night"]) == [0, 0, pytest.approx(short * 3 / 4)]
