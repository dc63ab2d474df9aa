"""Going through a whole game one decision at a time, as people would."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from orlop._base import Option
from orlop._formats import Setup
from orlop._game import Game, new_game
from orlop._model import Board, Decision
from orlop._players import RANDOM, Player, Seat

MOST_STEPS_IN_A_ROUND = 20_000
_RANDOM_ONE_IN = range(6)


class Nonconformance(AssertionError):
    """A ruleset or a rule does something that the engine and its front ends cannot work with."""


class Turn(NamedTuple):
    game: Game
    decision: Decision
    choice: Option
    """What is about to be chosen."""

    def require(self, holds: object, fault: str) -> None:
        if not holds:
            who = self.decision.unit or self.decision.side
            raise Nonconformance(
                f"At '{self.decision.kind}' for {who}, in the {self.game.phase} phase of "
                f"round {self.game.round}: {fault}."
            )


def erratic_novice(setup: Setup) -> Player:
    """The novice player, but with about one choice in six made at random.

    The novice makes sure that the sides fight, and the random choices reach unusual positions.
    """
    novice = setup.registry.players(setup.rulebook.ruleset).get("novice", RANDOM)

    def choose(seat: Seat[Board], decision: Decision) -> object:
        player = novice if seat.pick(decision, _RANDOM_ONE_IN) else RANDOM
        return player.choose(seat, decision)

    return Player("erratic-novice", "", otherwise=choose)


def played(setup: Setup, seed: int, player: Player | None = None) -> Game:
    """A whole game between computer players, which is stopped if a round has no end."""
    steps: Counter[int] = Counter()

    def count(game: Game) -> None:
        steps[game.round] += 1
        if steps[game.round] > MOST_STEPS_IN_A_ROUND:
            raise Nonconformance(f"The {game.phase} phase of round {game.round} never ends.")
        if steps.keys() - range(2 * setup.opening.round_limit + 1):
            raise Nonconformance("The game goes on long past its round limit.")

    return new_game(setup, seed=seed, players=player or erratic_novice(setup), watch=count)


def walk(setup: Setup, seed: int) -> Iterator[Turn]:
    """Each decision of a game that the computer has played, as it comes up for people."""
    model = played(setup, seed)
    script = {side: iter(answers) for side, answers in model._umpire.answers.items()}
    game = new_game(setup, seed=seed)
    while game.pending:
        # Taking the sides in turn leaves a sealed block half answered, as it often is.
        decision = min(game.pending, key=lambda each: each.number)
        answer = next(script[decision.side], None)
        turn = Turn(game, decision, answer and answer.choice)
        turn.require(
            answer and (answer.unit, answer.kind) == (decision.unit, decision.kind),
            "the same seed and answers led to another game",
        )
        yield turn
        game.decide(decision, turn.choice)
    if game.digest() != model.digest():
        raise Nonconformance("The same seed and answers led to another end.")
