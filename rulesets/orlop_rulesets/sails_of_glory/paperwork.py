"""The words for an umpire, and what the printout needs besides the map and the cards."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from orlop.kit import Box, Caption, Gauge, Paperwork
from orlop_rulesets.age_of_sail.paperwork import PIECE_CAPTIONS
from orlop_rulesets.sails_of_glory.catalogues import log_of
from orlop_rulesets.sails_of_glory.model import Battle, Ship


def _record(battle: Battle, ship: Ship) -> Iterator[Gauge | str]:
    log = log_of(battle, ship)
    firepower = zip(log.forward, log.central, log.aft, strict=True)
    yield _track("hull", ("-".join(map(str, box)) for box in firepower), ship.hull_lost)
    yield _track("crew", map(str, log.musketry), ship.crew_lost)
    yield (
        "A hull box gives her forward, central and aft firepower: read the one level with the "
        "first open box of her worse track. Her first open crew box gives her musketry. "
        f"Worth {log.points} points."
    )


def _track(label: str, figures: Iterable[str], lost: int) -> Gauge:
    boxes = tuple(Box(figure, "", place < lost) for place, figure in enumerate(figures))
    return Gauge(label, len(boxes) - lost, len(boxes), boxes)


PAPERWORK = Paperwork(
    rolls={"damage": "for the damage counter that {unit} draws"},
    captions={
        "wind": Caption("Wind"),
        **PIECE_CAPTIONS,
        "hull_lost": Caption("Hull boxes filled"),
        "hull_damage": Caption("Damage in the next box"),
        "crew_lost": Caption("Crew boxes filled"),
        "last_card": Caption("Last card"),
        "turns_aback": Caption("Moves taken aback"),
        "status": Caption("Fate"),
        "on_table": Caption("On the table"),
        "side": Caption("Side"),
        "name": Caption("Name", "What she is called."),
    },
    record=_record,
    placed=lambda ship: evolve(ship, on_table=True),
)
