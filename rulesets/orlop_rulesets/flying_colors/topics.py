"""What rules can advise computer players about, and how advice names the options of each."""

from collections.abc import Sequence

from attrs import evolve

from orlop.kit import Topic
from orlop_rulesets.flying_colors import forecasts


def _of_the_helm(kinds: Sequence[str], key: str) -> Topic:
    """A ship fires and grapples as she moves, so these are options of `helm` that have this key."""
    return Topic(
        kinds, part_of="helm", includes=lambda option: isinstance(option, dict) and key in option
    )


TOPICS = {
    "place": Topic(["hex"]),
    "heading": Topic(["number"]),
    "shift_flag": Topic(["ship"]),
    "split": Topic(["ship"], for_side=True),
    "command": Topic(words=["group", "formation"]),
    "first": Topic(["side"], for_side=True),
    "activate": Topic(["ship"], for_side=True),
    "next_ship": Topic(["ship"], for_side=True),
    "helm": Topic(
        ["step", "order", "ship", "aim"], ["end", "set-full-sail", "drop-full-sail", "hasten"]
    ),
    "fire": evolve(_of_the_helm(["ship", "aim"], "aim"), forecast=forecasts.of_fire),
    "grapple": _of_the_helm(["ship"], "grapple"),
    "tack": Topic(["broadside"]),
    "pass": Topic(["end", "ship"]),
    "evade": Topic(["flag"]),
    "cut_free": Topic(["flag"]),
}
