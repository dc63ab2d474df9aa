"""Making a game of its rows in the database, which may be damaged."""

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
from orlop_apps.table.company import Company
from orlop_apps.table.store import Store


@frozen
class Reopened:
    game: Game
    company: Company
    campaign: Campaign | None
    moved: bool
    """Whether it was stored while paused, and has played on a little in being opened."""


def reopened(store: Store, registry: Registry, id: str) -> Reopened:
    with _naming(store, id):
        with blaming_file(name := "saves.save"), computer.briefly(deciding=False):
            save = restore_save(store.column(name, id), registry, name)
            game = resume_paced(save)
        with blaming_file(name := "games.company"):
            company = _company(store.column(name, id), game)
        with blaming_file(name := "saves.campaign"):
            story = store.column(name, id)
            campaign = None if story is None else _campaign(story, name)
    return Reopened(game, company, campaign, GameInternals(game).step != save.snapshot.step)


def _company(data: Any, game: Game) -> Company:
    company = structure(data, Company)
    seated = {chair.side for chair in company.chairs}
    people = {side for side, player in game.players.items() if player == HUMAN}
    named = {*seated, *company.drafts, *company.sent, company.plea and company.plea.side}
    if not ({None, *people} <= seated and named <= {None, *game.sides}):
        raise ValueError("Its seats are not those of its game.")
    return company


def _campaign(data: Any, name: str) -> Campaign:
    campaign = Campaign.restore(data, name)
    structure(asdict(campaign, recurse=False), Campaign)  # It fails on a field of the wrong type.
    return campaign


@contextmanager
def _naming(store: Store, id: str) -> Iterator[None]:
    """Seats are told too, and the whole id would make them the host."""
    try:
        yield
    except OrlopError as error:
        title = store.summary(id).get("title")
        game = f"The game '{title}'" if isinstance(title, str) else "The game"
        raise InputError(
            f"{game}, whose id in {store.name} starts {id[:6]}, cannot be opened. {error.message}",
            error.where,
        ) from error
