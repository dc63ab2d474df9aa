"""The words of Orlop 0.1, which the games that began in it keep."""

from orlop.kit import Edition
from orlop_rulesets.age_of_sail.workings import gloss, no_gloss
from orlop_rulesets.form_line_of_battle import reports, wording

FIRST_EDITION = Edition(
    wording={
        gloss: no_gloss,
        reports.foundering_is_told: lambda battle, bonus: bool(bonus),
        wording.wind: lambda battle: f"wind from {battle.wind}°",
        wording.station: lambda battle, place: f"at {place}",
        wording.heading: lambda battle, degrees: f"{degrees}°",
        wording.gunnery_bonus: lambda battle, bonus: f"{bonus:+d}",
        wording.boarding_odds: lambda battle, lead: f"at odds of {lead:+d}",
        wording.fires: lambda battle, ship: f"on fire ({ship.fires}F)",
    }
)
