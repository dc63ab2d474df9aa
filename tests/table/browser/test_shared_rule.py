"""A house rule that comes as a link."""

import base64
import zlib

from playwright.sync_api import expect

from browsing import press
from support import EXAMPLES

MOONLIGHT = (EXAMPLES / "moonlight.rules").read_text("utf-8") + "# <b>Très</b> sombre ☾\n"


def link_to(page, name, text):
    making = "([name, text]) => import('./js/rule_links.js').then((it) => it.ruleLink(name, text))"
    return page.evaluate(making, [name, text])


def test_a_linked_rule_is_shown_before_it_is_kept_and_replaces_nothing(device, screen, api):
    def kept():
        return {each["name"]: each["text"] for each in api.get("rule-files").json()}

    for name in kept():
        api.delete(f"rule-files/{name}")
    mine = {"name": "by night.rules", "text": "rule mine:\n    for ship-of-the-line\n"}
    api.put("rule-files/by night.rules", json=mine)
    page = device(**screen)

    page.goto(link_to(page, "misspelt.rules", MOONLIGHT.replace("gun_roll", "gun_rol")))
    expect(page.get_by_text("Line 7:")).to_contain_text("Did you mean 'gun_roll'")
    expect(page.get_by_role("button", name="Play with this rule")).to_have_count(0)

    link = link_to(page, mine["name"], MOONLIGHT)
    for _ in range(2):
        page.goto(link)
        expect(page.get_by_text("kept as by night-2.rules")).to_be_visible()
        assert page.locator("pre").text_content() == MOONLIGHT
        assert "misspelt.rules" not in kept()
        press(page, "Play with this rule")
        expect(page.get_by_role("checkbox", name="Action by moonlight")).to_be_checked()
        assert kept() == {mine["name"]: mine["text"], "by night-2.rules": MOONLIGHT}

    page.goto(link[:-9])
    expect(page.get_by_text("This link is damaged")).to_be_visible()
    vast = base64.urlsafe_b64encode(zlib.compress(bytes(20_000_000))).decode().rstrip("=")
    page.goto(f"{link.rpartition('/')[0]}/{vast}")
    expect(page.get_by_text("more than a rule file may")).to_be_visible()
