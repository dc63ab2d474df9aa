"""The lines of the log for a shot, with how its firepower, its roll and its hits came about."""

from orlop.geometry.hexes import distance
from orlop.kit import counted, listing
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.age_of_sail.workings import Modifiers, added_up, gloss, report, worked
from orlop_rulesets.flying_colors import aiming, gunnery
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import (
    audacity,
    counter_of,
    damaged,
    dismasted,
    marines,
    quality,
    rate,
)
from orlop_rulesets.flying_colors.gunnery import Hits, hits_in
from orlop_rulesets.flying_colors.model import RATES, Battle, Ship
from orlop_rulesets.flying_colors.reports import Roll, Working, tested
from orlop_rulesets.flying_colors.wind import attitude
from orlop_rulesets.flying_colors.wording import RATE_NAMES, result_told

_HITS_DEALT = ("hull_hits_dealt", "rigging_hits_dealt", "marine_hits_dealt")
_RAKES = {"stern": "The rake doubles the hull hits.", "bow": "The rake adds half to the hull hits."}


class ShotReport:
    """It is made before the shot, since firing can change what went into it."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship, aim: str, power: int) -> None:
        self.battle, self.firer, self.target, self.aim = battle, firer, target, aim
        self.range = distance(firer.at, target.at)
        self.power = power
        self.why_power = _firepower(battle, firer, target, self.range, power)
        self.accuracy = accuracy(battle, firer, target)
        self.unlimited = gunnery.gun_roll(battle, firer, target, self.range, aim)
        self.modifiers = _roll_modifiers(battle, firer, target, aim)

    def say(self, broadside: str, roll: Roll, result: str, dealt: Hits) -> None:
        battle, firer, target = self.battle, self.firer, self.target
        meaning = "" if result == "-" else f"That means {result_told(result, hits_in(result))}."
        outcome = ("a miss" if result == "-" else result) + f".{gloss(battle, meaning)}"
        why_result = _result(battle, self.aim, self.power, roll.total, result)
        battle.say(
            "{firer} fires to {broadside} at {target}'s {aim}, range {range}: firepower {power}, "
            "roll {roll}, {result}.",
            firer=firer,
            broadside=broadside,
            target=target,
            aim=self.aim,
            range=worked(self.range, _range(firer, target, self.range)),
            power=self.why_power.of(self.power),
            roll=self._roll(roll).of(str(roll)),
            result=why_result.of(outcome.removesuffix(".")),
            steps=[
                self.accuracy,
                roll.bonus,
                *dealt,
                gunnery.carronades(battle, firer, target, self.range),
            ],
        )

    def why_hits(self, result: str, raked: str | None, dealt: Hits) -> Working:
        rolled = hits_in(result)
        sentences = [f"The table gave {result_told(result, rolled)}."]
        if raked and rolled.hull:
            sentences.append(_RAKES[raked])
        if rolled.marine and not self.range:
            times = figure(self.battle, "point-blank-marine-hits")
            sentences.append(f"In the same hex, each marine hit counts as {times}.")
        if dealt.marine >= marines(self.battle, self.target):
            sentences.append("Her last marine is never lost.")
        likeliest = sorted(zip(_HITS_DEALT, dealt, strict=True), key=lambda pair: -pair[1])
        return Working(" ".join(sentences), [value for value, _ in likeliest], dealt)

    def _roll(self, roll: Roll) -> Working:
        limit = {f"the limit of {roll.bonus:+d}": roll.bonus - self.unlimited}
        why = tested(roll, {**self.modifiers, **limit}, "Higher is better.", "gun_roll", "accuracy")
        return why._replace(using=[self.accuracy, self.unlimited])


def _range(firer: Ship, target: Ship, range: int) -> str:
    if not range:
        return f"Both ships are in hex {firer.at}."
    return f"From {firer.at} to {target.at} is {range} hex{'es' * (range > 1)}."


def _firepower(battle: Battle, firer: Ship, target: Ship, range: int, power: int) -> Working:
    shifts, counter = gunnery.row_shifts(battle, firer, target), counter_of(battle, firer)
    row = gunnery.table_row(battle, firer, shifts)
    listed = row.by_range[max(range, 1) - 1]
    guns = "her light guns" if counter.shade == "black" else "her heavy guns"
    modifiers = {
        guns: (gunnery.read_table(battle, firer, shifts, range) or 0) - listed,
        "Audacity": audacity(battle, firer),
        "carronades": gunnery.carronades(battle, firer, target, range),
        "being in the same hex": figure(battle, "point-blank") * (range == 0),
    }
    own = rate(battle, firer)
    text = f"She is {'now ' * damaged(battle, firer)}a {RATE_NAMES[own]}"
    if shifts:
        causes = listing(_hindrances(battle, firer, target, shifts))
        steps = RATES.index(own) - RATES.index(row.id)
        moved = f"{counted(abs(steps), 'row')} {'weaker' if steps > 0 else 'stronger'}"
        text += (
            f", but fires {moved}, as a {RATE_NAMES[row.id]}, for {causes}"
            if steps
            else f", and the table has no further row to move her to for {causes}"
        )
    text += f". At range {range} the table gives {added_up(listed, power - listed, modifiers)}."
    values = ["firepower", "row_shifts", "carronades", "audacity"]
    return Working(text, values, [shifts, *modifiers.values()])


def _hindrances(battle: Battle, firer: Ship, target: Ship, shifts: int) -> list[str]:
    counter, found = counter_of(battle, firer), aiming.bearing(battle, firer, target)
    showing = firer.hull_hits - counter.hull * damaged(battle, firer)
    rows = {
        counted(showing, "hull hit"): showing // max(1, figure(battle, "hull-hits-a-row")),
        "a partial broadside": found is not None and found.arc == "partial",
        "being aback": attitude(battle, firer) == "aback" and not (counter.fixed or counter.galley),
        "full sail": firer.full_sail,
        "being dismasted": dismasted(battle, firer),
        "being on fire": firer.burning,
    }
    rows["the rules in force"] = shifts - sum(rows.values())
    return [cause for cause, count in rows.items() if count]


def _roll_modifiers(battle: Battle, firer: Ship, target: Ship, aim: str) -> Modifiers:
    lee, at_hull = aiming.to_leeward(battle, firer, target), aim == "hull"
    wind = lee * figure(battle, "wind-modifier") * (1 if at_hull else -1)
    trained = firer.nation == ("british" if at_hull else "french")
    modifiers = {
        f"firing {'downwind' if lee > 0 else 'upwind'} at the {aim}": wind,
        f"{firer.nation.title()} gunners at the {aim}": figure(battle, "national-modifier")
        * trained,
    }
    if target.full_sail and not at_hull:
        modifiers["the target's full sail"] = figure(battle, "against-full-sail")
    if not aiming.in_broadside_arc(battle, firer, target):
        if aiming.down_her_own_line(battle, firer, target):
            modifiers["firing dead ahead or astern"] = figure(battle, "down-her-own-line")
        else:
            modifiers["firing outside her broadsides"] = figure(battle, "outside-arc")
    return modifiers | {"accuracy": gunnery.for_accuracy(battle, firer, target)}


def _result(battle: Battle, aim: str, power: int, total: int, result: str) -> Working:
    text = (
        f"On the {aim} table, firepower {power} and a roll of {total} give "
        f"{result_told(result, hits_in(result))}."
    )
    if (excess := total - (top := figure(battle, "second-result-above"))) > 0:
        text += f" That counts the {excess} above {top} as a second roll, on the other table."
    return Working(text, sorted(_HITS_DEALT, key=lambda value: not value.startswith(aim)))


def bombardment(battle: Battle, aim: str, power: int, roll: Roll, result: str) -> Working:
    table = _result(battle, aim, power, roll.total, result)
    why = tested(roll, {}, table.text, "bombardment_roll")
    return why._replace(text=f"She is bombarded. {why.text}")


@report
def rake(
    battle: Battle, firer: Ship, target: Ship, range: int, end: str, roll: Roll, raked: bool
) -> None:
    modifiers = {
        "the range": range,
        "firing from astern": figure(battle, "rake-from-astern") * (end == "stern"),
        "Audacity": -audacity(battle, firer),
        "her commander's quality": -quality(battle, firer),
    }
    needs = f"A rake succeeds on {figure(battle, 'rake-succeeds-on')} or less."
    battle.say(
        "{firer} rolls {roll} to rake {target}'s {end}, and {verdict}.",
        firer=firer,
        roll=tested(roll, modifiers, needs, "rake_roll", "audacity", "quality").of(str(roll)),
        target=target,
        end=end,
        verdict="succeeds" if raked else "fails",
        steps=roll.bonus,
    )
