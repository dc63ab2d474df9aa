"""Campaigns at the table: their files, and how they are described."""

import json

import pytest

from orlop._formats import with_checksum

ONE_BATTLE = {
    "scenario": "flying-colors/duel",
    "players": {"blue": "novice", "red": "novice"},
    "params": {"campaign.battles": 1},
    "campaign": True,
    "seed": 1,
}
REFITTED = """
ruleset: ship-of-the-line
rules: [advanced]
round_limit: 1
ships:
  - {name: Hunter, side: blue, hull: sixth-rate, at: [2, 2], facing: north, player: Ann,
     crew: veteran, officers: [surgeon], carronades: {fore: 1, port: 2}}
  - {name: Quarry, side: red, hull: cutter, at: [9, 9], facing: north}
special_rules: |
  rule gift:
      for ship-of-the-line
      on round_start:
          award("blue", 3)
"""


def uploaded(api, text):
    reply = api.post("saves", json={"name": "campaign.json", "text": text})
    assert reply.status_code == 201, reply.text
    return reply.json()


@pytest.fixture
def finished(api):
    game = api.post("games", json=ONE_BATTLE).json()
    assert game["campaign"]["over"]
    return game, api.get(f"games/{game['id']}/save").text


def test_a_finished_campaign_s_file_opens_at_the_end_of_its_last_battle(api, finished):
    game, text = finished
    opened = uploaded(api, text)
    assert all(opened[key] == game[key] for key in ("campaign", "title", "round", "over"))
    refusal = api.post(f"games/{opened['id']}/battles", json={"revision": opened["revision"]})
    assert "The campaign is over." in refusal.text


@pytest.mark.parametrize("winner", ["red", None])
def test_a_finished_campaign_s_file_opens_without_its_last_battle(api, finished, winner):
    file = json.loads(finished[1])
    del file["checksum"], file["campaign"]["last_battle"]
    file["campaign"]["winner"] = winner
    opened = uploaded(api, with_checksum(file))
    assert (opened["over"], opened["winner"], opened["campaign"]["winner"]) == (
        True,
        winner,
        winner,
    )
    assert opened["campaign"]["battles"] == finished[0]["campaign"]["battles"]


def test_purses_prices_and_ships_are_described_in_words(api):
    body = ONE_BATTLE | {"scenario": {"name": "first.yaml", "text": REFITTED}, "params": {}}
    campaign = api.post("games", json=body).json()["campaign"]
    assert campaign["accounts"] == [{"title": "Purses", "text": "1.5 for Ann"}]
    assert {"title": "Surgeon (officer)", "text": "10"} in campaign["prices"]
    assert {"campaign", "prize-money"} <= {rule["id"] for rule in campaign["rules"]}
    assert set(campaign["fleets"][0]["units"][0]["state"]) == {
        "sixth rate hull",
        "veteran crew",
        "officers: surgeon",
        "carronades: 1 fore and 2 port",
        "player: Ann",
    }
