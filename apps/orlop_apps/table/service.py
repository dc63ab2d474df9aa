"""All the games at the table: starting them, finding them again and deleting them."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from pydantic import ValidationError

from orlop import Game, OrlopError, Registry, Setup, new_game
from orlop._formats import blaming_file, save_from_text
from orlop._game import CAMPAIGN_FORMAT as CAMPAIGN
from orlop._game import (
    Campaign,
    paced_players,
    pause_if_late,
    resume_paced,
    side_called,
    take_up_paced,
)
from orlop._players import HUMAN
from orlop_apps.table.comparisons import Comparisons
from orlop_apps.table.computer import request_pace
from orlop_apps.table.errors import NotFound
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.host import GameSummary
from orlop_apps.table.session_state import SessionState
from orlop_apps.table.store import Store, new_token
from orlop_apps.table.stored_games import reopen
from orlop_apps.table.uploads import Uploads

_KEPT_OPEN = 200


class TableService:
    """What all requests share: the database, the plugins, and the games that are open in memory."""

    def __init__(self, store: Store, registry: Registry, address: str | None = None) -> None:
        self.store = store
        self.registry = registry
        self.uploads = Uploads(store, registry)
        self.address = address
        """Where other devices can reach the table, if they can."""
        self.comparisons = Comparisons()
        self.closing = False
        self._lock = threading.Lock()
        self._recent: OrderedDict[str, GameSession] = OrderedDict()
        # A request may outlast a game's place among the recent, and there must never be two of it.
        self._in_use: WeakValueDictionary[str, GameSession] = WeakValueDictionary()

    def start(
        self, setup: Setup, players: Mapping[str, str], seed: int | None, umpired: bool
    ) -> GameSession:
        seats = paced_players(setup.registry, setup.rulebook.ruleset, players)
        with request_pace():
            game = new_game(setup, seed=seed, players=seats, real_dice=umpired, watch=pause_if_late)
            return self._begin(game, None, umpired)

    def start_campaign(
        self, setup: Setup, players: Mapping[str, str], seed: int | None
    ) -> GameSession:
        sides = setup.opening.sides
        named = {side_called(side, sides): player for side, player in players.items()}
        campaign = Campaign.begin(setup, dict.fromkeys(sides, HUMAN) | named, seed)
        with request_pace():
            battle = take_up_paced(campaign, self.registry, "the table")
            return self._begin(battle, campaign, False)

    def start_from_file(self, name: str, text: str) -> GameSession:
        """Carry on from a save or a campaign file."""
        with blaming_file(name), request_pace():
            if f'"{CAMPAIGN}"' in text[:100]:
                campaign = Campaign.from_text(text, name, self.registry)
                return self._begin(take_up_paced(campaign, self.registry, name), campaign, False)
            save = save_from_text(text, name, self.registry)
            return self._begin(resume_paced(save), None, bool(save.real_dice))

    def games(self) -> list[GameSummary]:
        """Every stored game, the latest first, even if it is damaged."""
        return list(map(self._listed, self.store.games()))

    def session(self, id: str) -> GameSession:
        if session := self._in_use.get(id):
            return self._cache(session)
        if not self.store.has_game(id):
            raise NotFound("There is no such game.")
        found = reopen(self.store, self.registry, id)
        fresh = GameSession(id, self.store, found.game, found.state, found.campaign)
        if (session := self._cache(fresh)) is fresh:
            session.resume_play(found.moved)
        return session

    def game_of(self, token: str) -> str:
        if not (id := self.store.game_of_seat(token)):
            raise NotFound("There is no such seat.")
        return id

    def session_of(self, token: str) -> GameSession:
        return self.session(self.game_of(token))

    def delete(self, id: str) -> None:
        """It need not open first, so that one whose plugin has gone can still be deleted."""
        with self._lock:
            session = self._in_use.pop(id, None)
            self._recent.pop(id, None)
        if session:
            with session.lock:
                session.closed = True
        self.store.delete_game(id)

    def _begin(self, game: Game, campaign: Campaign | None, umpired: bool) -> GameSession:
        session = GameSession(new_token(), self.store, game, SessionState([], umpired), campaign)
        session.open()
        self._cache(session).resume_play(moved=False)
        return session

    def _listed(self, summary: dict[str, Any]) -> GameSummary:
        with suppress(ValidationError):
            return GameSummary(**summary)
        try:
            with (session := self.session(summary["id"])).lock:
                return GameSummary(id=session.id, **session.summary())
        except OrlopError as error:
            return GameSummary.of_damaged(summary["id"], error)

    def _cache(self, session: GameSession) -> GameSession:
        with self._lock:
            session = self._recent[session.id] = self._in_use.setdefault(session.id, session)
            self._recent.move_to_end(session.id)
            if len(self._recent) > _KEPT_OPEN:
                self._recent.popitem(last=False)
        return session
