"""The words that every vocabulary has."""

from collections.abc import Callable

from orlop._base import LONGEST_GAME
from orlop._model import Board, Point, Side, point


def _event(base: Callable[[Board], None]) -> Point[[Board], None]:
    return point(base.__name__, base)


def limit_rounds(board: Board, limit: int) -> None:
    board.round_limit = min(int(limit), LONGEST_GAME)


@_event
def game_start(board: Board) -> None:
    """The game begins, before anything is set up."""


@_event
def round_start(board: Board) -> None:
    """A round begins, before its first phase."""


@_event
def round_end(board: Board) -> None:
    """A round's last phase is over. Timed effects run out after this."""


@_event
def game_end(board: Board) -> None:
    """The game is over, and the points are about to be compared."""


@_event
def game_decided(board: Board) -> None:
    """The points have been compared, and `winner` is known."""


@_event
def between_battles(board: Board) -> None:
    """In a campaign, a battle has been decided. What is then in `campaign state` goes on."""


EVENTS = (game_start, round_start, round_end, game_end, game_decided, between_battles)


def award(board: Board, side: Side, points: float) -> None:
    """Add to a side's score."""
    board.score[side] += points


def win(board: Board, side: Side) -> None:
    """End the game with this round, won by a side whatever the score. Rival wins are a draw."""
    board.ending = True
    board.claims = tuple(sorted({*board.claims, side}))


def win_now(board: Board, side: Side) -> None:
    """End the game without playing out the round, won by a side whatever the score. What is under
    way is finished first, such as a phase or one unit's move, but nothing can change the winner.
    """
    if board.outright_winner is None:
        board.outright_winner, board.ending, board.claims = side, True, (side,)


def end_game(board: Board) -> None:
    """End the game with this round, and judge it as usual."""
    board.ending = True


def end_campaign(board: Board, winner: Side | None) -> None:
    """Between battles, make this one the last. With no winner, the campaign is drawn."""
    board.in_campaign, board.campaign_winner = False, winner


EFFECTS = (award, win, win_now, end_game, end_campaign)
