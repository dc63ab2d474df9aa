"""Routes for the guided game that teaches a newcomer."""

from attrs import asdict
from fastapi import APIRouter, Depends

from orlop import Setup, prepare
from orlop._base import read_source
from orlop._rules import Lesson, Ruleset
from orlop_apps.table import threads
from orlop_apps.table.access import TheService, require_local_or_host_key
from orlop_apps.table.errors import NotFound
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.host import HostedGame
from orlop_apps.table.payloads.lessons import Coaching
from orlop_apps.table.routes.host import hosted
from orlop_apps.table.session_handle import HandleByToken, SessionHandle

router = APIRouter()


@router.post(
    "/lessons", status_code=201, tags=["lobby"], dependencies=[Depends(require_local_or_host_key)]
)
async def start_lesson(service: TheService) -> HostedGame:
    """Start the guided game: the reference system's, or else the first that has one."""

    def start() -> GameSession:
        rulesets = sorted(service.registry.working_rulesets(), key=lambda each: not each.reference)
        if not (lesson := next(filter(None, map(_lesson_of, rulesets)), None)):
            raise NotFound("None of the games here has a lesson.")
        source = read_source(lesson.scenario, lesson.scenario.name)
        setup = prepare(source, registry=service.registry)
        others = (side for side in setup.opening.sides if side != lesson.side)
        return service.start(setup, dict.fromkeys(others, lesson.opponent), lesson.seed, False)

    return await hosted(SessionHandle(service, (await threads.call(start)).id))


@router.get("/seats/{token}/hint", tags=["seat"])
async def read_hint(handle: HandleByToken, token: str) -> Coaching:
    """What the lesson says about the seat's next decision, if this game is one."""

    def coaching(session: GameSession) -> Coaching:
        internals, side = session.internals, session.seat(token).side
        lesson = _lesson_in(internals.setup)
        decision = internals.pending_for(side) if side else None
        hint = lesson.hint(internals.board, decision) if lesson and decision else None
        return Coaching(is_lesson=lesson is not None, hint=asdict(hint) if hint else None)

    return await handle.do(coaching)


def _lesson_of(ruleset: Ruleset) -> Lesson | None:
    return ruleset.guide.lesson if ruleset.guide else None


def _lesson_in(setup: Setup) -> Lesson | None:
    """A save keeps its scenario's name, so a lesson goes on wherever that is opened."""
    lesson = _lesson_of(setup.rulebook.ruleset)
    return lesson if lesson and lesson.scenario.name == setup.source.name else None
