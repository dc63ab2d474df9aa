"""Every game of the family `age-of-sail`, and its template, means the same by the family's words.

What holds exactly is in the family's `CONFORMANCE`, which tests/test_cases.py runs in the bundled
games. Here is what holds on average, and what needs a whole game.
"""

import sys
from math import inf
from statistics import mean

import pytest

import orlop
from orlop import Player, Registry, Source, testing
from orlop._engine import PlayMode, Record, Snapshot, Umpire, take_step
from orlop._formats import cases_in, prepare_case, run_case
from orlop._registry import installed
from orlop_apps.starters import write_ruleset
from orlop_rulesets import age_of_sail
from support import ROOT

TEMPLATE = "small-sea"
BUNDLED = list(installed().rulesets)
SHARED_RULES = list(installed().rules(installed().families["age-of-sail"]))
SEEDS = range(80)


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = write_ruleset(tmp_path_factory.mktemp("new") / TEMPLATE, age_of_sail.AGE_OF_SAIL)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder / "src")
        import small_sea

        yield folder, Registry([small_sea.plugin])
    for name in [name for name in sys.modules if name.startswith("small_sea")]:
        del sys.modules[name]


@pytest.fixture(params=[*BUNDLED, TEMPLATE])
def game(request, template):
    """Gives the case of two ships abeam, under a rule of these lines."""

    def staged(lines="", gunshots=0.5):
        return abeam(template[1], request.param, lines, gunshots), template[1]

    return staged


def abeam(registry, ruleset, lines, gunshots):
    text = f"""
rule trial:
    for age-of-sail
    {lines}

example "abeam":
    games: [{ruleset}]
    ships: [{{name: A, side: blue}}, {{name: B, side: red}}]
    gunshots: {gunshots}
    attacks: {{A: B}}
"""
    [case] = cases_in(Source("trial.rules", text), registry)
    return case


def furthest(seat, decision):
    """The option that takes a ship furthest up the map, or the default if none goes further."""

    def length(option):
        path = decision.preview(seat.board, option).path
        return -path[-1][1] if path else -inf

    return max([decision.default, *decision.options], key=length)


def afloat(case, registry, seeds, choose):
    """For each seed, the umpire of a battle that is set up."""
    setup = prepare_case(case, registry)
    for seed in seeds:
        player = Player("script", "", otherwise=choose)
        mode = PlayMode(seed, dict.fromkeys(setup.opening.sides, player), recorded=False)
        umpire = Umpire(Snapshot(setup.opening), Record({}), mode)
        while umpire.board.round == 0:
            take_step(umpire)
        yield umpire


def harm(case, registry, deal=None):
    """The mean condition that B loses to one round of A's fire, or else to `deal`."""
    lost = []
    staging = case.staged.stage()
    for umpire in afloat(case, registry, SEEDS, lambda _, decision: staging.choose(decision)):
        battle = umpire.board
        for phase in [deal] if deal else staging.phases.values():
            while phase(battle):
                pass
        lost.append(1 - age_of_sail.condition(battle, battle.units["B"]))
    return mean(lost)


def run(case, registry):
    """The mean gunshots that A sails in three rounds, when she is driven as hard as she can be."""
    sailed = []
    for umpire in afloat(case, registry, range(4), furthest):
        battle = umpire.board
        start = age_of_sail.spot(battle, battle.units["A"])
        while battle.round <= 3 and battle.result is None:
            take_step(umpire)
        sailed.append(
            age_of_sail.gunshots_apart(battle, start, age_of_sail.spot(battle, battle.units["A"]))
        )
    return mean(sailed)


def stepped(value, steps):
    return f"modify {value}:\n        add {steps}"


def test_a_step_of_accuracy_is_worth_about_a_pip_on_a_die(game):
    worse, usual, better = (harm(*game(stepped("accuracy", steps))) for steps in (-1, 0, 1))
    # On a die that needs a 4, a pip is a third of the hits.
    assert 0.4 < worse / usual < 0.9
    assert 1.1 < better / usual < 1.8


def test_four_hits_are_about_a_broadside_at_close_range(game):
    def four_hits(battle):
        age_of_sail.take_hits(battle, battle.units["B"], 4)

    close = game(gunshots=0.25)
    # The games differ widely in how a broadside grows as the range closes.
    assert 0.4 < harm(*close, four_hits) / harm(*close) < 2.5


