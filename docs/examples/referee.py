"""A referee for a chat service, with two scripted players standing in for it: python referee.py"""

import tempfile
from pathlib import Path

import orlop


class Referee:
    """It keeps the game in a file between messages, and tells each side only what it may know."""

    def __init__(self, file, send):
        self.file, self.send = file, send
        self.told, self.asked = {}, {}

    def begin(self, scenario):
        game = orlop.new_game(scenario, seed=1)
        for side in game.sides:
            game.set_standing_orders(side, map(orlop.StandingOrder, ["routine", "pointless"]))
        self.carry_on(game)

    def receive(self, side, text):
        game = orlop.load(self.file)
        decision = next((each for each in game.pending if each.side == side), None)
        if decision is None:
            return self.send(side, "There is nothing for you to decide.")
        numbered = {str(number): each for number, each in enumerate(decision.options, start=1)}
        try:
            game.decide(
                decision, game.suggest(decision) if text == "ok" else numbered.get(text, text)
            )
        except orlop.IllegalDecision as refusal:
            return self.send(side, f"That will not do. {refusal}")
        return self.carry_on(game)

    def carry_on(self, game):
        game.save(self.file)
        for side in game.sides:
            view = game.view(side, since=self.told.get(side, 0))
            self.told[side] = self.told.get(side, 0) + len(view["log"])
            lines = ["The game is over."] * game.over + [entry["text"] for entry in view["log"]]
            for decision in view["decisions"]:
                if self.asked.get(side) != decision["number"]:
                    self.asked[side] = decision["number"]
                    menu = (
                        f"{n} {each['label']}" for n, each in enumerate(decision["previews"], 1)
                    )
                    lines += [f"{decision['prompt']} Say 'ok' to leave it to the captain.", *menu]
            if lines:
                self.send(side, "\n  ".join(lines))


with tempfile.TemporaryDirectory() as folder:
    referee = Referee(Path(folder, "game.json"), lambda side, text: print(f"to {side}: {text}"))
    referee.begin("ship-of-the-line/introductory")
    while pending := orlop.load(referee.file).pending:
        if pending[0].number == 1:
            referee.receive(pending[0].side, "full steam ahead")
        referee.receive(pending[0].side, "ok")
