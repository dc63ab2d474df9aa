"""Ship of the Line as Orlop 0.1 played it, so that the games stored then still replay."""

from orlop.kit import Edition
from orlop_rulesets.ship_of_the_line import orders, wording
from orlop_rulesets.ship_of_the_line.catalogues import MANEUVERS
from orlop_rulesets.ship_of_the_line.model import Battle, Ship


def _why_not_stay(battle: Battle, ship: Ship) -> str:
    """A ship with no maneuver left had to give an order, if a rule offered her one."""
    return "she must give an order"


FIRST_EDITION = Edition(
    points={orders.why_not_stay: _why_not_stay},
    wording={
        wording.maneuver_name: lambda battle, number: MANEUVERS.of(battle)[number].title,
        wording.lost_maneuvers: lambda battle, numbers: f"lost {', '.join(map(str, numbers))}",
        wording.maneuvers_gone: lambda battle, numbers: "",
        wording.arc_name: lambda battle, arc: arc,
        wording.boarding_outcome: lambda battle, way: way,
    },
)
