"""A game as one of PettingZoo's turn-based environments. The agents are the game's sides."""

import copy
import random
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import orlop
from orlop._engine import ROUTINE
from orlop._formats import File
from orlop._game import GameInternals, seated
from orlop._model import json_ready
from orlop_apps.gym import pickling
from orlop_apps.gym.encoding import Encoding

_ROOM_FOR_ARRIVALS = 4


def env(
    scenario: File | orlop.Setup,
    *,
    rules: Iterable[File] = (),
    without: Iterable[str] = (),
    params: Mapping[str, object] | None = None,
    opponents: Mapping[str, str | orlop.Player] | None = None,
    actions: int = 64,
    routine: bool = False,
    render_mode: str | None = None,
) -> Any:
    """An `Environment`, wrapped so that it cannot be used before `reset`.

    The sides in `opponents` are played by the computer. Decisions that seldom matter, such as
    whether to surrender, take their defaults unless `routine` is true.
    """
    if not isinstance(scenario, orlop.Setup):
        scenario = orlop.prepare(scenario, rules=rules, without=without, params=params)
    elif rules or without or params:
        raise orlop.InputError(
            "The rules of a prepared scenario are fixed. Pass them to prepare()."
        )
    return OrderEnforcingWrapper(
        Environment(scenario, opponents or {}, actions, routine, render_mode)
    )


class Environment(AECEnv):  # type: ignore[misc]
    """Action `i` takes the ith option on offer. If they are too many, the last turns the page."""

    metadata = {"name": "orlop_v0", "render_modes": ["ansi", "svg"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        setup: orlop.Setup,
        opponents: Mapping[str, str | orlop.Player],
        actions: int,
        routine: bool,
        render_mode: str | None,
    ) -> None:
        self._setup, self._opponents = setup, seated(setup, opponents, {})
        self.possible_agents = [side for side in setup.opening.sides if side not in self._opponents]
        if not self.possible_agents or actions < 2:
            raise orlop.InputError("An environment needs a side for an agent, and two actions.")
        if render_mode not in (None, *self.metadata["render_modes"]):  # type: ignore[misc]
            raise orlop.InputError(f"The render mode is 'ansi' or 'svg', not '{render_mode}'.")
        self.render_mode = render_mode
        self._actions, self._routine = actions, routine
        self._units = len(setup.opening.units) + _ROOM_FOR_ARRIVALS
        self._seeds = random.Random()
        self._spaces = {
            side: (
                spaces.Dict(
                    observation=spaces.Box(-1, 1, (self._encoding.length,), np.float32),
                    action_mask=spaces.Box(0, 1, (actions,), np.int8),
                ),
                spaces.Discrete(actions),
            )
            for side in self.possible_agents
        }

    def __deepcopy__(self, memo: dict[int, Any]) -> "Environment":
        """Rules and players never change, so the two share them."""
        twin = memo[id(self)] = object.__new__(type(self))
        shared = {"_setup": self._setup, "_opponents": self._opponents}
        if "game" in vars(self):
            shared["game"] = self.game.clone()
        rest = {name: value for name, value in vars(self).items() if name not in shared}
        twin.__dict__.update(copy.deepcopy(rest, memo), **shared)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        state = vars(self) | {
            "_setup": pickling.pack_setup(self._setup),
            "_opponents": pickling.pack_players(self._setup, self._opponents),
        }
        if "game" in state:
            state["game"] = pickling.pack_game(self.game)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._setup = pickling.unpack_setup(state["_setup"])
        self._opponents = seated(self._setup, state["_opponents"], {})
        if "game" in state:
            self.game = pickling.unpack_game(self._setup, state["game"])

    @property
    def _encoding(self) -> Encoding:
        return Encoding(self._units, self._actions)

    def observation_space(self, agent: str) -> Any:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> Any:
        return self._spaces[agent][1]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is None:
            seed = self._seeds.getrandbits(48)
        else:
            self._seeds.seed(seed := int(seed))
        self.game = orlop.new_game(self._setup, seed=seed, players=self._opponents)
        """It holds every secret, so it is for the trainer and not for an agent."""
        self.agents = list(self.possible_agents)
        for side in () if self._routine else self.agents:
            self.game.set_standing_orders(side, [orlop.StandingOrder(ROUTINE)])
        self._slots = {side: list(self._setup.opening.units) for side in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._begin_turn(0)

    def observe(self, agent: str) -> dict[str, Any]:
        game, mask, page = GameInternals(self.game), np.zeros(self._actions, np.int8), range(0)
        if agent == self.agent_selection and (decision := game.pending_for(agent)):
            page = self._page
            mask[: len(page)] = 1
            if len(page) < len(decision.options):
                mask[-1] = 1
        shown = slice(page.start, page.stop)
        observation = self._encoding.encode(game, agent, self._slots[agent], shown)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.game.over:
            self._was_dead_step(action)
            return
        decision, page = GameInternals(self.game).awaited[0], self._page
        action = action if type(action) is int else np.asarray(action).item()
        if action == self._actions - 1 and len(page) < len(decision.options):
            self._begin_turn(page.stop % len(decision.options))
        elif action in range(len(page)):
            self.game.decide(decision, decision.options[page[action]])
            self._begin_turn(0)
        else:
            raise orlop.IllegalDecision(f"The action {action} is masked for {decision.side}.")

    def render(self) -> str | None:
        """What every side knows: the map as SVG, or the log."""
        if self.render_mode == "ansi":
            return "\n".join(entry["text"] for entry in self.game.view()["log"])
        return self.game.view().svg() if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _begin_turn(self, first_option: int) -> None:
        game = self.game
        result, pending = game.result, GameInternals(game).awaited
        winner = result and result.winner
        self.rewards = {
            side: 0.0 if not winner else 1.0 if side == winner else -1.0 for side in self.agents
        }
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.over)
        self.infos: dict[str, dict[str, Any]] = {side: {} for side in self.agents}
        self.agent_selection = self.agents[0] if game.over else pending[0].side
        if not game.over:
            decision = pending[0]
            room = self._actions - (len(decision.options) > self._actions)
            self._page = range(len(decision.options))[first_option : first_option + room]
            offered = json_ready(decision.options[self._page.start : self._page.stop])
            self.infos[decision.side] = {
                "kind": decision.kind,
                "unit": decision.unit,
                "options": offered,
            }
