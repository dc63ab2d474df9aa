"""A campaign, in real Chromium."""

from playwright.sync_api import expect

from browsing import press, upload

DUEL = {
    "scenario": "flying-colors/duel",
    "players": {"blue": "novice", "red": "novice"},
    "campaign": True,
    "seed": 1,
}


def test_a_campaign_begun_with_a_duel_is_told_in_words_and_goes_on(api, table, device, screen):
    game = api.post("games", json=DUEL).json()
    page = device(f"{table.url}/#/game/{game['id']}", **screen)
    panel = page.get_by_role("region", name="The campaign")
    expect(panel).to_contain_text("A duel of equals: won by Blue")
    expect(panel).to_contain_text("CasualtiesPollux")
    panel.get_by_text("Between battles").click()
    expect(panel.get_by_text("The hull hits that one point repairs.")).to_be_visible()
    assert not {"{", "_"} & set(panel.inner_text())
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(page, "Begin the next battle")
    expect(page.get_by_role("heading", name="Genesee River, 1813")).to_be_visible()


def test_a_finished_campaign_s_file_shows_its_end(api, device, tmp_path):
    game = api.post("games", json=DUEL | {"params": {"campaign.battles": 1}}).json()
    (file := tmp_path / "war.json").write_text(api.get(f"games/{game['id']}/save").text, "utf-8")
    page = device()
    upload(page, "Open a save", file)
    page.wait_for_url("**/#/game/**")
    if page.url.endswith("/play"):
        press(page, "To the campaign")
    expect(page.get_by_text("Blue won the campaign")).to_be_visible()
    expect(page.get_by_role("button", name="Begin the next battle")).to_have_count(0)
