"""`advise`: what computer players make of it, and what it leaves alone."""

import json

import pytest
from pygments import token

import orlop
from orlop import Player, Rule, Source
from orlop._registry import installed
from orlop_dsl import RulesLexer, check
from orlop_dsl.tools.completion import suggestions
from orlop_dsl.tools.formatter import formatted
from support import ABEAM, ROOT, reach, said

HOWITZER = ROOT / "examples/howitzer.rules"
BETWEEN_TWO = """
    ruleset: ship-of-the-line
    round_limit: 1
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Near, side: red, hull: sixth-rate, at: [5, 5], facing: north}
      - {name: Far, side: red, hull: sixth-rate, at: [2, 5], facing: north}
"""
AT_ANCHOR = "remove phase order\nremove phase move\n"
ASKS = """
state ship.marked: ship
phase council before order:
    for ship in ships:
        let plan = ask ship "Well?" from ["fight", "fly", "wait"] as plan default "fight"
        let bold = ask ship.side "Dare you?" as dare default false
        set ship.marked = ask ship "At whom?" from ship.enemies as mark default none
"""
DUELS = [
    "ship-of-the-line/enterprise-boxer",
    "flying-colors/duel",
    "form-line-of-battle/duel",
    "sails-of-glory/duel",
    "smoke-on-the-water/duel",
]


def choices(game, kind, side="blue"):
    return [each.choice for each in game._umpire.answers[side] if each.kind == kind]


@pytest.fixture
def answers(rule, write):
    """What Hunter's side answers to one kind of question, between two enemies, under a rule."""

    def answers(kind, body, player="captain", rules=(), **options):
        setup = orlop.prepare(
            write("two.yaml", BETWEEN_TWO), rules=[rule("a", body), *rules], **options
        )
        players = {"blue": player, "red": Player("idle", "")}
        return choices(orlop.new_game(setup, seed=1, players=players), kind)

    return answers


def targets(shots):
    return {shot["target"] for shot in shots if shot}


@pytest.mark.parametrize(
    ("advice", "fired_at"),
    [
        ("", {"Near", "Far"}),
        ("advise against fire", set()),
        ("advise fire none", set()),
        ("advise against fire when ship.damaged", {"Near", "Far"}),
        ("advise against fire when distance(ship, target) > 1", {"Near"}),
        ("advise against fire nearest(ship.enemies, ship)", {"Far"}),
        ('advise against fire "port"', {"Near"}),
    ],
)
def test_a_captain_fires_only_as_advice_allows(answers, advice, fired_at):
    assert targets(answers("fire", AT_ANCHOR + advice)) == fired_at


def test_a_shot_in_place_of_another_is_a_whole_broadside(answers):
    usual = {shot["target"]: shot for shot in answers("fire", AT_ANCHOR) if shot}
    for arc, other in (("port", "Near"), ("starboard", "Far")):
        assert answers("fire", f'{AT_ANCHOR}advise against fire "{arc}"')[0] == usual[other]


@pytest.mark.parametrize(
    ("kind", "advice", "answer"),
    [
        ("plan", 'advise plan "fly"', "fly"),
        ("plan", 'advise plan "fly"\nadvise plan "wait"', "fly"),
        ("plan", 'advise plan "fly" when round > 1\nadvise plan "wait"', "wait"),
        ("plan", 'advise plan "fly"\nadvise plan "wait"\nadvise against plan "fly"', "wait"),
        ("plan", 'advise against plan ["fight", "fly"]', "wait"),
        ("dare", 'advise dare when side == "blue"', True),
        ("mark", "advise mark nearest(ship.enemies, ship)", "Near"),
        ("mark", "advise mark when distance(ship, target) == 2", "Far"),
        ("maneuver", "advise maneuver 7", 7),
    ],
)
def test_the_first_advice_that_is_on_offer_is_followed(answers, kind, advice, answer):
    assert answers(kind, ASKS + advice) == [answer]


def test_advice_against_every_option_leaves_the_choice_to_the_captain(answers):
    assert answers("maneuver", "advise against maneuver") == answers("maneuver", "")


def test_a_captain_whose_choice_is_ruled_out_chooses_again(answers):
    last = {"plan": lambda seat, decision: decision.options[-1]}
    keen = Player("keen", "", last, adapts=True)
    assert answers("plan", f'{ASKS}advise against plan "wait"', keen) == ["fly"]


@pytest.mark.parametrize("range", [1, 2])
def test_the_target_of_a_question_is_the_other_ship_in_its_prompt(answers, range):
    body = f"""requires howitzer
{AT_ANCHOR}advise against fire when distance(ship, target) != {range}
advise howitzer when distance(ship, target) == 2
advise howitzer false"""
    assert answers("howitzer", body, rules=[HOWITZER]) == [range == 2]


def test_advice_covers_a_question_that_is_like_its_own(answers):
    body = f'{ASKS}question mark:\n    like fire\nadvise fire when target.name == "Far"'
    assert answers("mark", body) == ["Far"]


