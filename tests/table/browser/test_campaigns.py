"""A campaign, in real Chromium."""

from playwright.sync_api import expect

from browsing import press
from support import DOGGER_BANK


def test_a_generated_battle_begins_a_campaign_that_goes_on(device):
    page = device()
    press(page, "New game")
    press(page, "Generate one")
    press(page, "Generate")
    expect(page.get_by_role("button", name="Download it")).to_be_visible()
    page.reload()
    page.get_by_label("Scenario", exact=True).select_option(DOGGER_BANK)
    page.get_by_label("Player for british").select_option("captain")
    page.get_by_label("Seed").fill("3")
    page.get_by_label("first battle of a campaign").check()
    press(page, "Start the game")
    press(page, "On with the campaign")
    press(page, "Begin the next battle")
    expect(page.locator("ol li")).to_have_count(2)
