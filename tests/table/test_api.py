"""The JSON API of a real server, as another program would use it."""

import base64
import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import orlop
from serving import ABEAM_FILE, Seat, started
from support import ABEAM, DOGGER_BANK, EXAMPLES

MOONLIGHT = {"name": "moonlight.rules", "text": (EXAMPLES / "moonlight.rules").read_text("utf-8")}


def in_battle(api):
    """Dogger Bank at its first order phase."""
    game, british, dutch, watcher = started(api, scenario=DOGGER_BANK)
    while british.read()["view"]["round"] < 1:
        for seat in (british, dutch):
            if (state := seat.read())["due"] and state["view"]["round"] < 1:
                seat.send()
    return game, british, dutch, watcher


def test_a_side_is_told_nothing_of_what_the_other_drafts_sends_or_takes_back(api):
    _, british, dutch, watcher = in_battle(api)

    def known():
        extras = ("/rules", "/printout", "/replay/0", "/options?key=Holland maneuver")
        return [
            api.get(seat.path + more).text for seat in (dutch, watcher) for more in ("", *extras)
        ]

    before = known()
    for act in (lambda: british.draft({"Buffalo maneuver": 2}), british.send, british.undo):
        assert act().status_code == 200
        assert known() == before


@pytest.mark.parametrize(
    ("order", "word"),
    [({"kind": "manoover"}, "manoover"), ({"kind": "maneuver", "choose": [987]}, "987")],
)
def test_only_its_own_side_is_told_of_a_standing_order_that_cannot_be_followed(api, order, word):
    game, blue, red, watcher = started(api)
    before = red.read(), watcher.read()
    (notice,) = api.put(f"{blue.path}/standing-orders", json=[order]).json()["notices"]
    assert word in notice
    assert (red.read(), watcher.read()) == before
    assert api.get(f"games/{game['id']}").json()["notices"] == []
    assert api.put(f"{blue.path}/standing-orders", json=[]).json()["notices"] == []


def test_a_seat_decides_only_for_its_own_side(api):
    game, blue, red, watcher = started(api)
    assert blue.send({"Quarry maneuver": 1}).status_code == 403
    assert watcher.send({"Hunter maneuver": 1}, turn="0-0").status_code == 403
    assert api.get(f"{red.path}/options", params={"key": "Hunter maneuver"}).status_code == 409
    assert api.get(f"games/{game['seats'][0]['token']}").status_code == 404
    assert api.get(f"seats/{game['id']}").status_code == 404
    assert game["id"] not in json.dumps(blue.read())


def test_only_the_host_downloads_an_unfinished_game(api, table):
    game, blue, _, _ = started(api)
    assert api.get(f"{blue.path}/save").status_code == 403
    assert api.get("games").status_code == 403
    listed = api.get("games", headers={"Authorization": f"Bearer {table.key}"}).json()
    assert listed[0]["id"] == game["id"]
    Path("game.json").write_bytes(api.get(f"games/{game['id']}/save").content)
    assert orlop.load("game.json").digest() == orlop.new_game(ABEAM, seed=1).digest()


def test_a_stale_repeated_or_illegal_submission_changes_nothing(api):
    game, blue, _, _ = started(api)

    def save():
        return api.get(f"games/{game['id']}/save").text

    first, before = blue.read(), save()
    refusal = blue.send({"Hunter maneuver": 19})
    assert (refusal.status_code, "cannot use it" in refusal.text) == (422, True)
    assert (blue.read(), save()) == (first, before)
    with ThreadPoolExecutor(4) as threads:
        tries = threads.map(lambda _: blue.send(turn=first["turn"]).status_code, range(4))
    assert sorted(tries) == [200, 409, 409, 409]
    undone = blue.read()["turn"]
    assert blue.undo().status_code == 200
    assert blue.send(turn=first["turn"]).status_code == blue.undo(turn=undone).status_code == 409
    assert save() == before


def test_undo_past_a_reveal_waits_for_the_other_side(api):
    _, blue, red, watcher = started(api)
    blue.send()
    red.send()
    assert red.undo().json()["needs_agreement"]
    asked = red.undo(ask=True).json()
    assert asked["view"]["phase"] == "firing"

    def vote(seat, state, agree):
        return api.post(f"{seat.path}/votes", json={"plea": state["plea"]["id"], "agree": agree})

    assert vote(watcher, asked, True).status_code == 403
    assert vote(blue, asked, False).json()["plea"] is None
    asked_again = red.undo(ask=True).json()
    assert vote(blue, asked, True).status_code == 409
    vote(blue, asked_again, True)
    assert [line["key"] for line in red.read()["lines"]] == ["Quarry maneuver"]


