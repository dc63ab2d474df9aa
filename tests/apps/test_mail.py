"""A game by mail, as its host runs it."""

import json
import re
import shutil
from pathlib import Path

import pytest

import orlop
from support import ABEAM, DOGGER_BANK, abeam_for, said


@pytest.fixture
def turn(cli):
    def turn(command, *arguments):
        result = cli("turn", command, "game.json", *arguments)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return turn


@pytest.fixture
def reply(turn, write):
    def reply(side, edit=str):
        return turn("submit", side, write("reply.yaml", edit(turn("export", side))))

    return reply


def waiting():
    return [decision.side for decision in orlop.load("game.json").pending]


def test_a_game_is_played_to_the_end_by_sending_each_letter_back(turn, reply):
    turn("new", abeam_for(rounds=2), "--seed", 1)
    while sides := waiting():
        reply(sides[0])
    assert "on points" in turn("export", "red")
    assert orlop.replay("game.json").over


def test_a_squadrons_round_takes_two_letters_with_standing_orders(turn, reply):
    turn("new", DOGGER_BANK, "--seed", 1, "--seat", "dutch=captain")
    kinds = [
        "deploy",
        "place",
        "facing",
        "lose_from",
        "lose_gun",
        "grapple",
        "boarding",
        "disengage",
    ]
    orders = "".join(f"  - {{kind: {kind}, choose: suggested}}\n" for kind in kinds)
    reply("british", lambda letter: letter + orders)
    rounds = []
    while (game := orlop.load("game.json")).round <= 5:
        rounds.append(game.round)
        reply("british")
    assert max(map(rounds.count, rounds)) == 2
    assert any("fires" in line for line in said(game))


def test_a_letter_is_the_same_whatever_the_other_side_has_sent(turn, reply):
    turn("new", ABEAM, "--seed", 987654321)
    before = turn("export", "red"), turn("export", "red", "--json")
    reply("blue", lambda letter: re.sub(r"(Hunter maneuver): \d+", r"\1: 3", letter))
    assert (turn("export", "red"), turn("export", "red", "--json")) == before
    assert "987654321" not in "".join(before)
    reply("red")
    assert "Hunter sails 3" in turn("export", "red")


def test_a_program_replies_in_json(turn, write):
    turn("new", ABEAM)
    data = json.loads(turn("export", "blue", "--json", "--svg", "map.svg"))
    data["reply"]["orders"]["Hunter maneuver"] = data["decisions"]["Hunter maneuver"]["options"][0]
    assert (
        turn("submit", "blue", write("reply.json", json.dumps(data["reply"])))
        == "Round 1: waiting for red.\n"
    )
    assert Path("map.svg").read_text("utf-8").startswith("<svg")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (r"(Hunter maneuver): \d+", r"\1: 19", r"reply.yaml:\d+:20: .*cannot use it"),
        (r"Hunter maneuver:", "Huntre maneuver:", "Did you mean 'Hunter maneuver'"),
        (r"turn: \S+", "turn: round-0", "does not answer the latest letter"),
        (r"\Z", "  - {kind: fire, unit: Quarry}", "You have no 'Quarry'"),
        (r"\Z", "  - {kind: fire, chose: none}", "Did you mean 'choose'"),
    ],
)
def test_a_faulty_reply_changes_nothing(turn, cli, write, old, new, message):
    turn("new", ABEAM)
    before = Path("game.json").read_text("utf-8")
    file = write("reply.yaml", re.sub(old, new, turn("export", "blue")))
    result = cli("turn", "submit", "game.json", "blue", file)
    assert (result.exit_code, bool(re.search(message, result.stderr))) == (2, True), result.stderr
    assert Path("game.json").read_text("utf-8") == before


def test_a_reply_is_not_taken_twice_or_for_the_other_side(turn, reply, cli):
    turn("new", ABEAM)
    reply("blue")
    for side in ("blue", "red"):
        assert cli("turn", "submit", "game.json", side, "reply.yaml").exit_code == 2


def test_a_standing_order_that_a_reply_deletes_no_longer_acts(turn, reply):
    turn("new", ABEAM, "--seed", 1, "--seat", "red=novice")
    reply("blue", lambda letter: letter + "  - {kind: Fire, choose: Suggested}\n")
    assert orlop.load("game.json").round == 2
    reply("blue", lambda letter: re.sub(r".*kind: Fire.*", "", letter))
    assert orlop.load("game.json").pending[0].kind == "fire"


def test_the_map_is_not_written_over_the_game(turn, cli):
    turn("new", ABEAM)
    assert cli("turn", "export", "game.json", "blue", "--svg", "game.json").exit_code == 2
    assert waiting() == ["blue", "red"]


@pytest.mark.parametrize("begin", [("turn", "new", "{}", ABEAM), ("play", ABEAM, "--save", "{}")])
def test_a_reply_from_a_game_with_the_same_scenario_and_seed_is_refused(cli, write, begin):
    for file in ("one.json", "two.json"):
        cli(*(word.format(file) for word in begin), "--seed", 1, "--players", "human", typed="")
    write("reply.yaml", cli("turn", "export", "one.json", "blue").stdout)
    refused = cli("turn", "submit", "two.json", "blue", "reply.yaml")
    assert (refused.exit_code, "from another game" in refused.stderr) == (2, True)
    assert cli("turn", "submit", "one.json", "blue", "reply.yaml").exit_code == 0


def test_a_letter_is_still_good_after_the_game_is_saved_by_other_means(turn, cli, write):
    turn("new", ABEAM)
    write("reply.yaml", turn("export", "blue"))
    cli("resume", "game.json", typed="")
    orlop.load("game.json").save("game.json")
    turn("submit", "blue", "reply.yaml")
    assert waiting() == ["red"]


def test_letters_that_the_first_release_sent_are_accepted(turn):
    shutil.copytree(Path(__file__).with_name("released-mail"), ".", dirs_exist_ok=True)
    turn("submit", "blue", "blue.yaml")
    assert "-game-" in turn("export", "red")
    turn("submit", "red", "red.yaml")
    assert orlop.load("game.json").pending[0].kind == "fire"


@pytest.mark.parametrize(
    "name", ["H" * 1100, "\u0416" * 300, "Hunter " * 30_000], ids=["long", "cyrillic", "huge"]
)
def test_a_ship_with_a_very_long_name_can_be_given_orders(turn, reply, write, name):
    turn("new", write("long.yaml", Path(ABEAM).read_text("utf-8").replace("Hunter", name)))
    form = json.loads(turn("export", "blue", "--json"))["reply"]
    shutil.copy("game.json", "before.json")
    turn("submit", "blue", write("reply.json", json.dumps(form)))
    assert waiting() == ["red"]
    shutil.copy("before.json", "game.json")
    reply("blue", lambda letter: re.sub(r"(?m)^(  [^#].*): \d+$", r"\1: 3", letter))
    reply("red")
    assert any(line.startswith(f"{name.strip()} sails 3") for line in said(orlop.load("game.json")))
    reply(waiting()[0])


def test_a_letter_ends_with_the_workings_of_its_numbers(cli, rule):
    rum = rule("rum", 'on game_start:\n    let tots = 2 * 3\n    say "{tots} tots."')
    cli("turn", "new", "rum.json", ABEAM, "--rule", rum, "--seed", 1)
    form, _, workings = cli("turn", "export", "rum.json", "blue").stdout.partition("came about")
    assert "orders:" in form
    assert "6: The rule \u201cRum\u201d works this out as \u20182 * 3\u2019." in workings
