"""The lobby, New game and Seats, in real Chromium."""

import json
from pathlib import Path

from playwright.sync_api import expect

import orlop
from browsing import READY, choose_battle, press, upload
from support import ABEAM, DOGGER_BANK, EXAMPLES


def test_needs_and_clashes_are_explained_as_rules_are_ticked(device, rule):
    page = device()
    choose_battle(page, DOGGER_BANK)
    upload(page, "Add a house rule", rule("squalls", "requires strong-winds\nconflicts towing"))
    expect(
        page.get_by_text("Switched on 'strong-winds', which 'squalls' requires.")
    ).to_be_visible()
    expect(page.get_by_label("Strong winds", exact=True)).to_be_checked()
    page.get_by_label("Towing", exact=True).click()
    expect(page.get_by_role("alert").first).to_contain_text("'squalls' conflicts with 'towing'")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    page.get_by_label("Towing", exact=True).click()
    with page.expect_download() as downloading:
        press(page, "Download them")
    sheet = Path(downloading.value.path()).read_text("utf-8")
    assert ("Strong winds" in sheet, "Towing" in sheet, sheet.count('class="card"')) == (
        True,
        False,
        14,
    )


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
    expect(page.get_by_role("region", name="British")).to_be_visible()
    page.get_by_role("combobox", name="Dutch").select_option("novice")
    expect(page.get_by_role("combobox", name="Dutch")).not_to_contain_text("search:5000")
    if panel.is_visible():
        press(page, "Carry on")
    expect(panel).to_be_hidden()
    press(page, "Play on this device")
    page.wait_for_selector(READY)
