"""What the game tells a newcomer: workings, forecasts, his own orders and the guide."""

import pytest

import orlop
from orlop import Source
from support import answer, reach, said
from teaching import bundled_rules, faults_of_description
from workings import bare_numbers, chart, guide_text, options, reasons, sums_told

GAME = "smoke-on-the-water"
NAMES = "duel", "hampton-roads", "osage-and-the-fort", "river-squadrons"
SCENARIOS = [f"{GAME}/{name}" for name in NAMES]
ACTION = """\
ruleset: smoke-on-the-water
round_limit: 2
map: {{size: [100, 100], terrain: [{terrain}]}}
ships:
  - {{name: Monitor, side: union, vessel: monitor, at: {at}, heading: 90, {monitor}}}
  - {{name: Hartford, side: confederate, vessel: hartford, at: [50, 68], heading: 90}}
"""
FIVE_A_HIT = """
    rule five-a-hit:
        for smoke-on-the-water
        modify damage_done:
            set 5
"""
EVERY_EFFECT = """
    rule every-effect:
        for smoke-on-the-water
        on round_start:
            for ship in ships:
                take_hits(ship, 2)
                mend_hits(ship, 1)
                damage_hull(ship, 2)
                flood(ship, 2)
        on round_end:
            fight_boarding([ships[1]], ships[2])
            blow_up(all_ships[1])
"""


def action(monitor="speed: immobile", at="[50, 50]", terrain="", **given):
    text = ACTION.format(monitor=monitor, at=at, terrain=terrain)
    return orlop.new_game(Source("action.yaml", text), seed=1, **given)


def previews(game, kind):
    return {str(option): shown for option, shown in options(game, reach(game, kind, "union"))}


def loss(preview):
    return (preview.get("forecast") or {}).get("loss", "")


def own_notes(game, side):
    return [
        note for card in game.view(side)["scene"]["cards"] for note in card.get("own_notes", ())
    ]


@pytest.fixture(scope="module")
def plain_games():
    fleets = [SCENARIOS[3]] * 2
    ids = [*SCENARIOS[:2], *fleets]
    return [orlop.new_game(id, players="novice", seed=seed) for seed, id in enumerate(ids, 3)]


def test_every_number_in_the_log_has_its_working(plain_games, write):
    every_rule = [orlop.new_game(id, rules=["all"], players="novice", seed=3) for id in SCENARIOS]
    ruled = action(at="[50, 60]", rules=[write("effects.rules", EVERY_EFFECT)], players="novice")
    games = [*plain_games, *every_rule, ruled]
    assert [line for game in games for line in bare_numbers(game)] == []
    words = orlop.Registry().ruleset(GAME).vocabulary.words
    named = {value for game in games for *_, reason in reasons(game) for value in reason["values"]}
    assert {words[value].role for value in named} == {"value"}


def test_the_modifiers_that_are_named_make_the_whole_total(plain_games):
    sums = [each for game in plain_games for each in sums_told(game)]
    assert len(sums) > 100
    assert [total for _, total in sums] == [sum(parts) for parts, _ in sums]
    told = [reason["text"] for game in plain_games for *_, reason in reasons(game)]
    assert any("any collision" in each for each in told)
    assert [each for each in told if "rules in force" in each] == []


def test_a_hit_s_damage_is_the_figure_that_its_working_gives(plain_games):
    hits = [
        (piece, reason["text"])
        for game in plain_games
        for _, piece, reason in reasons(game)
        if "hit_damage" in reason["values"]
    ]
    assert len({piece for piece, _ in hits}) > 4
    for piece, working in hits:
        assert f"does {piece} " in working or f"only {piece} " in working or piece == "no"
        assert ("does nothing" in working) == (piece == "no")


def test_a_shot_is_offered_in_words_with_its_chance_and_its_likely_damage():
    game = action()
    _, shot, _ = previews(game, "fire").values()
    assert shot["label"] == (
        "2 heavy smoothbores (turret): solid shot at Hartford, short range, hits on 9 or less"
    )
    assert shot["about"] == (
        "The chance to hit is 5, with +2 for short range, +1 for a target that is immobile and +2 "
        "for the target's size from the side, which makes 10. But a 10 is always a misfire."
    )
    # She has no armour, and 2.9 hits in a hundred only jam something.
    assert shot["forecast"]["damage"] == pytest.approx(2 * 0.9 * 6 * 0.971)


