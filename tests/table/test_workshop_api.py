"""The routes for writing rules, and for changing those of a game under way."""

import time

import orlop
from serving import ABEAM_FILE, started
from support import said

TITHE = """rule tithe:
    title "The tithe"
    for ship-of-the-line
    param rate = 6 in 1..9
    on round_start:
        award("blue", rate / (2 - round))
"""
SHARP = """rule sharp:
    for ship-of-the-line
    modify gun_roll when firer.side == "red":
        add 4
"""


def test_a_file_is_not_replaced_or_deleted_from_an_older_version(api):
    def keep(text, **more):
        return api.put("rule-files/two.rules", json={"name": "two.rules", "text": text, **more})

    first = keep("# one", replaces="").json()["version"]
    assert keep("# also new", replaces="").status_code == 409
    assert keep("# two", replaces=first).is_success
    assert keep("# two", replaces=first).is_success  # As when the first answer was lost.
    assert keep("# stale", replaces=first).status_code == 409
    assert api.delete("rule-files/two.rules", params={"version": first}).status_code == 409
    assert [file["text"] for file in api.get("rule-files").json()] == ["# two"]
    assert keep("# from a client that knows no versions").is_success


def test_words_are_completed_and_explained_but_not_in_a_comment_or_in_text(api):
    text = (
        'rule a:\n    for ship-of-the-line\n    title "\U0001f30a a" # b\n'
        "    modify gun_roll:\n\t\tadd 1\n"
    )

    def offered(after):
        caret = {"name": "a.rules", "text": text, "offset": text.index(after) + len(after)}
        return {word["text"]: word for word in api.post("completions", json=caret).json()}

    assert "bonus to each die" in offered("modify gun")["gun_roll"]["about"]
    assert offered('"\U0001f30a a') == offered("# b") == {}
    meanings = api.post("checks", json={"name": "a.rules", "text": text}).json()["meanings"]
    usages = {text[each["start"] : each["end"]]: each["usage"] for each in meanings}
    assert usages["gun_roll"].startswith("gun_roll(firer")
    assert usages["add"].startswith("add AMOUNT")


def change(api, game, **changes):
    revision = api.get(f"games/{game['id']}").json()["revision"]
    return api.post(f"games/{game['id']}/rule-changes", json={"revision": revision, **changes})


def test_a_game_that_a_rule_has_stopped_goes_on_mended_and_replays(api, tmp_path):
    file = {"name": "tithe.rules", "text": TITHE}
    game, blue, watcher = started(api, rule_files=[file], players={"red": "novice"})
    while (refused := blue.send()).is_success:
        pass
    assert "divides by zero" in refused.json()["message"]
    old_turn = blue.read()["turn"]
    mended = file | {"text": TITHE.replace("(2 - round)", "1")}
    assert change(api, game, rule_files=[mended]).is_success
    assert blue.send(turn=old_turn).status_code == 409
    assert not blue.read()["can_undo"]
    assert blue.send().is_success
    for changes in ({"params": {"tithe.rate": 2}}, {"without": ["tithe"]}, {"rules": ["tithe"]}):
        assert change(api, game, **changes).is_success
    log = [entry["text"] for entry in watcher.read()["view"]["log"]]
    assert [line.partition("The tithe\u201d ")[2] for line in log if "From here on" in line] == [
        "has a new text.",
        "has new settings (rate 2).",
        "is off.",
        "is on.",
    ]
    assert blue.send().is_success
    (path := tmp_path / "game.json").write_bytes(api.get(f"games/{game['id']}/save").content)
    assert said(orlop.replay(path))[: len(log)] == log


def test_a_change_that_the_position_cannot_take_is_refused_whole(api):
    text = ABEAM_FILE["text"].replace("name: Hunter,", "name: Hunter, crew: veteran,")
    game, blue, *_ = started(api, scenario=ABEAM_FILE | {"text": text}, rules=["veteran-crew"])
    before = blue.read()
    refused = change(api, game, rules=["raking"], without=["veteran-crew"])
    assert "Hunter: There is no crew called 'veteran'" in refused.json()["message"]
    assert blue.read() == before


def test_a_campaigns_battle_opens_again_with_its_changed_rules(api):
    game, *_ = started(api, scenario="ship-of-the-line/introductory", campaign=True)
    assert change(api, game, rules=["chain-shot"]).is_success
    file = {"name": "war.json", "text": api.get(f"games/{game['id']}/save").text}
    again = api.post("saves", json=file).json()
    assert "chain-shot" in api.get(f"seats/{again['seats'][0]['token']}").json()["view"]["rules"]
    refused = change(api, game, without=["campaign"])
    assert "cannot be switched off" in refused.json()["message"]


def test_a_draft_outlasts_a_change_of_rules(api):
    game, blue, *_ = started(api)
    [line] = blue.read()["lines"]
    options = api.get(f"{blue.path}/options", params={"key": line["key"]}).json()["options"]
    choice = next(each for each in options if each != line["choice"])
    blue.draft({line["key"]: choice})
    assert change(api, game, rules=["raking"]).is_success
    assert blue.read()["lines"][0]["choice"] == choice


def test_a_balance_is_listed_and_its_games_can_be_watched(api):
    request = {"scenario": ABEAM_FILE, "player": "novice", "games": 12, "seed": 1}
    request |= {"rule_files": [{"name": "sharp.rules", "text": SHARP}], "labels": {"by": "me"}}
    id = api.post("balances", json=request).json()["id"]
    while not (run := api.get("comparisons").json()[0])["done"]:
        time.sleep(0.1)
    assert (run["id"], run["labels"]) == (id, {"by": "me"})
    games = api.get(f"comparisons/{id}").json()["summary"]["watch"]
    assert [game["why"] for game in games[1:3]] == ["turned", "unturned"]
    for number in (1, 2):
        watched = api.post(f"comparisons/{id}/games/{number}").json()
        assert (watched["over"], watched["winner"]) == (True, games[number]["winner"])
    assert api.post(f"comparisons/{id}/games/9").status_code == 404