@pytest.mark.parametrize(
    "test",
    ["side.enemy.bold", "count(ship.enemies) == 2", "game.lurker.gun_dice > 0"],
)
def test_advice_knows_no_secret_and_no_hidden_ship(answers, test):
    def answer(secret, hidden):
        body = f"""{ASKS}{secret}state side.bold = false
state game.lurker: ship
on game_start:
    set ships[2].side.bold = true
    set game.lurker = ships[3]
forbid see when {hidden} and ship.name == "Far":
    because "fog"
advise plan "fly" when {test}
advise plan "wait"
"""
        return answers("plan", body)

    assert answer("", "false") == ["fly"]
    assert answer("secret ", "true") == ["wait"]


def test_advice_takes_nothing_from_the_budget_of_a_step(rule):
    def work_left(advice):
        left = []

        def note(seat, decision):
            left.append(seat.board.umpire.work_left)
            return decision.default

        setup = orlop.prepare(ABEAM, rules=[rule("a", ASKS + advice)])
        orlop.new_game(setup, seed=1, players=Player("n", "", {"plan": note}, adapts=True))
        return left

    costly = 'advise against plan "fly" when count(ship in ships where ship.damaged) < 9'
    assert work_left(costly) == work_left("") != []


def test_search_follows_advice_and_the_novice_and_random_do_not(answers):
    body = f"{AT_ANCHOR}advise against fire"
    assert not targets(answers("fire", body, "search:24"))
    for player in ("novice", "random"):
        assert answers("fire", body, player) == answers("fire", AT_ANCHOR, player)
        assert targets(answers("fire", body, player))


def test_looking_ahead_does_not_take_a_good_option_that_is_ruled_out(answers):
    order = """add order plunder
on order_carried_out:
    award(ship.side, 50)
"""
    assert answers("maneuver", order) == ["plunder"]
    assert answers("maneuver", f'{order}advise against maneuver "plunder"') != ["plunder"]


def test_a_person_is_shown_advice_but_not_bound_by_it(rule):
    def game_under(advice):
        return orlop.new_game(ABEAM, seed=1, rules=[rule("a", AT_ANCHOR + advice)])

    plain, game = game_under(""), game_under("advise against fire")
    usual, decision = reach(plain, "fire", "blue"), reach(game, "fire", "blue")
    assert decision.options == usual.options
    assert game.suggest(decision) is None
    game.decide(decision, plain.suggest(usual))
    assert targets(choices(game, "fire")) == {"Quarry"}


def test_an_advised_game_replays_as_it_was_played(rule):
    rules = [rule("a", "advise against fire when round % 2 == 1")]
    game = orlop.new_game(ABEAM, seed=1, rules=rules, players="captain")
    game.save("game.json")
    assert said(orlop.replay("game.json")) == said(game)


def test_a_fault_in_advice_gives_its_line(answers):
    with pytest.raises(orlop.RuleError, match=r"a.rules:3.*divides by zero"):
        answers("maneuver", "advise maneuver 7 when 1 / (round - 1) > 0")


def test_a_python_rule_advises_too(answers):
    careful = Rule("careful", "age-of-sail")
    careful.advise("fire", against=True, aimed=True)(lambda board, ship, target: target.id == "Far")

    class Plugin:
        @orlop.hookimpl
        def orlop_rules(self, ruleset):
            return [careful] if ruleset == careful.ruleset else []

    def shots():
        return answers("fire", AT_ANCHOR, rules=["careful"], registry=orlop.Registry([Plugin()]))

    assert targets(shots()) == {"Near"}
    careful.advise("fier")(lambda board, ship: True)
    with pytest.raises(orlop.RuleError, match="Did you mean 'fire'"):
        shots()


@pytest.mark.parametrize("scenario", DUELS)
def test_one_line_holds_fire_at_long_range_in_every_game(write, scenario):
    text = """
        rule close:
            for age-of-sail
            param near = 0.45 in 0..9
            advise fire
            on attacked:
                let range = gunshots(firer, target)
                say "The range is {range}"
                end_game()
            advise against fire when gunshots(ship, target) > near
    """

    def first_range(near, seed):
        rules, params = [write("close.rules", text)], {"close.near": near}
        setup = orlop.prepare(scenario, rules=rules, params=params)
        log = said(orlop.new_game(setup, seed=seed, players="captain"))
        return next(float(line.split()[-1]) for line in log if line.startswith("The range is"))

    # A duel whose first shot is point-blank leaves no room to close.
    seed, usual = next((seed, far) for seed in range(1, 9) if (far := first_range(9, seed)) > 0.2)
    assert first_range(usual - 0.01, seed) < usual


