"""The words that every vocabulary has."""

from typing import TYPE_CHECKING

from orlop.board import Board, Unit
from orlop.kinds import Side
from orlop.limits import LONGEST_GAME

if TYPE_CHECKING:
    from orlop.vocabulary import Vocabulary


def declare(vocabulary: "Vocabulary") -> None:
    vocabulary.expose(
        Board,
        round="The number of this round. It is 0 during set-up.",
        round_limit="The last round that can be played.",
        phase="The name of this phase.",
        winner="The side that has won, once the game is decided.",
        in_campaign="Whether this battle is part of a campaign that is still going on.",
        sides="The sides, in the scenario's order.",
        score="Each side's points so far.",
    )
    vocabulary.expose(Unit, name="Its name.", side="The side that controls it.")
    for event in (game_start, round_start, round_end, game_end, game_decided, between_battles):
        vocabulary.event(event)
    for effect in (award, win, end_game, end_campaign):
        vocabulary.effect(effect)
    vocabulary.setter("round_limit")(_limit_rounds)
    vocabulary.permission("see")(why_not_see)


def _limit_rounds(board: Board, limit: int) -> None:
    board.round_limit = min(int(limit), LONGEST_GAME)


def game_start(board: Board) -> None:
    """The game begins, before anything is set up."""


def round_start(board: Board) -> None:
    """A round begins, before its first phase."""


def round_end(board: Board) -> None:
    """A round's last phase is over. Timed effects run out after this."""


def game_end(board: Board) -> None:
    """The game is over, and the points are about to be compared."""


def game_decided(board: Board) -> None:
    """The points have been compared, and `winner` is known."""


def between_battles(board: Board) -> None:
    """In a campaign, a battle has been decided. What is then in `campaign state` goes on."""


def why_not_see(board: Board, side: Side, unit: Unit) -> str | None:
    """Whether a side can see an enemy. One that it cannot is not in its view, log or options."""
    return None


def award(board: Board, side: Side, points: float) -> None:
    """Add to a side's score."""
    board.score[side] += points


def win(board: Board, side: Side) -> None:
    """End the game with this round, won by a side whatever the score. Rival wins are a draw."""
    board.ending = True
    board.claims = tuple(sorted({*board.claims, side}))


def end_game(board: Board) -> None:
    """End the game with this round, and judge it as usual."""
    board.ending = True


def end_campaign(board: Board, winner: Side | None) -> None:
    """Between battles, make this one the last. With no winner, the campaign is drawn."""
    board.in_campaign, board.campaign_winner = False, winner
