"""Fighting fires, and repairing damage."""

from attrs import evolve

from orlop import Decision
from orlop.kit import Forecast, Preview, Question
from orlop_rulesets.form_line_of_battle import forecasts, reports, wording
from orlop_rulesets.form_line_of_battle.catalogues import crew_of, figure, type_of
from orlop_rulesets.form_line_of_battle.damage import reduce_ratings
from orlop_rulesets.form_line_of_battle.locks import release
from orlop_rulesets.form_line_of_battle.model import Battle, Job, Ship
from orlop_rulesets.form_line_of_battle.restoring import restore_ratings
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.value
def short_handed(battle: Battle, ship: Ship, job: Job) -> bool:
    """Whether a job is harder because she has no crew parties."""
    return not ship.crew_parties


@vocabulary.value
def repair_roll(battle: Battle, ship: Ship, job: Job) -> int:
    """What is added to the roll for a job."""
    return (
        crew_of(battle, ship).seamanship
        + figure(battle, "short-handed") * short_handed(battle, ship, job)
        + figure(battle, "out-of-command") * (not ship.in_command)
    )


@vocabulary.permission("repair")
def why_not_repair(battle: Battle, ship: Ship, job: Job) -> str | None:
    """Setting about a job."""
    needed = {
        "fire": ship.fires,
        "refloat": ship.aground,
        "cut-free": ship.locks,
        "mast": ship.masts_lost,
        "rating": ship.firepower_lost or ship.hull < type_of(battle, ship).hull,
    }
    if not needed[job]:
        return "there is no need"
    return "she has no crew party to spare" if job == "rating" and not ship.crew_parties else None


@vocabulary.procedure
def burn(battle: Battle, ship: Ship, natural: int) -> None:
    """A fire that was not put out does an rr. `natural` is what its repair die showed."""
    reports.burning(battle, ship)
    reduce_ratings(battle, ship, 1)


@vocabulary.procedure
def fight_fires(battle: Battle, ship: Ship) -> None:
    """Make a repair roll for each of her fires."""
    for _ in range(ship.fires):
        if not ship.in_action or why_not_repair(battle, ship, "fire"):
            return
        natural = battle.roll(ship, "fire")[0]
        if _succeeds(battle, ship, "fire", natural):
            mend(battle, ship, "fire")
        else:
            burn(battle, ship, natural)


@vocabulary.procedure
def mend(battle: Battle, ship: Ship, job: Job) -> None:
    """Finish a job. Kedging off turns her about, and mending her ratings uses up a crew party."""
    if job == "fire":
        ship.fires = max(0, ship.fires - 1)
    elif job == "refloat":
        ship.aground, ship.heading = False, (ship.heading + 180) % 360
    elif job == "cut-free":
        release(battle, ship)
    elif job == "mast":
        ship.masts_lost = max(0, ship.masts_lost - 1)
    else:
        restore_ratings(battle, ship, 1)
        ship.crew_parties = max(0, ship.crew_parties - 1)


def try_one_repair(battle: Battle, ship: Ship) -> None:
    jobs = [
        job for job in wording.TASKS if job != "fire" and why_not_repair(battle, ship, job) is None
    ]
    options: list[str | None] = [*jobs, None]
    question = LOCKED_REPAIR if ship.locks else REPAIR
    job = battle.ask(question, ship, options, jobs[0]) if jobs else None
    if job and _succeeds(battle, ship, job, battle.roll(ship, "repair")[0]):
        mend(battle, ship, job)


def _succeeds(battle: Battle, ship: Ship, job: str, natural: int) -> bool:
    bonus = repair_roll(battle, ship, job)
    done = natural + bonus >= figure(battle, f"{job}-on")
    if battle.logging:
        reports.repair(battle, ship, job, natural, bonus, short_handed(battle, ship, job), done)
    return done


def _least_roll(battle: Battle, decision: Decision, job: str) -> int:
    return figure(battle, f"{job}-on") - repair_roll(battle, battle.units[str(decision.unit)], job)


def _preview(battle: Battle, decision: Decision, job: str | None) -> Preview:
    if job is None:
        return Preview("nothing")
    needs = _least_roll(battle, decision, job)
    price = ", for a crew party" if job == "rating" else ""
    label = f"{wording.TASKS[job]} on {max(1, needs)} or more{price}"
    return Preview(label, futile=needs > 6, about=wording.ABOUT_TASKS[job])


def _forecast(battle: Battle, decision: Decision, job: str | None) -> Forecast | None:
    known = battle.with_secrets_of(decision.side)
    return forecasts.of_roll(_least_roll(known, decision, job)) if job else None


REPAIR = Question(
    "repair",
    "What does {unit}'s crew work at?",
    _preview,
    routine=True,
    about=wording.ABOUT_QUESTIONS["repair"],
    forecast=_forecast,
)
LOCKED_REPAIR = evolve(REPAIR, routine=False)
"""Whether to cut free matters too much to be left to the default."""
