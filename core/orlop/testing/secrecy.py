"""Checking that nothing shown to a side depends on what it may not know."""

import json

from orlop._formats import Setup
from orlop._game import Game
from orlop._model import to_json, why_not_see
from orlop.testing.checks import refusal
from orlop.testing.walking import Turn, walk

_SEED_OFFSET = 987_654_321_000
"""Added to the seed, so that it cannot turn up in a view by chance."""


def secrets_are_kept(setup: Setup, seed: int) -> None:
    """A side sees the same whatever the others have sealed or hold, and never sees the seed."""
    for turn in walk(setup, _SEED_OFFSET + seed):
        for side in (None, *turn.game.sides):
            _check_view(turn, side)
        if turn.decision.sealed:
            _check_sealed_answers(turn)


def _check_view(turn: Turn, side: str | None) -> None:
    game, who = turn.game, side or "a spectator"
    view, board = game.view(side), game._umpire.board
    turn.require(str(game.seed) not in json.dumps(view), f"{who} is shown the seed")
    drawn = {each["unit"] for kind in ("counters", "cards") for each in view["scene"][kind]}
    turn.require(drawn <= view["units"].keys(), f"{who} is shown a hidden unit")
    others = {keeper: kept for keeper, kept in game._umpire.secrets.items() if keeper != side}
    whole = {keeper: dict(kept) for keeper, kept in others.items()}
    in_sight = _in_sight(game)
    try:
        for kept in others.values():
            kept.clear()
        # A rule may hide a unit by a secret, and then the view rightly depends on that secret.
        blind = view if why_not_see.is_hooked(board) and _in_sight(game) != in_sight else None
        blind = blind or game.view(side)
    except LookupError:
        blind = None
    finally:
        for keeper, kept in others.items():
            kept |= whole[keeper]
    turn.require(blind == view, f"what {who} is shown depends on another's secrets")


def _in_sight(game: Game) -> list[bool]:
    board = game._umpire.board
    return [board.sees(side, unit) for side in game.sides for unit in board.units.values()]


def _check_sealed_answers(turn: Turn) -> None:
    game, decision, choice = turn
    if len(game.pending) < 2:
        return  # This may be the last sealed answer, after which all are revealed.
    before = _known_to_others(game, decision.side)
    for option in (choice, decision.options[0], decision.options[-1]):
        (twin := game.clone()).decide(decision, option)
        turn.require(_known_to_others(twin, decision.side) == before, "a sealed answer shows")


def _known_to_others(game: Game, side: str) -> object:
    """Their views and errors, and the public state that a computer player would read."""
    others = [each for each in (None, *game.sides) if each != side]
    errors = [refusal(game, each, "no such option") for each in game.pending if each.side != side]
    return [game.view(each) for each in others], errors, to_json(game._umpire.board)
