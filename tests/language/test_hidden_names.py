"""Text remembers which units it speaks of, however a rule came by it."""

import json
from pathlib import Path

import pytest

import orlop
from support import DOGGER_BANK, ROOT, reach, said

FOG = ROOT / "docs/cookbook/fog.rules"
DEFINITIONS = """
state ship.nickname = "Old Glory"
define called(ship) = ship.name
define hailed(name: text) = "ahoy {name}"
table pick:
    1: ships[8].name
to spoken(ship):
    let name = ship.name
    return name
"""
# Each is some text about ships[8], who is Dutch and out of the British ships' sight.
TEXTS = [
    "ships[8].name",
    "ships[8].nickname",
    "called(ships[8])",
    "hailed(ships[8].name)",
    "pick[1]",
    '["nobody", ships[8].name]',
    "[ship.name for ship in ships][8]",
    '["nobody"] + [ships[8].name] without "nobody"',
    "first(ship.nickname for ship in ships where ship == ships[8])",
    '"nobody" if round > 99 else ships[8].nickname',
]


@pytest.fixture
def in_fog(rule):
    def in_fog(body):
        return orlop.new_game(DOGGER_BANK, rules=[FOG, rule("gossip", DEFINITIONS + body)], seed=1)

    return in_fog


@pytest.mark.parametrize("text", [*TEXTS, "spoken(ships[8])"])
def test_it_is_kept_from_the_log_and_the_prompt(in_fog, text):
    game = in_fog(f"""
on round_start:
    let words = {text}
    let longer = "<{{words}}>"
    say "Gossip {{words}}"
    say "Gossip {{longer}}"
    let answer = ask ships[1] "Hail {{longer}}?" as hail default false
""")
    assert reach(game, "hail").prompt == "Hail (unseen)?"
    heard = [sum("Gossip" in line for line in said(game, side)) for side in ("british", "dutch")]
    assert heard == [0, 2]


@pytest.mark.parametrize("text", TEXTS)
def test_it_is_kept_from_the_reason_for_a_ban(in_fog, text):
    game = in_fog(f"""
define words = {text}
forbid maneuver when maneuver == 3:
    because "Gossip {{words}}"
""")
    reasons = []
    for side in ("british", "dutch"):
        with pytest.raises(orlop.IllegalDecision) as refusal:
            game.decide(reach(game, "maneuver", side), 3)
        reasons.append(str(refusal.value))
    assert ["Gossip" in reason for reason in reasons] == [False, True]


def test_a_name_is_stored_as_plain_text(rule):
    def digest(name):
        body = f'state game.name = ""\non round_start:\n    set game.name = {name}'
        game = orlop.new_game(DOGGER_BANK, rules=[rule("note", body)], seed=1)
        reach(game, "maneuver")
        return game.digest()

    assert digest("ships[8].name") == digest('"Admiraal Generaal"') != digest('"Another"')


def test_hidden_names_are_offered_only_in_games_of_the_first_edition(in_fog):
    game = in_fog("""
on round_start:
    let a = ask ships[1] "Who?" from [ship.name for ship in ships] as bare default "Erfprins"
    let b = ask ships[1] "Who?" from ["{ship}" for ship in ships] as braced default "Erfprins"
""")
    game.save("game.json")
    assert [len(reach(game, kind).options) for kind in ("bare", "braced")] == [7, 7]
    data = json.loads(Path("game.json").read_text(encoding="utf-8"))
    del data["edition"], data["checksum"]
    Path("game.json").write_text(json.dumps(data), encoding="utf-8")
    game = orlop.load("game.json")
    assert [len(reach(game, kind).options) for kind in ("bare", "braced")] == [14, 7]
