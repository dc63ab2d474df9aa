"""What a side must not learn: by undoing, from text, or from its seat."""

import pytest

import orlop
from support import ROOT, answer, reach, said

FOG = str(ROOT / "docs/cookbook/fog.rules")
FAR_APART = """
ruleset: ship-of-the-line
map: {tiles: [2, 2]}
wind: north
ships:
  - {name: Hunter, side: blue, hull: sixth-rate, at: [2, 10], facing: east}
  - {name: Hunter Two, side: red, hull: sixth-rate, at: [18, 10], facing: east}
  - {name: Quarry, side: red, hull: sixth-rate, at: [18, 14], facing: east}
"""
SPYING = """
secret state side.plan = "fly" in ["fight", "fly"]
state side.hopeful = false
state game.lit = false
phase spying before order:
    let me = first(ships)
    if ask me "Pay to look?" as spy default false:
{}
"""


def far_apart(*rules, **options):
    return orlop.new_game(orlop.Source("far.yaml", FAR_APART), rules=rules, seed=1, **options)


def spying(rule, *lines, extra=""):
    return rule("spy", SPYING.format("\n".join(f"        {line}" for line in lines)) + extra)


@pytest.mark.parametrize(
    "telling",
    [
        'say "They mean to {me.side.enemy.plan}." to me.side',
        'say "They mean to {me.side.enemy.plan}."',
        'say "The convoy comes at dusk." to me.side',
        'set me.side.hopeful = me.side.enemy.plan == "fly"',
        'let going = ask me "They will {me.side.enemy.plan}. Go on?" as go default true',
    ],
)
@pytest.mark.parametrize("reopened", [False, True])
def test_a_secret_that_was_bought_cannot_be_unbought(rule, telling, reopened):
    game = far_apart(spying(rule, telling))
    answer(game, "spy", True)
    if reopened:
        game.save("game.json")
        game = orlop.load("game.json")
    with pytest.raises(orlop.NeedsAgreement, match="revealed"):
        game.undo("blue")
    game.undo("blue", agreed=True)
    assert game.pending[0].kind == "spy"


@pytest.mark.parametrize(
    "telling",
    [
        'say "They mean to {plan}."',
        'set me.side.hopeful = plan == "fly"',
        'let going = ask me "They will {plan}. Go on?" as go default true',
    ],
)
def test_a_secret_that_was_read_before_the_question_cannot_be_unbought(rule, telling):
    early = SPYING.replace("    if ask", "    let plan = me.side.enemy.plan\n    if ask")
    game = far_apart(rule("spy", early.format(f"        {telling}")))
    answer(game, "spy", True)
    with pytest.raises(orlop.NeedsAgreement):
        game.undo("blue")


def test_something_worked_out_from_a_hidden_ship_cannot_be_unbought(rule):
    game = far_apart(FOG, spying(rule, "set me.side.hopeful = distance(me, me.enemies[1]) > 9"))
    answer(game, "spy", True)
    with pytest.raises(orlop.NeedsAgreement):
        game.undo("blue")


def test_a_game_of_the_first_edition_keeps_its_log(rule):
    old = orlop.Source("far.yaml", f"{FAR_APART}orlop_edition: 1")
    signals = 'on round_start:\n    let name = ships[3].name\n    say "A signal from {name}."'
    rules = [FOG, rule("signals", signals)]
    assert said(orlop.new_game(old, rules=rules), "blue") == ["A signal from Quarry."]
    assert said(far_apart(*rules), "blue") == []


def test_a_ship_that_was_seen_and_hidden_again_has_been_revealed(rule):
    flare = [
        "set game.lit = true",
        'say "A flare goes up."',
        "set game.lit = false",
    ]
    dark = 'forbid see when not game.lit:\n    because "it is dark"\n'
    game = far_apart(spying(rule, *flare, extra=dark))
    answer(game, "spy", True)
    assert list(game.view("blue")["units"]) == ["Hunter"]
    with pytest.raises(orlop.NeedsAgreement):
        game.undo("blue")


def test_a_choice_that_told_nothing_can_still_be_taken_back(rule):
    game = far_apart(spying(rule, "award(me.side.enemy, 1)", 'say "{me} will {me.side.plan}."'))
    before = game.digest()
    answer(game, "spy", True)
    game.undo("blue")
    assert game.digest() == before


GOSSIP = """
state game.quarry = ""
on round_start:
    for ship in ships:
        if ship.side == "blue":
            for enemy in ship.enemies:
                set game.quarry = enemy.name
            say "Rumour speaks of {game.quarry}."
            let chase = ask ship "Chase {game.quarry}?" as chase default false
"""


def test_a_hidden_name_is_hidden_even_after_it_was_kept_in_state(rule):
    game = far_apart(FOG, rule("gossip", GOSSIP))
    assert reach(game, "chase").prompt == "Chase an unseen enemy?"
    assert "Quarry" not in str(game.view("blue")) + str(game.view())
    assert "Rumour speaks of Quarry." in said(game, "red")


def test_a_python_rule_cannot_format_a_hidden_name_into_the_log():
    crier = orlop.Rule("crier", "ship-of-the-line")

    @crier.on("round_start")
    def cry(battle):
        for ship in battle.units.values():
            battle.say(f"Ahoy, {ship.name}!")

    class Plugin:
        @orlop.hookimpl
        def orlop_rules(self, ruleset):
            return [crier]

    scenario = orlop.Source("far.yaml", FAR_APART)
    setup = orlop.prepare(scenario, rules=[FOG, "crier"], registry=orlop.Registry([Plugin()]))
    game = orlop.new_game(setup, seed=1)
    assert said(game, "blue") == ["Ahoy, Hunter!"]
    assert said(game, "red") == ["Ahoy, Hunter Two!", "Ahoy, Quarry!"]


def test_a_seat_shows_a_player_only_what_its_side_may_know():
    seen = []

    def look(seat, decision):
        seen.append((list(seat.units), seat.view()))
        return decision.default

    game = far_apart(FOG, players={"blue": orlop.Player("looker", "", {"maneuver": look})})
    units, view = seen[0]
    assert units == ["Hunter"]
    assert view == game.view("blue")
