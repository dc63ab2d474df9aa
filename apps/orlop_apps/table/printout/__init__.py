"""A page to print, with all that is needed to play a battle on paper."""

from collections.abc import Collection, Sequence

import jinja2

from orlop import Setup, View
from orlop._base import JsonObject
from orlop._engine import Snapshot, Umpire, guide_for, record_sheets, trial_umpire, view_of
from orlop._game import umpire_after_set_up
from orlop._model import in_words
from orlop._rules import blaming_rules
from orlop._svg import cut_outs, picture
from orlop_apps.table.printout.positions import (
    counter_size,
    key_to_map,
    positions,
    scale,
    terrain_in_words,
)
from orlop_apps.table.printout.rules import games_settings, rules_in_force

_PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__, "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def printout_of_opening(setup: Setup) -> str:
    """What every side may know, and then a part for each side that has secrets."""
    umpire = umpire_after_set_up(setup)
    given = trial_umpire(Snapshot(setup.opening), setup.adviser)
    fixed = [place for side in umpire.board.sides for place in positions(_view(given, side))]
    shared = _view(umpire, None)
    parts = [_part(umpire, shared, shared["units"], fixed)]
    for side in umpire.board.sides:
        view = _view(umpire, side)
        # These tell of the computer's own choices, in a game that is not being played.
        for card in view["scene"]["cards"]:
            card.pop("own_notes", None)
        part = _part(umpire, view, view["units"].keys() - shared["units"].keys(), fixed)
        parts += [part] if part["sheets"] or part["secrets"] else []
    return _page(setup, umpire, parts, opening=True)


def printout_of_game(setup: Setup, umpire: Umpire, side: str | None) -> str:
    """A game as it stands, with all that one side knows."""
    view = _view(umpire, side)
    part = _part(umpire, view, view["units"], positions(view))
    return _page(setup, umpire, [part], opening=False)


def _page(setup: Setup, umpire: Umpire, parts: Sequence[JsonObject], opening: bool) -> str:
    board, scene = umpire.board, parts[0]["scene"]
    guide = guide_for(umpire, parts[0]["side"])
    with blaming_rules(umpire.rules), umpire.unpaid():
        layout = list(umpire.rules.ruleset.paperwork.layout(board))
    hidden = [unit.name for id, unit in board.units.items() if id not in parts[0]["known"]]
    layout = [each for each in layout if not any(name in each for name in hidden)]
    return _PAGES.get_template("page.html").render(
        setup=setup,
        board=board,
        opening=opening,
        was_rolled_for=opening and bool(umpire.streams.drawn),
        guide=guide,
        goals={side: guide_for(umpire, side)["goal"] for side in board.sides},
        layout=[scale(scene), *layout],
        terrain=terrain_in_words(scene),
        counter_size=counter_size(scene),
        settings=games_settings(umpire.rules),
        rules=list(rules_in_force(setup, umpire.rules, guide["rules"])),
        parts=parts,
    )


def _view(umpire: Umpire, side: str | None) -> View:
    return view_of(umpire, side, (), len(umpire.log))


def _part(
    umpire: Umpire, view: View, units: Collection[str], fixed: Sequence[JsonObject]
) -> JsonObject:
    """The map, sheets and counters of some units. A place that is not `fixed` is a suggestion."""
    scene = record_sheets(umpire, view)
    scene["cards"] = [card for card in scene["cards"] if card["unit"] in units]
    places = (place for place in positions(view) if place["unit"] in units)
    return {
        "side": view["side"],
        "known": view["units"].keys(),
        "scene": scene,
        "map": picture(view, printed=True),
        "key": key_to_map(view["scene"]),
        "flows": [flow["label"] for flow in view["scene"]["flows"]],
        "positions": [place | {"suggested": place not in fixed} for place in places],
        "on_map": {counter["unit"] for counter in view["scene"]["counters"]},
        "secrets": _secret_keys(umpire, view),
        "sheets": scene["cards"],
        "counters": cut_outs({"title": view["title"], "scene": scene}),
    }


def _secret_keys(umpire: Umpire, view: View) -> list[str]:
    """What the scenario has set in secret for the side's units."""
    board = umpire.board
    slots = [slot for slot in umpire.rules.slots.values() if slot.secret and slot.in_scenario]
    return [
        f"{board.name_of(unit)}: {slot.name.replace('_', ' ')}, {in_words(value, board)}."
        for unit in board.units.values()
        for slot in slots
        if slot.key in view["units"].get(unit.id, {}).get("state", ())
        and (value := slot.get(board, unit)) != slot.start(board.rules)
    ]
