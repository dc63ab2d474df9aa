"""All the games at the table: starting them, and finding them again."""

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
from orlop_apps.table.company import Company
from orlop_apps.table.comparisons import Comparisons
from orlop_apps.table.computer import briefly
from orlop_apps.table.refusals import Missing
from orlop_apps.table.reopening import reopened
from orlop_apps.table.replies import GameSummary
from orlop_apps.table.sitting import Sitting
from orlop_apps.table.store import Store, new_token

_KEPT_OPEN = 200


class Club:
    def __init__(self, store: Store, registry: Registry, address: str | None = None) -> None:
        self.store = store
        self.registry = registry
        self.address = address
        """Where other devices can reach the table, if they can."""
        self.comparisons = Comparisons()
        self.closing = False
        self._lock = threading.Lock()
        self._recent: OrderedDict[str, Sitting] = OrderedDict()
        # A request may outlast a game's place among the recent, and there must never be two of it.
        self._in_use: WeakValueDictionary[str, Sitting] = WeakValueDictionary()

    def start(
        self, setup: Setup, players: Mapping[str, str], seed: int | None, umpired: bool
    ) -> Sitting:
        seats = paced_players(setup.registry, setup.rulebook.ruleset, players)
        with briefly():
            game = new_game(setup, seed=seed, players=seats, real_dice=umpired, watch=pause_if_late)
            return self._begin(game, None, umpired)

    def start_campaign(self, setup: Setup, players: Mapping[str, str], seed: int | None) -> Sitting:
        sides = setup.opening.sides
        named = {side_called(side, sides): player for side, player in players.items()}
        campaign = Campaign.begin(setup, dict.fromkeys(sides, HUMAN) | named, seed)
        with briefly():
            battle = take_up_paced(campaign, self.registry, "the table")
            return self._begin(battle, campaign, False)

    def take_in(self, name: str, text: str) -> Sitting:
        """Carry on from a save or a campaign file."""
        with blaming_file(name), briefly():
            if f'"{CAMPAIGN}"' in text[:100]:
                campaign = Campaign.from_text(text, name)
                return self._begin(take_up_paced(campaign, self.registry, name), campaign, False)
            save = save_from_text(text, name, self.registry)
            return self._begin(resume_paced(save), None, bool(save.real_dice))

    def games(self) -> list[GameSummary]:
        """Every stored game, the latest first, even if it is damaged."""
        return list(map(self._listed, self.store.games()))

    def sitting(self, id: str) -> Sitting:
        if sitting := self._in_use.get(id):
            return self._shelve(sitting)
        if not self.store.has_game(id):
            raise Missing("There is no such game.")
        found = reopened(self.store, self.registry, id)
        fresh = Sitting(id, self.store, found.game, found.company, found.campaign)
        if (sitting := self._shelve(fresh)) is fresh:
            sitting.take_up(found.moved)
        return sitting

    def game_of(self, token: str) -> str:
        if not (id := self.store.game_of_seat(token)):
            raise Missing("There is no such seat.")
        return id

    def sitting_of(self, token: str) -> Sitting:
        return self.sitting(self.game_of(token))

    def delete(self, id: str) -> None:
        """It need not open first, so that one whose plugin has gone can still be deleted."""
        with self._lock:
            sitting = self._in_use.pop(id, None)
            self._recent.pop(id, None)
        if sitting:
            with sitting.lock:
                sitting.closed = True
        self.store.drop_game(id)

    def _begin(self, game: Game, campaign: Campaign | None, umpired: bool) -> Sitting:
        sitting = Sitting(new_token(), self.store, game, Company([], umpired), campaign)
        sitting.open()
        self._shelve(sitting).take_up(moved=False)
        return sitting

    def _listed(self, summary: dict[str, Any]) -> GameSummary:
        with suppress(ValidationError):
            return GameSummary(**summary)
        try:
            with (sitting := self.sitting(summary["id"])).lock:
                return GameSummary(id=sitting.id, **sitting.summary())
        except OrlopError as error:
            return GameSummary.of_damaged(summary["id"], error)

    def _shelve(self, sitting: Sitting) -> Sitting:
        with self._lock:
            sitting = self._recent[sitting.id] = self._in_use.setdefault(sitting.id, sitting)
            self._recent.move_to_end(sitting.id)
            if len(self._recent) > _KEPT_OPEN:
                self._recent.popitem(last=False)
        return sitting
