"""What every game does alike when a ship leaves the fight, or comes back to it."""

from typing import Annotated

from orlop.kit import Board, Names, Unit

Fate = Annotated[str, Names("fate", ("fighting", "held-back", "struck", "taken", "sunk", "fled"))]
"""What has become of a ship."""

NOTED_FATE = "age-of-sail.fate"
"""The key in a ship's `state` of a fate that her game's own status cannot tell."""

HELD_BACK = "age-of-sail.held-back"
"""The key in a ship's `state`, which is there only while she is held back."""

_FIRST_EDITION = 1


def is_held_back(ship: Unit) -> bool:
    """Whether `hold_back` is keeping her off the map."""
    return HELD_BACK in ship.state


def note_held_back(battle: Board, ship: Unit) -> None:
    """Record and announce that she is held back. The game takes her off its own map."""
    ship.state[HELD_BACK] = True
    battle.say("{ship} is held back.", ship=ship)


def note_brought_in(battle: Board, ship: Unit) -> None:
    """Record and announce that she is held back no longer."""
    del ship.state[HELD_BACK]
    battle.say("{ship} joins the battle.", ship=ship)


def note_fate(battle: Board, ship: Unit, fate: Fate) -> None:
    """Record a fate under `NOTED_FATE`. The game removes it if she comes back to the fight."""
    # The first edition's stored games must replay to the same state.
    if battle.rules.edition > _FIRST_EDITION:
        ship.state[NOTED_FATE] = fate


def link(ship: Unit, other: Unit, field: str) -> None:
    """Hold two ships together. Each keeps the ids of those that she is held to in `field`."""
    for one, two in ((ship, other), (other, ship)):
        setattr(one, field, tuple(dict.fromkeys((*getattr(one, field), two.id))))


def unlink(battle: Board, ship: Unit, field: str) -> None:
    """Free a ship from all that `link` holds her to."""
    for other in (battle.units[id] for id in getattr(ship, field)):
        setattr(other, field, tuple(id for id in getattr(other, field) if id != ship.id))
    setattr(ship, field, ())


def cannot(battle: Board, ship: Unit, action: str, reason: str) -> None:
    """Log why an effect did nothing: "Hunter cannot be retaken: she is not a prize"."""
    # The first edition said nothing, and its stored games must replay to the same log.
    if battle.rules.edition > _FIRST_EDITION:
        battle.say("{ship} cannot {action}: {reason}.", ship=ship, action=action, reason=reason)


def say_if_held_back(battle: Board, ship: Unit, action: str) -> None:
    """For an effect that passes over a ship that is off the map: log it if she is held back."""
    if is_held_back(ship):
        cannot(battle, ship, action, "she is held back")
