"""Routes for choosing a scenario and its rules, and for starting a game."""

import os
from typing import Any

from fastapi import APIRouter, Depends

from orlop import InputError, OrlopError, Registry
from orlop._formats import scenario_text
from orlop._game import CAMPAIGN_RULE, opening_view
from orlop._registry import Brief
from orlop._rules import Library, Preset
from orlop_apps import catalogue
from orlop_apps.starters import starter_rule
from orlop_apps.table import threads
from orlop_apps.table.access import TheService, require_host_key, require_local_or_host_key
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.common import Choices, File, Rule, Text, Titled
from orlop_apps.table.payloads.host import GameSummary, HostedGame
from orlop_apps.table.payloads.lobby import Lobby, NewGame, PackedScenario, Preview, Ruleset, Wishes
from orlop_apps.table.routes.host import hosted, last_stored
from orlop_apps.table.session_handle import SessionHandle, Waiting

router = APIRouter(tags=["lobby"], dependencies=[Depends(require_local_or_host_key)])


@router.get("/rulesets")
def list_rulesets(service: TheService) -> Lobby:
    """The installed game systems, with the reference one first."""
    rulesets = sorted(service.registry.working_rulesets(), key=lambda each: not each.reference)
    return Lobby(
        rulesets=list(map(_titled, rulesets)),
        families=list(map(_titled, service.registry.working_families())),
        problems=service.registry.problems,
        samples=catalogue.samples(service.registry),
        packed=[PackedScenario(**each) for each in catalogue.packed_scenarios(service.registry)],
    )


@router.get("/rulesets/{id}", response_model=Ruleset)
def read_ruleset(service: TheService, id: str) -> Any:
    """All that can be chosen for a game of one system. A family has only rules and a starter."""
    registry, ruleset = service.registry, service.registry.ruleset_or_family(id)
    library = Library(registry, ruleset)
    presets = [each for each in library.known.values() if isinstance(each, Preset)]
    steps = registry.generator_steps(ruleset)
    return _titled(ruleset).model_dump() | {
        "scenarios": catalogue.scenarios(registry, ruleset),
        "rules": [catalogue.offered(registry, each) for each in library.rules],
        "presets": [catalogue.preset(library, each) for each in presets],
        "params": list(map(catalogue.parameter, ruleset.params)),
        "players": [
            {"id": each.id, "title": each.id, "about": each.about}
            for each in registry.players(ruleset).values()
        ],
        "generates": bool(steps) or _makes_single_battles(registry, ruleset),
        "generator_steps": list(map(catalogue.parameter, steps)),
        "has_campaigns": bool(ruleset.muster) and CAMPAIGN_RULE in library.known,
        "starter": starter_rule(ruleset),
    }


@router.post("/rulesets/{id}/scenarios")
def generate_scenario(service: TheService, id: str, body: Wishes) -> Text:
    """Make up a scenario file."""
    seed = int.from_bytes(os.urandom(3)) if body.seed is None else body.seed
    scenario = service.registry.generate(
        service.registry.ruleset(id), Brief(service.registry, seed, body.wishes)
    )
    return Text(name=f"battle-{seed}.yaml", text=scenario_text(scenario))


@router.post("/previews")
def preview_game(service: TheService, body: Choices) -> Preview:
    """What some choices come to. A clash is refused with its reason."""
    setup = body.prepared(service.registry)
    return Preview(
        title=setup.title,
        about=setup.about,
        ruleset=setup.rulebook.ruleset.id,
        sides=list(setup.opening.sides),
        picture=opening_view(setup).svg(),
        settings={id: dict(values) for id, values in setup.rulebook.settings.items()},
        notices=list(setup.notices),
        special_rules=[
            Rule(**each) for each in catalogue.special(setup.rulebook.library, setup.source)
        ],
    )


@router.post("/games", status_code=201)
async def start_game(service: TheService, waiting: Waiting, body: NewGame) -> HostedGame:
    """Start a game or a campaign. Keep the `id` that comes back, as it makes you the host."""
    if body.campaign and body.umpired:
        raise InputError("A campaign cannot have an umpire.")

    def start() -> GameSession:
        if body.campaign:
            setup = body.prepared(service.registry, CAMPAIGN_RULE)
            return service.start_campaign(setup, body.players, body.seed)
        return service.start(body.prepared(service.registry), body.players, body.seed, body.umpired)

    session = await threads.call(start)
    return await _begun(SessionHandle(service, session.id), waiting)


@router.post("/saves", status_code=201)
async def upload_save(service: TheService, waiting: Waiting, body: File) -> HostedGame:
    """Carry on from a save or a campaign file, as a new game at this table."""
    session = await threads.call(lambda: service.start_from_file(body.name, body.contents()))
    return await _begun(SessionHandle(service, session.id), waiting)


@router.get("/games", dependencies=[Depends(require_host_key)])
def list_games(service: TheService) -> list[GameSummary]:
    """Every stored game, the latest first. It needs the host's key, even on this machine."""
    return [
        game.model_copy(update={"updated": last_stored(service.store, game.id)})
        for game in service.games()
    ]


async def _begun(handle: SessionHandle, waiting: bool) -> HostedGame:
    """A game that is refused is not kept, however late its fault shows."""
    try:
        await handle.change(lambda session: None, waiting)
    except OrlopError:
        await handle.delete()
        raise
    return await hosted(handle)


def _makes_single_battles(registry: Registry, ruleset: Any) -> bool:
    """Some generators work only within a campaign."""
    generator = registry.generator(ruleset)
    try:
        return bool(generator and generator(Brief(registry, 0)))
    except OrlopError:
        return True  # It may only want a wish, and will say so when it is asked.


def _titled(thing: Any) -> Titled:
    return Titled(id=thing.id, title=thing.title or thing.id, about=thing.about)
