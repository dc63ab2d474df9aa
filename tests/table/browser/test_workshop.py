"""The workshop, in real Chromium."""

import re

from playwright.sync_api import expect

from browsing import play_to_the_end, press, upload
from support import abeam_for


def test_a_rule_is_written_mended_tried_and_played(device):
    page = device()
    press(page, "Write a rule")
    press(page, "New rule")
    page.get_by_label("Name", exact=True).fill("gun-drill")
    press(page, "Create")
    editor = page.get_by_label("Rule text")
    expect(editor).to_have_value(re.compile("rule gun-drill"))
    sound = editor.input_value()
    editor.fill(sound.replace("gun_roll", "gun_rol"))
    page.get_by_role("button", name="Did you mean 'gun_roll'?").click()
    expect(page.locator(".editor .faulty .k").first).to_have_text("modify")
    page.keyboard.type("gun_roll")
    expect(page.get_by_text("No faults.")).to_be_visible()
    assert editor.input_value() == sound
    press(page, "Run the cases")
    expect(page.get_by_text("Passed: a one hits at range two")).to_be_visible()

    page.get_by_role("tab", name="Balance").click()
    expect(page.get_by_label("Players")).to_have_value("captain")
    page.get_by_label("Players").select_option("novice")
    # A one-sided duel is judged in the fewest games.
    page.get_by_label("Scenario").select_option("ship-of-the-line/shannon-chesapeake")
    press(page, "Find out")
    # Hundreds of games take as long as the machine needs. Only pytest's own limit applies.
    page.locator(".tab-panel").locator(".charts, pre.fault").wait_for(state="attached", timeout=0)
    expect(page.get_by_text("Playing with gun-drill")).to_be_visible()
    expect(page.get_by_text("'gun-drill' came into play")).to_be_visible()
    expect(page.get_by_text("--rule gun-drill.rules --players novice --seed").first).to_be_visible()
    expect(page.locator(".charts img")).to_have_count(5)

    press(page, "Play with it")
    expect(page.get_by_label("Gun drill")).to_be_checked()
    upload(page, "Upload a scenario", abeam_for(rounds=2))
    expect(page.locator("aside h2")).to_have_text("Abeam")
    page.get_by_label("Bonus").first.fill("2")
    page.get_by_label("Seed").fill("3")
    press(page, "Start the game")
    play_to_the_end(page)
    page.get_by_role("tab", name="Log").click()
    page.locator(".log p", has_text=re.compile("range [12],")).first.get_by_role(
        "button"
    ).last.click()
    expect(page.get_by_role("dialog")).to_contain_text("+2 gun-drill (gun-drill.rules:8)")
    expect(page.locator("dialog mark")).to_contain_text("add bonus")


def test_a_rule_for_the_family_is_written_tried_and_offered_in_another_game(device):
    page = device()
    press(page, "Write a rule")
    press(page, "New rule")
    page.get_by_label("Name", exact=True).fill("keen")
    page.get_by_role("dialog").get_by_role("combobox").select_option("age-of-sail")
    press(page, "Create")
    expect(page.get_by_label("Rule text")).to_have_value(re.compile("for age-of-sail"))
    press(page, "Run the cases")
    expect(page.get_by_text("Passed: a step better")).to_have_count(5)
    press(page, "Play with it")
    expect(page.get_by_role("checkbox", name="Keen")).to_be_checked()
    page.get_by_label("Game", exact=True).select_option("sails-of-glory")
    expect(page.get_by_label("Misheard orders")).to_be_visible()
    page.get_by_role("checkbox", name="Keen").check()
    page.get_by_role("checkbox", name="Night").check()
    expect(page.get_by_label("Reach")).to_have_value("0.5")
