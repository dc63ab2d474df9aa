"""What the scenario editor is told of a scenario, finished or not."""

import attrs
import pytest

import orlop
from orlop._base import parse_document
from orlop._formats import scenario_text
from orlop._registry import installed
from orlop_apps.table.editor import drafts
from orlop_apps.table.payloads.scenarios import NewDraft

GAMES = [
    "ship-of-the-line",
    "flying-colors",
    "form-line-of-battle",
    "sails-of-glory",
    "smoke-on-the-water",
]


def checked(ruleset, **given):
    return drafts.checked(installed(), NewDraft(ruleset=ruleset, **given))


def opened(id):
    file = drafts.as_file(installed(), id)
    return checked(file.ruleset, text=file.text)


@pytest.mark.parametrize("game", GAMES)
def test_a_bare_map_is_drawn_with_each_unit_that_is_added_until_it_can_be_played(game):
    draft = checked(game)
    form, chart = draft.unit_form, draft.chart
    assert (draft.fault.path, chart.pieces, draft.sides) == ([form.units], [], ["blue", "red"])
    models = next(key.choices for key in form.keys if key.path == [form.model])
    places = {"squares": [[2, 3], [7, 3]], "hexes": ["0203", "0703"], "table": [[20, 30], [70, 30]]}
    for side, at in zip(draft.sides, places[chart.grid], strict=True):
        heading = form.headings[1] if form.headings else 90
        entry = {"name": side, "side": side, "at": at, form.model: models[0].value}
        draft.data[form.units].append(entry | {form.heading: heading})
        draft = checked(game, data=draft.data)
        assert draft.chart.picture.count("data-unit") == len(draft.data[form.units])
    assert draft.fault is None
    played = orlop.new_game(orlop.Source("made.yaml", draft.text)).view(None)["scene"]["counters"]
    assert [(each.at, each.heading) for each in draft.chart.pieces] == [
        (tuple(each["at"]), each["heading"]) for each in played
    ]


def test_every_bundled_scenario_lays_out_the_same_after_passing_through_the_forms():
    registry = installed()
    for id in registry.scenarios():
        setup = orlop.prepare(id)
        ruleset = setup.rulebook.ruleset
        data = drafts.data_of(ruleset, parse_document(setup.source))
        again = orlop.prepare(orlop.Source("again.yaml", scenario_text(data)))
        assert again.opening.plan == setup.opening.plan, id
        assert again.rulebook.settings == setup.rulebook.settings, id


def test_a_fault_is_traced_to_its_unit_and_key_and_the_map_is_still_its_own():
    draft = opened("smoke-on-the-water/hampton-roads")
    ground = draft.chart.picture.partition('class="counters"')[0]
    draft.data["ships"][1]["at"] = draft.data["ships"][0]["at"]
    faulty = checked(draft.ruleset, data=draft.data)
    assert (faulty.fault.path, "overlaps" in faulty.fault.message) == (["ships", 1, "at"], True)
    assert faulty.chart.picture.startswith(ground)
    assert (
        len(faulty.chart.pieces)
        == faulty.chart.picture.count("data-unit")
        == len(draft.chart.pieces)
    )


def test_loose_spellings_are_tidied_and_comments_are_kept():
    text = (
        "# By the club.\nRuleset: ship-of-the-line\nRound limit: 9\nrules: fire-ships, forts\n"
        "params: {fire-ships: {price: 7}}\nShips: {Name: A, Side: Blue, hull: cutter, At: 2x3}\n"
    )
    draft = checked("sails-of-glory", text=text)
    assert draft.data == {
        "ruleset": "ship-of-the-line",
        "round_limit": 9,
        "rules": ["fire-ships", "forts"],
        "params": {"fire-ships.price": 7},
        "ships": [{"name": "A", "side": "Blue", "hull": "cutter", "at": [2, 3]}],
    }
    written = checked(draft.ruleset, data=draft.data, comments=draft.comments)
    assert written.text.startswith("# By the club.\nruleset:")


@pytest.mark.parametrize(
    ("more", "path", "rule"),
    [
        ("map: {shallows: [[1, 1]]}", ["map", "shallows"], "shallows"),
        ("map: 7", ["map"], None),
        ("rules: [nonsense]", ["rules", 0], None),
        ("special_rules: |\n  rule odd:\n    nonsense\n", ["special_rules"], None),
        ("ships: [7, {name: [], side: {}, at: [[], 1], facing: {}, hull: []}]", ["ships", 0], None),
    ],
)
def test_whatever_is_wrong_is_located_and_there_is_still_a_map(more, path, rule):
    ships = "" if "ships" in more else "ships: []\n"
    draft = checked("ship-of-the-line", text=f"ruleset: ship-of-the-line\n{ships}{more}")
    assert (draft.fault.path, draft.fault.rule, draft.chart.grid) == (path, rule, "squares")


def test_text_that_is_not_yaml_comes_back_whole_with_the_line_at_fault():
    draft = checked("sails-of-glory", text="title: A\nships: [\n")
    assert (draft.text, draft.data, draft.fault.line) == ("title: A\nships: [\n", None, 3)


def test_a_game_that_does_not_say_how_units_are_placed_is_still_checked_and_drawn():
    registry = orlop.Registry()
    plain = attrs.evolve(registry.ruleset("sails-of-glory"), placing=None)
    registry.rulesets = {plain.id: plain}
    text = drafts.as_file(registry, "sails-of-glory/duel").text
    draft = drafts.checked(registry, NewDraft(ruleset=plain.id, text=text))
    assert (draft.fault, draft.unit_form, draft.chart.picture.count("data-unit")) == (None, None, 2)


def test_a_special_rule_is_still_offered_and_the_fleets_still_drawn_while_rules_clash():
    draft = opened("ship-of-the-line/nile")
    clashing = checked(draft.ruleset, data=draft.data | {"without": ["shallows"]})
    assert "'aboukir-shoals' requires 'shallows'" in clashing.fault.message
    assert "aboukir-shoals" in [rule.id for rule in clashing.special_rules]
    assert clashing.chart == draft.chart
