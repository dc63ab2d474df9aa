"""Saves that were changed by hand, and saves that could not be opened again."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import orlop
from orlop._game.campaigns import Campaign
from support import ABEAM, ROOT, finish_round

FIXTURES = ROOT / "tests/fixtures/1"
BOARD = ("snapshot", "board")
HUNTER = (*BOARD, "units", "Hunter")


def edit(path, keys, value):
    data = json.loads(Path(path).read_text(encoding="utf-8"))
    del data["checksum"]
    reduce(getitem, keys[:-1], data)[keys[-1]] = value
    Path("edited.json").write_text(json.dumps(data, indent=1), encoding="utf-8")
    return Path("edited.json")


@pytest.fixture
def save(rule):
    tally = rule("tally", "state ship.count = 0\non round_end:\n    set first(ships).count = 1")
    game = orlop.new_game(ABEAM, rules=[tally], seed=1)
    finish_round(game)
    game.save("game.json")
    return "game.json"


@pytest.mark.parametrize(
    ("keys", "value", "said"),
    [
        ((*HUNTER, "side"), -1, "Expected text"),
        ((*HUNTER, "side"), "bleu", "Did you mean 'blue'"),
        ((*HUNTER, "hull"), "raft", "no hull called 'raft'"),
        ((*HUNTER, "facing"), "up", "called 'up'"),
        ((*HUNTER, "at"), [1, 2, 3], "a list of 2"),
        ((*HUNTER, "damage"), "lots", "a whole number"),
        ((*HUNTER, "id"), "Quarry", "no id called"),
        ((*HUNTER, "colour"), "red", "no key called 'colour'"),
        ((*HUNTER, "state", "tally.count"), "one", "a whole number"),
        ((*BOARD, "phase"), "lunch", "no phase called"),
        ((*BOARD, "round"), -3, "A round is from 0"),
        ((*BOARD, "score"), {"blue": 0}, "needs 'red'"),
        ((*BOARD, "sides"), ["blue"], "not the scenario's sides"),
        (("snapshot", "answered", "blue"), 999, "not so many decisions"),
        (("decisions", "blue", 0, "round"), None, "a whole number"),
        (("log", 0, "seen_by"), "blue", "Expected a list"),
        (("params", "raking", "multiplier"), "two", "a whole number"),
    ],
)
def test_a_bad_edit_is_refused_at_its_line(save, keys, value, said):
    path = edit(save, keys, value)
    with pytest.raises(orlop.InputError, match=said) as refusal:
        orlop.load(path)
    assert ".".join(map(str, keys)) in refusal.value.message
    assert f'"{keys[-1]}":' in path.read_text().splitlines()[refusal.value.where.line - 1]


@pytest.mark.parametrize("depth", [300, 100_000])
def test_a_save_that_is_nested_too_deep_is_refused(save, depth):
    path = edit(save, (*HUNTER, "damage"), "here")
    path.write_text(path.read_text().replace('"here"', "[" * depth + "]" * depth))
    with pytest.raises(orlop.InputError, match="not a saved game"):
        orlop.load(path)


def test_a_sound_edit_is_played(save):
    game = orlop.load(edit(save, (*HUNTER, "facing"), "west"))
    assert game.view()["units"]["Hunter"]["facing"] == "west"


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.save.json")), ids=lambda path: path.stem)
def test_every_games_save_opens_without_its_checksum(path):
    edited = edit(path, ("format",), "orlop-save")
    assert orlop.load(edited).digest() == orlop.load(path).digest()


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("history", "zz"),
        ("history", [{}]),
        ("forces", [{}]),
        ("seed", []),
        ("kept", {"purses": {"british": "zz"}}),
        ("params", {"raking.multiplier": 99}),
        ("players", {"british": "nelson"}),
    ],
)
def test_a_bad_edit_of_a_campaign_is_located(key, value):
    with pytest.raises(orlop.InputError, match=f"campaign.{key}") as refusal:
        Campaign.read(edit(FIXTURES / "campaign.json", ("campaign", key), value))
    assert refusal.value.where.line > 1


def test_a_save_too_large_to_open_is_not_written_over_the_last(rule, monkeypatch):
    monkeypatch.setattr("orlop._formats.versioned_json.LARGEST_SAVE", 30_000)
    chatter = rule("chatter", f'on round_end:\n    for n in 1..30:\n        say "{"ahoy " * 300}"')
    game = orlop.new_game(ABEAM, rules=[chatter], seed=1)
    game.save("game.json")
    before = game.digest()
    finish_round(game)
    with pytest.raises(orlop.InputError, match=r"opens at most 30,000.*'chatter'"):
        game.save("game.json")
    assert orlop.load("game.json").digest() == before
