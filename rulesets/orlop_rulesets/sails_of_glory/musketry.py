"""The musketry phase: after the broadsides, ships fire muskets in any direction."""

from orlop import Decision
from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import distance
from orlop.kit import Preview, Question, counted
from orlop_rulesets.age_of_sail import accuracy, attacked, why_not_attack
from orlop_rulesets.sails_of_glory import aiming, damage, fates
from orlop_rulesets.sails_of_glory.catalogues import figure, log_of
from orlop_rulesets.sails_of_glory.gunnery import with_accuracy
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

MUSKET_POOL = "e"
"""The pool that a volley's target draws from."""


@vocabulary.value
def musketry_tokens(battle: Battle, firer: Ship, target: Ship) -> int:
    """The tokens that the target of a volley draws: the figure at the firer's first crew box, with
    `accuracy`.
    """
    by_box = log_of(battle, firer).musketry
    strength = by_box[min(firer.crew_lost, len(by_box) - 1)]
    return with_accuracy(strength, accuracy(battle, firer, target))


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


VOLLEY = Question("volley", "At whom does {unit} fire her muskets?", _preview)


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


def musketry_phase(battle: Battle) -> None:
    """Every ship fires her muskets at once, at an enemy close by. Beaten ships strike."""
    targets = battle.sealed(
        lambda side: {ship: _choose_target(battle, ship) for ship in battle.ships_in_action(side)}
    )
    volleys = [
        (firer, target, musketry_tokens(battle, firer, target), accuracy(battle, firer, target))
        for firer in battle.ships_in_action()
        if (target := targets[firer.side][firer])
    ]
    for firer, target, tokens, steps in volleys:
        battle.say(
            "{firer} fires her muskets at {target}.", firer=firer, target=target, steps=steps
        )
        damage.draw_damage(battle, target, MUSKET_POOL, tokens)
        attacked(battle, firer, target)
    fates.strike_the_beaten(battle)
