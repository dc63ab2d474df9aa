"""The lobby, New game and Seats, in real Chromium."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import orlop
from browsing import READY, choose_battle, press, upload
from serving import started
from support import ABEAM, DOGGER_BANK, EXAMPLES


def settled(page):
    page.wait_for_selector(".setup[aria-busy=false]")


def choose(page, label, value):
    page.get_by_label(label, exact=True).select_option(value)
    settled(page)


def tick(page, title):
    return page.get_by_role("checkbox", name=title, exact=True)


def figure(page, rule, name):
    return page.locator(".toggle", has=tick(page, rule)).get_by_label(name)


def begun(page):
    """Presses Start, and gives what was asked for."""
    with page.expect_request("**/api/games") as asking:
        press(page, "Start the game")
    assert asking.value.response().status == 201
    return asking.value.post_data_json


def test_new_game_keeps_to_what_was_typed_and_ticked(device, table, screen):
    page = device(f"{table.url}/#/new", **screen)
    settled(page)
    expect(page.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    expect(tick(page, "Campaign play")).to_have_count(0)

    tick(page, "Shallows").check()
    tick(page, "Shallows").uncheck()
    page.get_by_label("Blue", exact=True).and_(page.locator("input")).fill("2")
    choose(page, "Scenario", "ship-of-the-line/nile")
    expect(tick(page, "The shoals of Aboukir Bay")).to_be_checked()
    expect(tick(page, "Shallows")).to_be_checked()
    expect(page.get_by_role("alert").filter(has_text=".")).to_have_count(0)

    choose(page, "Scenario", DOGGER_BANK)
    tick(page, "Every rule in the rulebook").check()
    figure(page, "Fire ships", "Price").fill("12")
    tick(page, "Every rule in the rulebook").uncheck()
    expect(tick(page, "Fire ships")).not_to_be_checked()
    tick(page, "Fire ships").check()
    page.get_by_label("Seed").fill("3")
    settled(page)
    page.reload()
    expect(page.locator("aside h2")).to_have_text("Dogger Bank, 1781")

    figure(page, "Fire ships", "Price").fill("-4")
    expect(page.locator("footer .fault")).to_contain_text("The price of “Fire ships” must be from")
    figure(page, "Fire ships", "Price").fill("12")
    page.keyboard.press("Tab")
    page.keyboard.type("75")
    asked = begun(page)
    assert (asked["rules"], asked["without"], asked["seed"]) == (["fire-ships"], [], "3")
    assert list(asked["params"].values()) == ["12", "75"]


def test_new_game_shows_only_what_it_would_start_whatever_goes_wrong(device, table, screen, write):
    page = device(f"{table.url}/#/new", **screen)
    upload(page, "Upload a scenario", write("odd.yaml", "ruleset: sails-of-glory\nwynd: 0\n"))
    expect(page.locator("footer .fault")).to_contain_text("odd.yaml, line 2: There is no key")
    expect(page.get_by_label("Game", exact=True)).to_have_value("sails-of-glory")
    expect(page.locator("aside svg")).to_have_count(0)
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()

    upload(page, "Upload a scenario", ABEAM)
    expect(page.locator("aside h2")).to_have_text("Abeam")
    page.reload()
    settled(page)
    page.route("**/api/rulesets/*", lambda route: route.abort())
    page.get_by_label("Game", exact=True).select_option("flying-colors")
    expect(page.locator("footer .fault")).to_contain_text("The table is not answering")
    expect(page.get_by_label("Game", exact=True)).to_have_value("ship-of-the-line")
    expect(page.locator("aside h2")).to_have_text("Abeam")
    page.unroute_all()

    press(page, "Generate one")
    page.get_by_label("Location").select_option("reefs")
    page.get_by_label("Objective").select_option("meeting")
    press(page, "Generate")
    expect(page.locator("aside h2")).to_have_text("A meeting among the islands")
    page.get_by_label("Seed").fill("x")
    press(page, "Start the game")
    expect(page.locator("footer .fault")).to_have_text("The seed must be a whole number.")


def test_needs_and_clashes_are_explained_as_rules_are_ticked(device, rule):
    page = device()
    choose_battle(page, DOGGER_BANK)
    upload(page, "Add a house rule", rule("squalls", "requires strong-winds\nconflicts towing"))
    expect(
        page.get_by_text("Switched on “Strong winds”, which “Squalls” requires.")
    ).to_be_visible()
    expect(page.get_by_label("Strong winds", exact=True)).to_be_checked()
    page.get_by_label("Towing", exact=True).click()
    expect(page.get_by_role("alert").first).to_have_text(
        "“Squalls” conflicts with “Towing”. Switch one off."
    )
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    page.get_by_label("Towing", exact=True).click()
    with page.expect_download() as downloading:
        press(page, "Download them")
    assert downloading.value.suggested_filename == "dogger-bank-1781-sheets.html"
    sheet = Path(downloading.value.path()).read_text("utf-8")
    assert ("Strong winds" in sheet, "Towing" in sheet, sheet.count('class="sheet"')) == (
        True,
        False,
        14,
    )


def test_like_games_are_told_apart_and_a_side_changes_hands_only_when_confirmed(
    device, api, screen
):
    game, *_ = started(api)
    page = device(**screen)
    expect(page.locator("main a").first).to_have_attribute("href", "#/lesson")
    row = page.get_by_role("list", name="Carry on").get_by_role("listitem").first
    expect(row).to_contain_text(
        re.compile(r"Blue against Red · round 1 · \d+ \w+ \d{4}, \d\d:\d\d")
    )
    row.get_by_role("link", name="Seats").click()
    expect(page.get_by_alt_text("QR code of the link for Red")).to_be_visible()
    with page.expect_download() as downloading:
        press(page, "Download the save")
    assert downloading.value.suggested_filename.startswith("abeam-round-1-")

    page.get_by_role("combobox", name="Red").press("ArrowDown")
    expect(page.get_by_text("may finish the game")).to_be_visible()
    assert api.get(f"games/{game['id']}").json()["players"]["red"] == "human"
    press(page, "Hand Red over")
    expect(page.get_by_role("region", name="Red")).to_have_count(0)
    assert api.get(f"games/{game['id']}").json()["players"]["red"] != "human"


def test_a_save_is_uploaded_and_names_stay_text_on_a_tablet(device, write):
    name = "<img src=x onerror=alert(1)>"
    text = (
        Path(ABEAM)
        .read_text("utf-8")
        .replace("Hunter", json.dumps(name))
        .replace("Abeam", json.dumps(name))
    )
    orlop.new_game(
        write("odd.yaml", text), rules=[EXAMPLES / "moonlight.rules"], players={"red": "novice"}
    ).save("odd.json")
    page = device(viewport={"width": 820, "height": 1180}, has_touch=True)
    upload(page, "Open a save", "odd.json")
    expect(page.get_by_text(f"Choose a maneuver for {name}.")).to_be_visible()
    page.locator(".ghost:not(.chosen)").last.tap()
    expect(page.locator(".options li").last.get_by_role("button")).to_have_attribute(
        "aria-pressed", "true"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 820
    press(page, "Orlop")
    expect(page.locator(".games li").first).to_contain_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_the_host_sees_a_slow_computers_progress_and_stops_it_to_take_a_side(device, api):
    body = {"scenario": DOGGER_BANK, "players": {"british": "search:5000", "dutch": "search:5000"}}
    game = api.post("games", json=body, headers={"Prefer": "respond-async"}).json()
    page, spectator = device(), device()
    page.goto(f"{page.url}game/{game['id']}/play")
    spectator.goto(f"{spectator.url}seat/{game['seats'][0]['token']}")
    panel = page.get_by_role("region", name="The computer")
    expect(panel).to_contain_text("games imagined")
    expect(panel).not_to_have_text(panel.text_content())
    expect(spectator.get_by_text("The computer is thinking")).to_be_visible()
    press(page, "Stop")
    expect(spectator.get_by_text("The computer is stopped")).to_be_visible()
    page.goto(page.url.removesuffix("/play"))
    page.get_by_role("combobox", name="British").select_option("human")
    press(page, "Hand British over")
    expect(page.get_by_role("region", name="British")).to_be_visible()
    page.get_by_role("combobox", name="Dutch").select_option("novice")
    press(page, "Hand Dutch over")
    expect(page.get_by_role("combobox", name="Dutch")).not_to_contain_text("5,000")
    if panel.is_visible():
        press(page, "Carry on")
    expect(panel).to_be_hidden()
    press(page, "Play on this device")
    page.wait_for_selector(READY)