def test_beyond_a_gunshot_the_usual_gun_does_no_harm(game):
    assert harm(*game(gunshots=1.2)) == 0


def test_a_step_of_pace_is_a_small_change_of_speed(game):
    slower, usual, faster = (run(*game(stepped("pace", steps), 2.5)) for steps in (-1, 0, 1))
    assert 0.45 * usual < slower < usual < faster < 1.55 * usual


@pytest.mark.parametrize("ruleset", [each for each in BUNDLED if each != "sails-of-glory"])
@pytest.mark.parametrize("first", ["", "give_up(ship)"], ids=["fighting", "struck"])
def test_a_ship_is_heard_to_sink_once_even_if_she_had_struck(ruleset, first):
    text = f"""
rule trial:
    for {ruleset}
    state ship.heard = 0
    on round_start:
        for ship in all_ships where ship.name == "B":
            {first}
            sink(ship)
            sink(ship)
    on ship_sunk when ship.fate == "sunk":
        set ship.heard = ship.heard + 1

example "she sinks":
    ruleset: age-of-sail
    ships: [{{name: A, side: blue}}, {{name: B, side: red}}, {{name: C, side: red}}]
    expect: {{ships: {{B: {{fate: sunk, heard: 1, hull_condition: 0}}}}}}
"""
    [case] = cases_in(Source("trial.rules", text), installed())
    assert run_case(case, installed()).message == ""


@pytest.mark.parametrize("ruleset", BUNDLED)
def test_a_ship_with_no_rigging_left_sails_less_far(ruleset):
    stripped = "on round_start:\n        for ship in ships:\n            damage_rigging(ship, 99)"
    bare, whole = (
        run(abeam(installed(), ruleset, each, 2.5), installed()) for each in (stripped, "")
    )
    assert bare < whole


def log_under(scenario, lines, **how):
    text = f"rule trial:\n    for {scenario.split('/')[0]}\n    {lines}\n"
    text += "    on game_start:\n        set round_limit = 3\n"
    setup = orlop.prepare(scenario, rules=[Source("trial.rules", text)])
    return orlop.new_game(setup, seed=1, **how).view()["log"]


def test_the_log_rounds_a_decimal_and_a_spot():
    lines = """on round_start:
        let spot = spot_at(0.123456, 0.5)
        let share = 0.666666
        let speck = 0.00001234
        say "At {spot}, {share} of {speck}."
    """
    log = log_under("ship-of-the-line/introductory", lines, players="novice")
    assert "At 0.123,0.5, 0.667 of 1.23e-05." in [entry["text"] for entry in log]


def test_a_steamers_pace_is_in_the_log_only_if_it_changed_what_she_could_order():
    def is_logged(speed):
        lines = f"""modify pace:
        add 1
    on round_start:
        for ship in ships:
            set ship.speed = "{speed}"
    """
        return "pace: +1" in str(log_under("smoke-on-the-water/duel", lines, players="captain"))

    # From rest she can order only slow, which she could make anyway.
    assert not is_logged("immobile")
    assert is_logged("very-fast")


def test_the_templates_examples_pass(template):
    places = age_of_sail.CONFORMANCE, ROOT / "plugins/orlop_plugins/age_of_sail"
    registry = template[1]
    cases = [case for at in places for case in testing.cases(at, registry=registry, game=TEMPLATE)]
    assert len(cases) > len(SHARED_RULES)
    for case in cases:
        case.check()


def test_the_template_is_played_out_under_all_the_familys_rules(template):
    """tests/test_installs.py runs the whole of the template's own tests."""
    setup = orlop.prepare(f"{TEMPLATE}/skirmish", rules=SHARED_RULES, registry=template[1])
    log = testing.transcript(setup, 1)
    assert "A squall comes down." in log
    assert " scores " in log


@pytest.mark.parametrize(
    ("scenario", "rule", "seed"),
    [("sails-of-glory/duel", "night", 2), ("form-line-of-battle/duel", "fog", 1)],
)
def test_captains_come_to_close_quarters_when_they_cannot_see_far(scenario, rule, seed):
    params = {"fog.lifts": 1000} if rule == "fog" else {}
    setup = orlop.prepare(scenario, rules=[rule], params=params)
    result = orlop.new_game(setup, players="captain", seed=seed).result
    assert result.rounds < setup.opening.round_limit
