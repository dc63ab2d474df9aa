"""What a player does in the table's pages, for the browser tests."""

from contextlib import contextmanager

from playwright.sync_api import expect

import orlop
from orlop._registry import installed

expect.set_options(timeout=30_000)
READY = ".orders[aria-busy=false]:visible"

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).click()


def upload(page, name, path):
    with page.expect_file_chooser() as choosing:
        press(page, name)
    choosing.value.set_files(path)


def choose_battle(page, scenario, **players):
    """`scenario` is a bundled id, or a file."""
    press(page, "New game")
    if scenario in installed().scenarios():
        page.get_by_label("Game", exact=True).select_option(scenario.partition("/")[0])
        page.get_by_label("Scenario", exact=True).select_option(scenario)
    else:
        upload(page, "Upload a scenario", scenario)
    expect(page.locator("aside h2")).to_have_text(orlop.prepare(scenario).title)
    page.get_by_label("Seed").fill("3")
    for side, player in players.items():
        page.get_by_label(f"Player for {side}").select_option(player)


def start(page, scenario, **players):
    choose_battle(page, scenario, **players)
    press(page, "Start the game")


@contextmanager
def sending(page):
    """Waits for a sheet, and afterwards for it to have gone."""
    turn = page.wait_for_selector(READY).get_attribute("data-turn")
    yield
    page.wait_for_function(
        "turn => !document.querySelector(`.orders[data-turn='${turn}']:not([hidden])`)", arg=turn
    )


def send(page):
    """By Enter. It agrees to any order that risks a ship."""
    turn = page.wait_for_selector(READY).get_attribute("data-turn")
    sheet = f".orders[data-turn='{turn}']:not([hidden])"
    page.keyboard.press("Shift")  # After any other key, Enter need not wait to be sure it is meant.
    page.keyboard.press("Enter")
    page.wait_for_function(
        "sheet => !document.querySelector(sheet) || document.querySelector('dialog')", arg=sheet
    )
    if page.get_by_role("button", name="Send anyway").count():
        press(page, "Send anyway")
        page.wait_for_selector(sheet, state="detached")


def play_to_the_end(page):
    verdict = page.locator(".verdict")
    while page.wait_for_selector(f"{READY}, .verdict") and not verdict.count():
        send(page)
    return verdict.inner_text()


def open_line(page, ship):
    """Select a ship's first line. A small screen then shows her options in place of the lines."""
    page.wait_for_selector(READY)
    if (all_lines := page.get_by_role("button", name="Show all the lines")).is_visible():
        all_lines.click()
    line(page, ship).locator("button").click()
    page.keyboard.press("Shift")  # Or a quick click on an option may pass for a double click.
    page.wait_for_selector(READY)


def line(page, ship):
    return page.locator(".lines li", has=page.locator(f"b:text-is('{ship}')")).first


def option(page, label):
    """On a small screen, a long sheet shows its options only once a line has been opened."""
    return page.get_by_label("Options").get_by_role("button", name=label)
