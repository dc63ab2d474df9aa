"""Opening a game from its rows in the database, with a clear error if they are damaged."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from attrs import asdict, frozen
from cattrs import structure

from orlop import Game, InputError, OrlopError, Registry
from orlop._formats import blaming_file, restore_save
from orlop._game import Campaign, GameInternals, resume_paced
from orlop._players import HUMAN
from orlop_apps.table import computer
from orlop_apps.table.session_state import SessionState
from orlop_apps.table.store import Store


@frozen
class Reopened:
    game: Game
    state: SessionState
    campaign: Campaign | None
    moved: bool
    """Whether it was stored while paused, and has played on a little in being opened."""


def reopen(store: Store, registry: Registry, id: str) -> Reopened:
    with _naming(store, id):
        with blaming_file(name := "saves.save"), computer.request_pace(deciding=False):
            save = restore_save(store.column(name, id), registry, name)
            game = resume_paced(save)
        with blaming_file(name := "games.company"):
            state = _session_state(store.column(name, id), game)
        with blaming_file(name := "saves.campaign"):
            stored = store.column(name, id)
            campaign = None if stored is None else _campaign(stored, name)
    return Reopened(game, state, campaign, GameInternals(game).step != save.snapshot.step)


def _session_state(data: Any, game: Game) -> SessionState:
    state = SessionState.restore(data)
    seated = {seat.side for seat in state.seats}
    people = {side for side, player in game.players.items() if player == HUMAN}
    named = {*seated, *state.drafts, *state.sent, state.undo_request and state.undo_request.side}
    if not ({None, *people} <= seated and named <= {None, *game.sides}):
        raise ValueError("Its seats are not those of its game.")
    return state


def _campaign(data: Any, name: str) -> Campaign:
    campaign = Campaign.restore(data, name)
    structure(asdict(campaign, recurse=False), Campaign)  # It fails on a field of the wrong type.
    return campaign


@contextmanager
def _naming(store: Store, id: str) -> Iterator[None]:
    """Name the game in any error. Players see it too, so it has only the start of the secret id."""
    try:
        yield
    except OrlopError as error:
        title = store.summary(id).get("title")
        game = f"The game '{title}'" if isinstance(title, str) else "The game"
        raise InputError(
            f"{game}, whose id in {store.name} starts {id[:6]}, cannot be opened. {error.message}",
            error.where,
        ) from error