def test_a_sheet_that_is_taken_back_keeps_its_orders(api):
    _, british, _, _ = in_battle(api)
    written = british.draft({"Buffalo maneuver": 2, "Dolphin maneuver": 3}).json()["lines"]
    british.send()
    assert british.undo().json()["lines"] == written


def test_an_order_that_could_not_be_stored_is_refused(api):
    _, blue, _, _ = started(api)
    before = blue.read()
    body = json.dumps({"turn": before["turn"], "orders": {"Hunter maneuver": "\ud800"}})
    refusal = api.patch(
        f"{blue.path}/orders", content=body, headers={"Content-Type": "application/json"}
    )
    assert (refusal.status_code, blue.read()) == (422, before)


def test_two_players_on_a_side_each_order_their_own(api):
    game, admiral, _, _ = in_battle(api)
    path = f"games/{game['id']}"
    body = {"side": "british", "name": "Rear", "units": ["Buffalo", "Dolphin"]}
    seats = api.post(f"{path}/seats", json=body | {"revision": api.get(path).json()["revision"]})
    rear = Seat(api, next(each for each in seats.json()["seats"] if each["name"] == "Rear"))
    assert [line["unit"] for line in rear.read()["lines"] if line["mine"]] == body["units"]
    assert rear.send({"Fortitude maneuver": 1}).status_code == 403
    assert rear.send({"Buffalo maneuver": 6}).json()["due"] is False
    assert (
        api.put(f"{admiral.path}/standing-orders", json=[{"kind": "maneuver"}]).status_code == 409
    )
    shared = {line["key"]: line["choice"] for line in admiral.read()["lines"]}
    assert (shared["Buffalo maneuver"], admiral.send().json()["lines"]) == (6, [])
    assert api.delete(f"{path}/seats/{rear.token}").status_code == 200
    assert api.get(rear.path).status_code == 404


def test_a_waiting_seat_hears_of_a_change_and_gets_only_the_new_log(api):
    _, blue, red, _ = started(api)
    state = blue.send().json()
    with ThreadPoolExecutor() as threads:
        news = threads.submit(blue.read, after=state["version"], log=state["log_mark"])
        red.send()
    assert len(news.result()["view"]["log"]) == 2
    assert blue.read(log=news.result()["log_mark"])["view"]["log"] == []
    assert blue.read(log="2-beef")["log_from"] == 0


def test_only_an_umpired_game_is_corrected_and_only_once(api):
    body = {"revision": 0, "unit": "Hunter", "field": "facing", "value": "east"}
    plain, umpired = (started(api, umpired=each)[0]["id"] for each in (False, True))
    codes = [
        api.post(f"games/{id}/corrections", json=body).status_code
        for id in (plain, umpired, umpired)
    ]
    assert codes == [403, 200, 409]
    assert api.get(f"games/{umpired}/corrections?unit=Hunter").json()["facing"] == "east"


@pytest.mark.parametrize(
    "choices",
    [
        {"scenario": ABEAM},
        {"rules": [str(EXAMPLES / "moonlight.rules")]},
        {"without": [str(EXAMPLES / "moonlight.rules")]},
        {"rules": ["os:system"]},
        {"rule_files": [{"name": "rule.py", "text": "open('ran', 'w')"}]},
        {
            "scenario": ABEAM_FILE
            | {"text": f"{ABEAM_FILE['text']}rules: [{EXAMPLES}/moonlight.rules]"}
        },
        {
            "rule_files": [
                {
                    "name": "p.rules",
                    "text": f"preset p:\n for ship-of-the-line\n"
                    f' rules "{EXAMPLES}/moonlight.rules"',
                }
            ]
        },
        {"tables": ABEAM},
    ],
)
def test_a_request_cannot_name_a_path_or_load_python(api, choices):
    assert api.post("games", json={"scenario": DOGGER_BANK} | choices).status_code == 422


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "elsewhere.example"},
        {"X-Forwarded-For": "192.0.2.1"},
    ],
)
def test_a_request_from_elsewhere_is_refused(api, headers):
    assert api.post("games", json={"scenario": DOGGER_BANK}, headers=headers).status_code == 403


