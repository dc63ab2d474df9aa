"""All the games at the table: starting them, and finding them again."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from weakref import WeakValueDictionary

from cattrs import structure

from orlop import Game, Registry, Setup, new_game, saves
from orlop.campaigns import FORMAT as CAMPAIGN
from orlop.campaigns import Campaign
from orlop.players import HUMAN
from orlop.seating import side_called
from orlop.starting import resume
from orlop_apps.table.company import Company
from orlop_apps.table.comparisons import Comparisons
from orlop_apps.table.refusals import Missing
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
        game = new_game(setup, seed=seed, players=players, real_dice=umpired)
        return self._begin(game, None, umpired)

    def start_campaign(self, setup: Setup, players: Mapping[str, str], seed: int | None) -> Sitting:
        sides = setup.opening.sides
        named = {side_called(side, sides): player for side, player in players.items()}
        campaign = Campaign.begin(setup, dict.fromkeys(sides, HUMAN) | named, seed)
        return self._begin(campaign.take_up_battle(self.registry, "the table"), campaign, False)

    def take_in(self, name: str, text: str) -> Sitting:
        """Carry on from a save or a campaign file."""
        with saves.blaming(name):
            if f'"{CAMPAIGN}"' in text[:100]:
                campaign = Campaign.from_text(text, name)
                return self._begin(campaign.take_up_battle(self.registry, name), campaign, False)
            save = saves.from_text(text, name, self.registry)
            return self._begin(resume(save), None, bool(save.real_dice))

    def sitting(self, id: str) -> Sitting:
        if (sitting := self._in_use.get(id)) is None:
            if not (stored := self.store.game(id)):
                raise Missing("There is no such game.")
            company, save, story = stored
            game = resume(saves.restore(save, self.registry, "that game"))
            campaign = story and Campaign.restore(story, "that game")
            sitting = Sitting(id, self.store, game, structure(company, Company), campaign)
        return self._shelve(sitting)

    def sitting_of(self, token: str) -> Sitting:
        if not (id := self.store.game_of_seat(token)):
            raise Missing("There is no such seat.")
        return self.sitting(id)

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
        return self._shelve(sitting)

    def _shelve(self, sitting: Sitting) -> Sitting:
        with self._lock:
            sitting = self._recent[sitting.id] = self._in_use.setdefault(sitting.id, sitting)
            self._recent.move_to_end(sitting.id)
            if len(self._recent) > _KEPT_OPEN:
                self._recent.popitem(last=False)
        return sitting
