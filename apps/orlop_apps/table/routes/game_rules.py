"""Routes for making a house rule from a game, and changing the rules of one."""

from fastapi import APIRouter

from orlop import InputError, Rule
from orlop._base import slug, suggest
from orlop._engine import umpire_of
from orlop._formats import File, PlayedStep, case_of, rules_on_offer, steps_played
from orlop._rules import RULES_SUFFIX, Reaction, game_start
from orlop_apps import catalogue
from orlop_apps.table.errors import NotFound, Stale
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.common import Text
from orlop_apps.table.payloads.game_rules import (
    GameRules,
    NewRules,
    RuleOnOffer,
    Step,
    StepToKeep,
    Value,
)
from orlop_apps.table.payloads.host import HostedGame
from orlop_apps.table.routes.host import changed
from orlop_apps.table.rule_changes import change_rules
from orlop_apps.table.session_handle import HandleById, HandleByToken, Waiting
from orlop_apps.value_starters import free_id, value_starter, values_near

router = APIRouter(tags=["workshop"])

_STEPS_OFFERED = 12


@router.get("/seats/{token}/values")
async def list_values(handle: HandleByToken, near: str = "") -> list[Value]:
    """The values that a rule can modify in this game. Those most like the text `near` are first."""
    library = await handle.do(lambda session: session.internals.setup.rulebook.library)
    return [Value(name=word.name, about=word.about) for word in values_near(library, near)]


@router.get("/seats/{token}/values/{name}/starter")
async def write_starter(handle: HandleByToken, name: str) -> Text:
    """A working rule that changes one value, under a name that is not in use."""

    def written(session: GameSession) -> Text:
        library = session.internals.setup.rulebook.library
        values = library.ruleset.vocabulary.with_role("value")
        if name not in values:
            raise NotFound(f"This game has no value called '{name}'.{suggest(name, values)}")
        kept = (each.removesuffix(RULES_SUFFIX) for each in handle.service.store.rule_files())
        id = free_id(values[name], {*kept, *library.known})
        text = value_starter(library, values[name], id, session.game.sides)
        return Text(name=id + RULES_SUFFIX, text=text)

    return await handle.do(written)


@router.get("/games/{id}/rules")
async def list_rules_on_offer(handle: HandleById) -> GameRules:
    """The rules that are on, and those that could be switched on."""

    def listed(session: GameSession) -> GameRules:
        setup, corrections = session.internals.setup, umpire_of(session.internals.board).corrections
        settings = setup.rulebook.settings
        rules = [
            RuleOnOffer(
                **catalogue.described(rule),
                settings=dict(settings[id]) if id in settings else None,
                text=rule.source.text if rule.source else None,
                acts_at_start=_acts_at_start(rule),
            )
            for id, rule in rules_on_offer(setup, corrections).items()
        ]
        ruleset = setup.rulebook.ruleset.id
        return GameRules(revision=session.state.revision, ruleset=ruleset, rules=rules)

    return await handle.do(listed)


@router.post("/games/{id}/rule-changes")
async def change_game_rules(handle: HandleById, waiting: Waiting, body: NewRules) -> HostedGame:
    """Change the rules, as from the start of the present step. It is logged, and it replays."""
    rules: list[File] = [*(file.source() for file in body.rule_files), *body.rules]
    return await changed(
        handle,
        waiting,
        lambda session: change_rules(session, body.revision, rules, body.without, body.params),
    )


@router.get("/games/{id}/steps")
async def list_steps(handle: HandleById) -> list[Step]:
    """The last few steps that wrote to the log, the latest first."""
    return [
        Step(
            step=each.before.step,
            round=each.said[0].round,
            phase=each.before.board.phase,
            log=[line.text for line in each.said if {*line.seen_by} >= {*each.before.board.sides}],
        )
        for each in await handle.do(_recent_steps)
    ]


@router.post("/games/{id}/examples")
async def make_example(handle: HandleById, body: StepToKeep) -> Text:
    """One step as a case file that passes. Like a save, it holds every side's secrets."""

    def made(session: GameSession) -> Text:
        if not (steps := _recent_steps(session)):
            raise InputError("Nothing has happened yet to make an example of.")
        if not (
            step := next((each for each in steps if body.step in (None, each.before.step)), None)
        ):
            raise Stale("That step is not one of the last few. Choose another.")
        when = f"round {step.said[0].round}, {step.before.board.phase.replace('-', ' ')}"
        name = body.name.strip() or f"{session.game.title}, {when}"
        internals = session.internals
        text = case_of(internals.setup, umpire_of(internals.board), step.before, name)
        return Text(name=f"{slug(name)[:60] or 'example'}.cases.yaml", text=text)

    return await handle.do(made)


def _recent_steps(session: GameSession) -> list[PlayedStep]:
    internals = session.internals
    return steps_played(internals.setup, umpire_of(internals.board), _STEPS_OFFERED)


def _acts_at_start(rule: Rule) -> bool:
    return any(
        isinstance(part, Reaction) and part.point == game_start.__name__ for part in rule.parts
    )