def test_an_oversized_request_is_refused(api):
    assert api.post("checks", json=MOONLIGHT | {"text": "#" * 2_100_000}).status_code == 413
    assert api.post("checks", content=iter([b"{}"])).status_code == 411


def test_an_upload_is_read_however_it_was_saved(api):
    data = base64.b64encode(MOONLIGHT["text"].replace("\n", "\r\n").encode("utf-16")).decode()
    kept = api.put("rule-files/night.rules", json={"name": "night.rules", "data": data}).json()
    assert (kept["text"], kept["rules"][0]["id"]) == (MOONLIGHT["text"], "moonlight")
    assert api.get("rule-files").json() == [kept]
    refusal = api.post("saves", json={"name": "cut.json", "text": '{"format": "orlop-sa'})
    assert "cut short" in refusal.json()["message"]


def test_a_campaign_is_downloaded_uploaded_and_carried_on(api):
    body = {
        "scenario": "ship-of-the-line/introductory",
        "players": {"blue": "novice", "red": "novice"},
    }
    game = api.post("games", json=body | {"campaign": True, "seed": 1}).json()
    assert len(game["campaign"]["battles"]) == 1
    file = {"name": "campaign.json", "text": api.get(f"games/{game['id']}/save").text}
    uploaded = api.post("saves", json=file).json()
    carried_on = api.post(f"games/{game['id']}/battles", json={"revision": 0}).json()
    assert uploaded["campaign"] == carried_on["campaign"]
    assert len(carried_on["campaign"]["battles"]) == 2


def test_play_goes_on_during_a_long_comparison_which_can_be_stopped(api):
    body = {"scenario": ABEAM_FILE, "rule_files": [MOONLIGHT], "games": 1_000_000}
    path = f"comparisons/{api.post('comparisons', json=body).json()['id']}"
    while not api.get(path).json()["played"]:
        time.sleep(0.05)
    short = ABEAM_FILE | {"text": ABEAM_FILE["text"].replace("12", "1")}
    _, blue, _ = started(api, scenario=short, players={"red": "novice"})
    while not blue.send().json()["view"]["result"]:
        pass
    assert not api.get(path).json()["done"]
    api.delete(path)
    while not (state := api.get(path).json())["done"]:
        time.sleep(0.05)
    assert "stopped short" in state["sentences"][0]


def evened(api, values):
    """Balance's findings on a coin toss, which is fair only if `sides` is 1."""
    toss = 'on game_end:\n        award("blue" if (roll d2 as toss) <= sides else "red", 100)'
    text = f"rule toss:\n    for ship-of-the-line\n    param sides = 2 in 0..2\n    {toss}\n"
    body = {
        "scenario": ABEAM_FILE | {"text": ABEAM_FILE["text"].replace("12", "1")},
        "rule_files": [{"name": "toss.rules", "text": text}],
        "even": f"toss.sides={values}",
        "player": "novice",
        "seed": 1,
    }
    path = f"comparisons/{api.post('balances', json=body).json()['id']}"
    while not (state := api.get(path).json())["done"]:
        time.sleep(0.05)
    return state


def test_a_balance_finds_a_fair_setting_and_offers_the_scenario_with_it(api):
    state = evened(api, "0..2")
    assert state["sentences"][1].startswith("The fairest setting is 1 (sides for toss)")
    assert "params: {toss.sides: 1}" in state["scenario"]["text"]
    assert api.post("games", json={"scenario": state["scenario"]}).is_success


def test_a_balance_that_finds_no_fair_setting_offers_the_nearest(api):
    state = evened(api, "0,2")
    assert not state.get("scenario")
    assert api.post("games", json={"scenario": state["nearest"]}).is_success


def test_a_request_for_no_route_or_with_no_type_is_told_so(api):
    assert api.get("gmaes").json()["message"] == "GET /api/gmaes cannot be answered: Not Found."
    untyped = api.post("games", content="{}", headers={"Content-Type": "text/plain"})
    assert "Content-Type: application/json" in untyped.json()["message"]


def test_a_deleted_game_is_gone(api):
    game, blue, _, _ = started(api)
    assert api.delete(f"games/{game['id']}").status_code == 204
    assert api.get(blue.path).status_code == api.get(f"games/{game['id']}").status_code == 404


def test_every_route_is_described(api):
    paths = api.get("openapi.json").json()["paths"]
    assert [
        path for path in paths for each in paths[path].values() if not each.get("description")
    ] == []
