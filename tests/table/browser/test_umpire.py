"""Umpiring a real table, in real Chromium."""

from playwright.sync_api import expect

from browsing import READY, choose_battle, option, press, send
from support import ABEAM


def test_an_umpire_types_in_dice_and_corrects_a_ship(device):
    page = device()
    choose_battle(page, ABEAM, red="human")
    page.get_by_label("Umpire a real table").check()
    press(page, "Start the game")
    press(page, "Correct Quarry")
    page.get_by_label("At", exact=True).fill("7, 5")
    press(page, "Correct")
    expect(page.locator(".log")).to_contain_text("The umpire corrects Quarry's at to 7,5.")
    for ship in ("Hunter", "Quarry"):
        expect(page.get_by_text(f"Choose a maneuver for {ship}.")).to_be_visible()
        option(page, "heave to").click()
        send(page)
    while page.wait_for_selector(READY) and not page.get_by_label("Faces rolled").count():
        send(page)
    page.get_by_label("Faces rolled").fill("1 2 1 2")
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("range 3, and rolls 1 2 1 2: no damage.")
