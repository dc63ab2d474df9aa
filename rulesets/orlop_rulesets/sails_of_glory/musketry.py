"""The musketry phase: after the broadsides, ships fire muskets in any direction."""

from orlop import Decision
from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import distance
from orlop.kit import Forecast, Preview, Question, counted
from orlop_rulesets.age_of_sail import accuracy, attacked, why_not_attack
from orlop_rulesets.sails_of_glory import aiming, damage, fates, forecasts, reports
from orlop_rulesets.sails_of_glory.catalogues import figure, log_of
from orlop_rulesets.sails_of_glory.gunnery import with_accuracy
from orlop_rulesets.sails_of_glory.model import Battle, Cause, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

MUSKET_POOL = "e"
"""The pool that a volley's target draws from."""


@vocabulary.value
def musketry_tokens(battle: Battle, firer: Ship, target: Ship) -> int:
    """The tokens that the target of a volley draws: the figure at the firer's first crew box, with
    `accuracy`.
    """
    return with_accuracy(_muskets(battle, firer), accuracy(battle, firer, target))


def _muskets(battle: Battle, ship: Ship) -> int:
    by_box = log_of(battle, ship).musketry
    return by_box[min(ship.crew_lost, len(by_box) - 1)]


@vocabulary.value
def musket_reach(battle: Battle, ship: Ship) -> int:
    """The widest gap between two bases that her muskets carry across."""
    return figure(battle, "musket-reach")


@vocabulary.permission("fire_muskets")
def why_not_fire_muskets(battle: Battle, firer: Ship, target: Ship) -> str | None:
    """A volley at an enemy who is close enough, and in plain view."""
    return None if musketry_tokens(battle, firer, target) > 0 else "she has no muskets left"


def _in_reach(battle: Battle, firer: Ship, target: Ship) -> bool:
    reach = musket_reach(battle, firer)
    return (
        distance(firer.at, target.at) <= reach + firer.base.reach + target.base.reach
        and shapes.gap(firer.outline, target.outline) <= reach
        and aiming.in_plain_view(battle, firer, target)
    )


def _preview(battle: Battle, decision: Decision, id: str) -> Preview:
    firer, target = battle.units[str(decision.unit)], battle.units[id]
    tokens = counted(musketry_tokens(battle, firer, target), "token")
    return Preview(f"{target.name}: {tokens}", target=id)


def _forecast(battle: Battle, decision: Decision, id: str) -> Forecast:
    firer, target = battle.units[str(decision.unit)], battle.units[id]
    known = battle.with_secrets_of(decision.side)
    return forecasts.of_tokens(known, target, MUSKET_POOL, musketry_tokens(known, firer, target))


VOLLEY = Question(
    "volley",
    "At whom does {unit} fire her muskets?",
    _preview,
    about="More than one enemy is close enough. Muskets need no reloading.",
    forecast=_forecast,
)


def _choose_target(battle: Battle, firer: Ship) -> Ship | None:
    """A volley costs nothing, so she is asked only if she has a choice of targets."""
    options = [
        target.id
        for target in battle.enemies_near(firer, musket_reach(battle, firer) + firer.base.reach)
        if _in_reach(battle, firer, target)
        and not (
            why_not_attack(battle, firer, target) or why_not_fire_muskets(battle, firer, target)
        )
    ]
    if len(options) > 1:
        return battle.units[battle.ask(VOLLEY, firer, options, options[0])]
    return battle.units[options[0]] if options else None


def _count(battle: Battle, firer: Ship, target: Ship) -> tuple[int, int, Cause | None]:
    """A volley's tokens, and for the log, the `accuracy` in them and their working."""
    tokens = musketry_tokens(battle, firer, target)
    if not battle.logging:
        return tokens, 0, None
    steps = accuracy(battle, firer, target)
    return tokens, steps, reports.volley(firer, _muskets(battle, firer), steps, tokens)


def musketry_phase(battle: Battle) -> None:
    """Every ship fires her muskets at once, at an enemy close by. Beaten ships strike."""
    targets = battle.sealed(
        lambda side: {ship: _choose_target(battle, ship) for ship in battle.ships_in_action(side)}
    )
    volleys = [
        (firer, target, *_count(battle, firer, target))
        for firer in battle.ships_in_action()
        if (target := targets[firer.side][firer])
    ]
    for firer, target, tokens, steps, cause in volleys:
        battle.say(
            "{firer} fires her muskets at {target}.", firer=firer, target=target, steps=steps
        )
        damage.draw_for(battle, target, MUSKET_POOL, tokens, cause)
        attacked(battle, firer, target)
    fates.strike_the_beaten(battle)
