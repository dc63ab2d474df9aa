"""Where an enemy may go. Her cards are hidden, so there are several guesses."""

from collections.abc import Iterable, Sequence

from orlop.geometry.open_table.plane import Point, Pose
from orlop_rulesets.sails_of_glory.courses import Position
from orlop_rulesets.sails_of_glory.model import CardId
from orlop_rulesets.sails_of_glory.players.novice import penalty
from orlop_rulesets.sails_of_glory.players.routes import Routes

Track = Sequence[Pose]
"""Where a ship is at each coming combat phase."""


LIKELY_CARDS = 3


def tracks_of(routes: Routes, opponent: Sequence[Point]) -> list[Track]:
    """She may hold her course, or try to lay her broadside on a ship that passes these points."""
    start = Position.of(routes.ship)
    cards = likeliest(routes, start, routes.next_cards(routes.ship.last_card), opponent[0])[
        :LIKELY_CARDS
    ]
    tracks: list[Track] = []
    for card in [*cards, routes.straight]:
        positions = [routes.after(start, card)]
        for point in opponent[1:]:
            card = likeliest(routes, positions[-1], routes.spread(card), point)[0]
            positions.append(routes.after(positions[-1], card))
        tracks.append([position.pose for position in positions])
    return tracks


def likeliest(
    routes: Routes, position: Position, cards: Iterable[CardId], opponent: Point
) -> list[CardId]:
    """These cards, with those first that best bring her guns to bear on a point."""

    def faults(card: CardId) -> tuple[bool, float]:
        end = routes.after(position, card)
        return routes.is_aback(end), penalty(routes, end.pose, opponent)

    return sorted(cards, key=faults)
