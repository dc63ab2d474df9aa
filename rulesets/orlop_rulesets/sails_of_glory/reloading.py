"""What the guns hold, and loading them again."""

from collections.abc import Mapping, Sequence
from typing import Any

from orlop import Decision
from orlop.kit import Preview, Question, spelt
from orlop_rulesets.sails_of_glory import wording
from orlop_rulesets.sails_of_glory.catalogues import POOLS, SHOTS, figure
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Broadside, Ship, ShotId
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


def common_shot(battle: Battle) -> ShotId:
    shot: ShotId = next(iter(SHOTS.of(battle)))
    return shot


def shot_known(
    battle: Battle, secrets: Mapping[str, Any], ship: Ship, broadside: Broadside
) -> ShotId:
    """What a loaded broadside holds, for one who knows these secrets. Else it is the usual."""
    return secrets.get(_key(ship, broadside)) or common_shot(battle)


@vocabulary.query
def shot_in(battle: Battle, ship: Ship, broadside: Broadside) -> ShotId | None:
    """What a broadside is loaded with, which is her side's secret."""
    if broadside in ship.reloading:
        return None
    return shot_known(battle, battle.secrets(ship.side), ship, broadside)


@vocabulary.value
def reloading_turns(battle: Battle, ship: Ship, broadside: Broadside) -> int:
    """The turns that a broadside misses after it fires."""
    return figure(battle, "reloading-turns")


@vocabulary.permission("load")
def why_not_load(battle: Battle, ship: Ship, broadside: Broadside, shot: ShotId) -> str | None:
    """Choosing a kind of shot for a broadside. If none is allowed, it gets the table's first."""
    return None


@vocabulary.effect
def load_with(battle: Battle, ship: Ship, broadside: Broadside, shot: ShotId) -> None:
    """Make a broadside ready at once, with this shot."""
    ship.reloading.pop(broadside, None)
    battle.secrets(ship.side)[_key(ship, broadside)] = shot
    if len(shots := SHOTS.of(battle)) > 1:
        facts = {"ship": ship, "broadside": broadside, "shot": shots[shot].title}
        battle.say("{ship} has {shot} in her {broadside} guns.", ship.side, **facts)


@vocabulary.effect
def discharge(battle: Battle, ship: Ship, broadside: Broadside) -> None:
    """Empty a broadside, which must then be reloaded."""
    battle.secrets(ship.side).pop(_key(ship, broadside), None)
    # This turn's own reloading phase is still to come.
    ship.reloading[broadside] = 1 + max(reloading_turns(battle, ship, broadside), 0)


def loadable(battle: Battle, ship: Ship, broadside: Broadside) -> list[ShotId]:
    allowed = [shot for shot in SHOTS.of(battle) if not why_not_load(battle, ship, broadside, shot)]
    return allowed or [common_shot(battle)]


def _question(broadside: Broadside) -> Question:
    def preview(battle: Battle, decision: Decision, id: ShotId) -> Preview:
        shot, pools = SHOTS.of(battle)[id], POOLS.of(battle)
        bands = ((shot.short_pool, shot.short_reach), (shot.pool, shot.reach))
        told = (f"pool {pools[pool].title} to {reach:g} cm" for pool, reach in bands if pool)
        return Preview(f"{shot.title}: {', '.join(told)}", about=wording.worth_of(battle, shot))

    def why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
        ship, shot = battle.units[str(decision.unit)], spelt(answer, SHOTS.of(battle))
        return why_not_load(battle, ship, broadside, shot) if shot else "there is no such shot"

    prompt = f"What does {{unit}} load to {broadside}?"
    about = "The enemy does not see what she loads, and she can change it only by firing."
    return Question(f"load_{broadside}", prompt, preview, why_not, about=about)


LOAD = {broadside: _question(broadside) for broadside in BROADSIDES}


def load_in_secret(battle: Battle, guns: Sequence[tuple[Ship, Broadside]]) -> None:
    """Both sides choose their shot at once. With only one kind, nobody is asked."""

    def choose(ship: Ship, broadside: Broadside) -> ShotId:
        options = loadable(battle, ship, broadside)
        if len(options) == 1:
            return options[0]
        return battle.ask(LOAD[broadside], ship, options, options[0])

    chosen = battle.sealed(lambda side: {gun: choose(*gun) for gun in guns if gun[0].side == side})
    for ship, broadside in guns:
        load_with(battle, ship, broadside, chosen[ship.side][ship, broadside])


def reloading_phase(battle: Battle) -> None:
    """A broadside that fired in the turn before this one is loaded again."""
    ready = []
    for ship in battle.ships_in_action():
        ship.reloading = {side: wait - 1 for side, wait in ship.reloading.items()}
        ready += [(ship, side) for side in BROADSIDES if ship.reloading.get(side) == 0]
    load_in_secret(battle, ready)
    for ship, broadside in ready:
        battle.say("{ship} has reloaded to {broadside}.", ship=ship, broadside=broadside)


def _key(ship: Ship, broadside: Broadside) -> str:
    return f"{broadside}-shot@{ship.id}"
