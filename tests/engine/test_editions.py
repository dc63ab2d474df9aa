"""A ruleset that has changed, and the games that began before it did."""

import json
from pathlib import Path

import pytest
from attrs import evolve

import orlop
from auction import AUCTION, bidding, registry, worth
from orlop.kit import Edition

FIRST = Edition(points={worth: lambda market, trader, bid: 10 * bid}, phases={"bidding": bidding})
CHANGED = registry(ruleset=evolve(AUCTION, editions={1: FIRST}))


def played(heading=""):
    scenario = orlop.Source("market.yaml", f"ruleset: auction\ntraders: [ann, bob]\n{heading}")
    return orlop.new_game(orlop.prepare(scenario, registry=CHANGED), seed=1, players="random")


def test_a_new_game_is_of_the_latest_edition():
    game = played()
    assert max(game.score.values()) <= 6
    assert "haggling" in {entry["phase"] for entry in game.view()["log"]}


def test_a_save_that_names_no_edition_replays_by_the_first():
    game = played("orlop_edition: 1")
    assert min(game.score.values()) >= 20
    assert {entry["phase"] for entry in game.view()["log"]} == {"bidding"}
    game.save("game.json")
    data = json.loads(Path("game.json").read_text("utf-8").replace("orlop_edition: 1", ""))
    del data["edition"], data["checksum"]
    Path("game.json").write_text(json.dumps(data), "utf-8")
    assert orlop.replay("game.json", registry=CHANGED).view() == game.view()


def test_an_edition_that_is_yet_to_come_is_refused():
    with pytest.raises(orlop.InputError, match="'orlop_edition' must be from 1"):
        played("orlop_edition: 99")
