"""What several test modules share."""

import os
import random
from pathlib import Path

from orlop import Player, Rule
from orlop._game.campaigns import Campaign
from orlop._registry import installed

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
ABEAM = str(ROOT / "tests/abeam.yaml")
"""Two frigates side by side at range two: Hunter, blue, and Quarry, red."""
DOGGER_BANK = "ship-of-the-line/dogger-bank"
CAMPAIGN_FILE = Path("war.json")
EVERY_MIX = bool(os.environ.get("EVERY_MIX"))
"""`make mixes` sets it. Without it, the longest sweeps take a sample."""


def answer(game, kind, option, side=None):
    """Take defaults until a decision of this kind comes up, and answer it."""
    game.decide(reach(game, kind, side), option)


def reach(game, kind, side=None):
    while True:
        for decision in game.pending:
            if decision.kind == kind and side in (None, decision.side):
                return decision
        game.decide(game.pending[0], game.pending[0].default)


def finish_round(game):
    number = game.round
    while game.round == number and not game.over:
        game.decide(game.pending[0], game.pending[0].default)


def eager_choice(decision, luck: random.Random):
    """Any option, except that a game is seldom thrown away."""
    return decision.default if decision.kind == "surrender" else luck.choice(decision.options)


def said(game, side=None):
    return [entry["text"] for entry in game.view(side)["log"]]


def fight(**answers):
    """Play a campaign's next battle with these answers where they are legal, or else defaults."""

    def choose(seat, decision):
        wanted = answers.get(decision.kind, decision.default)
        return wanted if wanted in decision.options else decision.default

    campaign = Campaign.read(CAMPAIGN_FILE)
    player = Player("novice", "", otherwise=choose)
    game = campaign.take_up_battle(installed(), CAMPAIGN_FILE, player)
    campaign.record(game)
    campaign.write(CAMPAIGN_FILE)
    return game


def own_rules(ruleset):
    """The ids of a game's installed rules, without those of its family."""
    offered = installed().rules(installed().ruleset(ruleset)).values()
    return [each.id for each in offered if isinstance(each, Rule) and each.ruleset == ruleset]


def abeam_for(rounds):
    """Writes ABEAM as a battle that ends sooner, and gives the file's name."""
    text = Path(ABEAM).read_text("utf-8").replace("round_limit: 12", f"round_limit: {rounds}")
    Path("short.yaml").write_text(text, encoding="utf-8")
    return "short.yaml"
