"""Damage aloft, which only a rule's `damage_rigging` does. Its figures are the project's."""

from orlop.kit import because
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

_KEY = "sails-of-glory.rigging-lost"
_WHOLE = 10


def _lost(ship: Ship) -> int:
    return int(ship.state.get(_KEY, 0))


def speed_lost(ship: Ship) -> int:
    """In hundredths of a card's line."""
    return _lost(ship) * 100 // _WHOLE


@vocabulary.field
def rigging_condition(battle: Battle, ship: Ship) -> float:
    """The share that `damage_rigging` has left of her ten points of rigging."""
    return (_WHOLE - _lost(ship)) / _WHOLE


@vocabulary.effect
def damage_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Each point takes a tenth from the length of her cards, up to ten."""
    if points > 0 and ship.on_table:
        _set_lost(battle, ship, min(_lost(ship) + points, _WHOLE))


@vocabulary.effect
def repair_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Undo that many points of `damage_rigging`."""
    if points > 0:
        _set_lost(battle, ship, max(_lost(ship) - points, 0))


def _set_lost(battle: Battle, ship: Ship, lost: int) -> None:
    if lost == _lost(ship):
        return
    had, ship.state[_KEY] = _WHOLE - _lost(ship), lost
    if not lost:
        del ship.state[_KEY]
    left = because(
        _WHOLE - lost,
        "She had {had} of her {whole} points of rigging, and a rule in force changed that. What is "
        "lost takes {percent}% from the length of her cards.",
        "speed",
        had=had,
        whole=_WHOLE,
        percent=speed_lost(ship),
    )
    battle.say("{ship} has {left} rigging left.", ship=ship, left=left)