def test_a_shot_s_forecast_follows_a_house_rule(write):
    game = action(rules=[write("five.rules", FIVE_A_HIT)])
    _, shot, shell = previews(game, "fire").values()
    assert shot["forecast"]["damage"] == pytest.approx(2 * 0.9 * 5 * 0.971)
    assert shell["forecast"]["damage"] == pytest.approx(shot["forecast"]["damage"])


def test_a_course_is_a_loss_only_if_no_turn_could_save_her():
    game = action("speed: slow", at="[86, 50]")
    speeds = previews(game, "speed")
    assert "off the table" in loss(speeds["medium"])
    assert speeds["slow"]["warning"]
    assert not loss(speeds["slow"])
    answer(game, "speed", "slow", "union")
    manoeuvres = previews(game, "manoeuvre")
    assert "off the table" in loss(manoeuvres["F15"])
    assert not loss(manoeuvres["P15"])


def test_a_course_that_leaves_her_no_room_to_stop_is_a_loss():
    def straight_on(at):
        game = action("speed: medium", at=at)
        answer(game, "speed", "medium", "union")
        return loss(previews(game, "manoeuvre")["F25"])

    assert "cannot stop or turn before the table's edge" in straight_on("[65, 50]")
    assert not straight_on("[30, 50]")


def test_the_shore_is_a_loss_and_shallows_are_a_risk():
    def ahead(kind):
        game = action("speed: slow", terrain=f"{{kind: {kind}, outline: [[62, 0], [80, 60]]}}")
        return previews(game, "speed")["slow"]["forecast"]

    assert ahead("land")["loss"] == "Monitor will run aground on the shore."
    assert (ahead("shallows")["text"], ahead("shallows")["loss"]) == ("30% to run aground", "")


def test_scuttling_is_a_loss():
    instructions = previews(action("hull: 5"), "instruction")
    assert "sunk by her own crew" in loss(instructions["scuttle"])
    assert not loss(instructions["anchor"])


def test_a_side_sees_its_own_orders_until_they_are_revealed():
    game = action("speed: slow")
    for kind, choice in ("speed", "slow"), ("manoeuvre", "S5"):
        answer(game, kind, choice, "union")
    assert own_notes(game, "union") == ["ordered: slow, 5 cm turning 24° to starboard"]
    assert own_notes(game, "confederate") == own_notes(game, None) == []
    decision = reach(game, "fire", "union")
    assert own_notes(game, "union") == []
    assert (
        "Monitor: slow, S5 F10. That is 5 cm turning 24° to starboard, then 10 cm ahead."
        in said(game)
    )
    game.decide(decision, decision.options[1])
    assert own_notes(game, "union") == [
        "to fire: 2 heavy smoothbores (turret), solid shot at Hartford"
    ]


def test_a_card_names_her_guns_and_armour_in_full():
    notes = orlop.new_game(SCENARIOS[0]).view()["scene"]["cards"][0]["notes"]
    assert {"port: 1 medium rifle and 2 medium smoothbores", "hull armour: light"} <= set(notes)


def test_the_guide_follows_the_figures_in_force(write):
    changed = """
        rule changed:
            for smoke-on-the-water
            change figure base-chance:
                value = 4
            change speed slow:
                distance = 20
    """
    game = action(rules=[write("changed.rules", changed)])
    assert "Direct fire hits on 4," in guide_text(game)
    assert ["slow", "1", "20", "+0", "+0"] in chart(game, "Move, cm")
    assert ["heavy", "always", "always", "always", "10", "7"] in [
        row[:6] for row in chart(game, "Soft")
    ]


def test_the_guide_has_the_charts_that_a_rule_adds():
    game = orlop.new_game(SCENARIOS[2])
    assert {"works", "single turret monitor", ""} == {row[0] for row in chart(game, "Critical")}
    assert chart(game, "Guns and fuses")[1][-1] == "casemate: earthwork"


def test_the_ending_names_the_side_with_no_ship_left(plain_games):
    game = plain_games[0]
    loser = next(side for side in game.sides if side != game.result.winner)
    assert game.guide()["why_over"] == (
        f"The {loser.title()} side has no ship left in action (1 surrendered by her crew)."
    )
    assert game.guide()["why_won"].startswith(f"The {game.result.winner.title()} side holds")


def test_each_rule_says_what_it_does_and_states_no_figure_that_can_be_set():
    faults = {rule.id: faults_of_description(rule) for rule in bundled_rules(GAME)}
    assert "shell-only" in faults
    assert {id: found for id, found in faults.items() if found} == {}
