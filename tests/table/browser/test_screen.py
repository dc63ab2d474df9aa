"""The playing screen and the replay, in real Chromium."""

import pytest
from playwright.sync_api import expect

import orlop
from browsing import option, play_to_the_end, press, send, start
from orlop._registry import installed
from support import ABEAM


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_a_game_is_played_to_the_end(device, ruleset):
    page = device()
    start(page, f"{ruleset}/{'introductory' if ruleset == 'ship-of-the-line' else 'duel'}")
    verdict = play_to_the_end(page)
    with page.expect_download() as downloading:
        press(page, "Download the save")
    result = orlop.replay(downloading.value.path()).result
    assert verdict == (f"{result.winner.title()} win" if result.winner else "A draw")


def test_moves_and_broadsides_animate_and_the_replay_steps_through_them(device):
    page = device(reduced_motion="no-preference")
    start(page, ABEAM)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.animated = [];
            Element.prototype.animate = function (...given) {
                animated.push(this.dataset.unit ?? this.tagName);
                return animate.apply(this, given);
            };
        }"""
    )
    option(page, "ahead one").first.click()
    while "fires" not in page.locator(".log").text_content():
        send(page)
    assert {"Hunter", "circle"} <= set(page.evaluate("animated"))
    press(page, "Replay")
    press(page, "Forward")
    expect(page.locator(".log")).to_contain_text("Hunter sails 1")
    press(page, "Back")
    expect(page.locator(".log p")).to_have_count(0)
