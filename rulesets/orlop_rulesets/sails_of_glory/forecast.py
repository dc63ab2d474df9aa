"""Where an enemy may go. Her cards are hidden, so there are several guesses."""

from collections.abc import Iterable, Sequence

from orlop.geometry.open_table.plane import Point, Pose
from orlop_rulesets.sails_of_glory.courses import Fix
from orlop_rulesets.sails_of_glory.helm import Helm
from orlop_rulesets.sails_of_glory.model import CardId
from orlop_rulesets.sails_of_glory.novice import demerits

Track = Sequence[Pose]
"""Where a ship is at each coming combat phase."""


LIKELY_CARDS = 3


def tracks_of(helm: Helm, quarry: Sequence[Point]) -> list[Track]:
    """She may hold her course, or try to lay her broadside on a ship that passes these points."""
    start = Fix.of(helm.ship)
    cards = likeliest(helm, start, helm.sequels(helm.ship.last_card), quarry[0])[:LIKELY_CARDS]
    tracks: list[Track] = []
    for card in [*cards, helm.straight]:
        fixes = [helm.after(start, card)]
        for point in quarry[1:]:
            card = likeliest(helm, fixes[-1], helm.spread(card), point)[0]
            fixes.append(helm.after(fixes[-1], card))
        tracks.append([fix.pose for fix in fixes])
    return tracks


def likeliest(helm: Helm, fix: Fix, cards: Iterable[CardId], quarry: Point) -> list[CardId]:
    """These cards, with those first that best bring her guns to bear on a point."""

    def faults(card: CardId) -> tuple[bool, float]:
        end = helm.after(fix, card)
        return helm.is_aback(end), demerits(helm, end.pose, quarry)

    return sorted(cards, key=faults)
