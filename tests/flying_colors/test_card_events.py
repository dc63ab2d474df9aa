"""The captain plays a card as an event when it helps, and keeps it when it does not."""

import pytest

import orlop
from support import said

PLAYERS = {"blue": "captain", "red": orlop.Player("idler", "Takes every default.")}
WITH_A_MELEE = """
rule lashed:
    for flying-colors
    on game_start:
        lash(ships[1], ships[2])
"""


@pytest.fixture
def events_played(scenario):
    """Blue holds three of one card, so any that she plays after the first is an event."""

    def events_played(card, own=None, enemy=None, **keys):
        ships = (
            {"name": "Castor", "side": "blue", "at": "1015", **(own or {})},
            {"name": "Pollux", "side": "red", "at": "1115", "activated": True, **(enemy or {})},
        )
        path = scenario(*ships, rules=["card-events"], stacked_deck=[card] * 3, **keys)
        log = said(orlop.new_game(path, players=PLAYERS, seed=1))
        return sum("blue side plays" in line for line in log) - 1

    return events_played


FAR = {"at": "4015"}


@pytest.mark.parametrize(
    ("card", "own"),
    [("tack-in-succession", {"heading": 4}), ("rigging-repairs", {"rigging_hits": 3})],
)
def test_she_plays_an_event_only_for_a_ship_that_needs_it(events_played, card, own):
    assert (events_played(card, own, FAR), events_played(card, {}, FAR)) == (1, 0)


@pytest.mark.parametrize("card", ["local-breezes", "excellence-aloft"])
def test_she_makes_haste_only_while_the_enemy_is_far_off(events_played, card):
    assert (events_played(card, enemy=FAR), events_played(card)) == (1, 0)


@pytest.mark.parametrize("card", ["master-gunner", "critical-hit", "fire-on-the-roll"])
def test_she_spends_a_card_on_a_close_shot_and_not_on_a_long_one(events_played, card):
    crippled = {"rigging_hits": 15}
    assert events_played(card, crippled) == 1
    assert events_played(card, crippled, {"at": "1615"}) == 0


def test_she_repels_boarders_only_against_the_odds(events_played):
    def played(marine_hits):
        own = {"marine_hits": marine_hits, "fired": ["port", "starboard"]}
        return events_played("repel-boarders", own, special_rules=WITH_A_MELEE)

    assert (played(2), played(0)) == (1, 0)
