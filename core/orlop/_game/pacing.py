"""Pausing a game between computer players, so that one request does not run for too long.

A paced player is a computer player that, when time is up, leaves its decision pending as a person
would. So a paused game can be shown, stored and changed like any other, and it goes on to the end
that it would have had anyway.
"""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, NoReturn, TypeVar

from attrs import define

from orlop._base import Option
from orlop._engine import Waiting
from orlop._formats import Save
from orlop._game.campaigns import Campaign
from orlop._game.game import Game
from orlop._game.starting import resume
from orlop._model import Board, Decision, Streams
from orlop._players import HUMAN, Player, Seat, fitted
from orlop._registry import Registry
from orlop._rules import Ruleset, rulebook_of

T = TypeVar("T")


@define
class Pace:
    """How long play may go on. Once `until` has passed, it pauses between decisions or steps."""

    until: float
    abandoned: Callable[[], bool]
    """Whether to pause even in the middle of a decision, which is then begun again later."""
    on_imagining: Callable[[], None] = lambda: None
    workings: dict[str, Any] | None = None
    """If given, a search pauses when it is late. It leaves its work here, by side, to go on with
    at the next pace. That holds only for as long as nothing else changes the game."""
    decided: bool = False

    @property
    def late(self) -> bool:
        return time.monotonic() > self.until


_pace: ContextVar[Pace | None] = ContextVar("pace", default=None)


@contextmanager
def at_pace(pace: Pace) -> Iterator[None]:
    token = _pace.set(pace)
    try:
        yield
    finally:
        _pace.reset(token)


def paced_players(
    registry: Registry, ruleset: Ruleset, players: Mapping[str, str]
) -> dict[str, str | Player]:
    """These players, by side, made to keep to the pace. Pass `pause_if_late` as `watch` too."""
    found = {side: registry.player(ruleset, name) for side, name in players.items()}
    return {side: _paced(player) if player else HUMAN for side, player in found.items()}


def resume_paced(save: Save) -> Game:
    setup = save.setup
    return resume(
        save, paced_players(setup.registry, setup.rulebook.ruleset, save.players), pause_if_late
    )


def take_up_paced(campaign: Campaign, registry: Registry, name: str) -> Game:
    players = paced_players(registry, registry.ruleset(campaign.ruleset), campaign.players)
    return campaign.take_up_battle(registry, name, players, pause_if_late)


def pause_if_late(game: Game) -> None:
    if (pace := _pace.get()) and pace.late and not game.over:
        raise Waiting([])


def is_paused(game: Game) -> bool:
    """Whether there is more to play that needs no person."""
    players = game.players
    waiting = [players[decision.side] for decision in game._pending]
    return not game.over and set(waiting) != {HUMAN}


def _paced(player: Player) -> Player:
    """It is fitted to the rules as it chooses, since they are not known yet."""
    return Player(
        player.id,
        player.about,
        otherwise=partial(_choose, player),
        looks_ahead=player.looks_ahead or player.adapts,
    )


def _choose(player: Player, seat: Seat[Board], decision: Decision) -> Option:
    player = fitted(player, rulebook_of(seat.board))
    tactic = player.tactics.get(decision.kind, player.otherwise)
    if tactic is None or (pace := _pace.get()) is None:
        return player.choose(seat, decision)
    umpire = seat._umpire
    drawn = umpire.player_dice.drawn if player.looks_ahead else None
    experience = umpire.experience

    def pause() -> NoReturn:
        if drawn is not None:  # Or it would choose otherwise when it begins again.
            umpire.player_dice = Streams(umpire.player_dice.seed, drawn)
            umpire.experience = experience
        raise Waiting([umpire.for_a_person(decision)])

    def before_imagining() -> None:
        if pace.abandoned() or (own.resumable and own.has_imagined and pace.late):
            pause()
        own.has_imagined = True
        pace.on_imagining()

    # One decision is always allowed, or a step that is slow to run again would never get further.
    if pace.abandoned() or (pace.decided and pace.late):
        pause()
    own = _PacedSeat(seat.side, player, umpire)
    own.before_imagining, own.workings = before_imagining, pace.workings
    choice = tactic(own, decision)
    pace.decided = True
    if pace.workings:
        pace.workings.pop(seat.side, None)
    return choice


class _PacedSeat(Seat[Board]):
    before_imagining: Callable[[], None]
    workings: dict[str, Any] | None
    resumable = has_imagined = False

    def _kept_through_pauses(self, workings: T) -> T:
        if self.workings is None:
            return workings
        self.resumable = True
        kept: T = self.workings.setdefault(self.side, workings)
        return kept

    def imagine(
        self, decision: Decision, option: object, player: Player, *, rounds: int, seed: int
    ) -> Board:
        self.before_imagining()
        return super().imagine(decision, option, player, rounds=rounds, seed=seed)