@pytest.mark.parametrize("scenario", DUELS)
def test_advice_can_name_every_question_of_a_game_and_the_options_that_come_up(scenario):
    setup = orlop.prepare(scenario)
    game, named = setup.rulebook.ruleset, set()

    def note(seat, decision):
        options = list(decision.options)
        if decision.kind in game.questions:
            plain = (each for each in options if isinstance(each, str | int))
            named.update(
                f"advise {decision.kind} {json.dumps(each)}"
                for each in plain
                if each not in seat.board.units
            )
        return seat.pick(decision, options)

    orlop.new_game(setup, seed=1, players=Player("noter", "", otherwise=note), record=False)
    assert {name for name, topic in game.topics.items() if not topic.part_of} == {*game.questions}
    assert named
    assert not faults("\n".join(named), game.id)


def faults(body, game="ship-of-the-line"):
    text = f"rule a:\n    for {game}\n" + "".join(f"    {row}\n" for row in body.split("\n"))
    return [
        (each.where.source.rows[each.where.line - 1][each.where.column - 1 :], each.message)
        for each in check([Source("a.rules", text)], installed()).faults
    ]


@pytest.mark.parametrize(
    ("advice", "at", "message"),
    [
        ("advise against fier", "fier", "Did you mean 'fire'?"),
        ('advise plan "figth"', '"figth"', "Did you mean 'fight'?"),
        ('advise fire ["port", "starbord"]', '"starbord"]', "Did you mean 'starboard'?"),
        ('add order kedge\nadvise maneuver "kegde"', '"kegde"', "Did you mean 'kedge'?"),
        ("advise maneuver [1, 44]", "44]", "no option '44'"),
        ("advise fire true", "true", "can name a ship, an arc or a weapon"),
        ("advise dare none", "none", "true or false"),
        ("advise dare when ship.damaged", "ship.damaged", "put to a side"),
        ("advise plan when target.damaged", "target.damaged", "has no 'target'"),
        ("advise release", "release", "requires fire-ships"),
        ("advise fire when (roll d6 as x) > 3", "roll d6 as x) > 3", "Advice cannot roll"),
    ],
)
def test_a_slip_is_reported_where_it_is(advice, at, message):
    [(place, text)] = faults(ASKS + advice)
    assert place == at
    assert message in text


def test_a_rule_for_the_family_advises_only_on_what_every_game_asks():
    [(place, _)] = faults("advise maneuver 1\nadvise fire", "age-of-sail")
    assert place == "maneuver 1"


def test_advise_and_against_can_still_be_names():
    body = """param against = 1 in 1..2
state ship.advise = 0
to advise(ship):
    set ship.advise = against
on round_start when ask ships[1] "Well?" as against default true:
    advise(ships[1])
    advise(ships[2])
advise against against when against > 1"""
    assert not faults(body)


def test_advice_is_formatted_and_highlighted():
    tidy = 'rule a:\n    for ship-of-the-line\n    advise against lose-from ["port"] when true\n'
    untidy = tidy.replace(" against ", "  against   ").replace(' ["', '[ "')
    assert formatted(Source("a.rules", untidy)) == tidy
    kinds = {text: kind for kind, text in RulesLexer().get_tokens(tidy + "    advise mark\n")}
    assert kinds["advise"] == kinds["against"] == token.Keyword
    assert kinds["lose-from"] == kinds["mark"] == token.Name.Class


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("adv", "advise"),
        ("advise ", "against"),
        ("advise against ", "plan"),
        ('advise plan "', "wait"),
        ('advise against fire ["port", "s', "starboard"),
        ("advise fire when t", "target"),
        ("advise fire when target.", "hull"),
    ],
)
def test_completion_knows_advice(typed, offered):
    text = "rule a:\n    for ship-of-the-line" + (ASKS + typed).replace("\n", "\n    ")
    rows = text.split("\n")
    report = check([Source("a.rules", text)], installed())
    found = suggestions(report, installed(), rows, len(rows), len(rows[-1]))
    assert offered in [each.text for each in found]


def test_hovering_over_a_question_lists_its_options():
    text = 'rule a:\n    for ship-of-the-line\n    advise boarding "capture"\n'
    [translation] = check([Source("a.rules", text)], installed()).translations
    [mention] = translation.context.findings.mentions
    assert '"capture" or "break-free"' in mention.about


@pytest.mark.parametrize(("line", "shown"), [("add -1", "-1"), ("subtract -1", "+1")])
def test_the_workings_give_a_term_one_sign_but_a_first_edition_game_keeps_two(
    rule, write, line, shown
):
    def first_term(edition):
        scenario = write("two.yaml", f"{BETWEEN_TWO}    orlop_edition: {edition}\n")
        rules = [rule("a", f"{AT_ANCHOR}modify gun_roll:\n    {line}")]
        log = orlop.new_game(scenario, rules=rules, seed=1, players="novice").view()["log"]
        return next(each["text"] for entry in log for each in entry["workings"]).split()[2]

    assert first_term(2) == shown
    assert first_term(1) == {"-1": "+-1", "+1": "--1"}[shown]
