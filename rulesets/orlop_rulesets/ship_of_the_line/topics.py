"""What rules can advise computer players about, and how advice names the options of each."""

from orlop.kit import Topic

TOPICS = {
    "edge": Topic(["direction"], for_side=True),
    "deploy": Topic(words=["line", "by-hand"], for_side=True),
    "place": Topic(["square"]),
    "facing": Topic(["direction"]),
    "maneuver": Topic(["maneuver", "order"]),
    "shot": Topic(["shot"]),
    "fire": Topic(["ship", "arc", "weapon"]),
    "lose_from": Topic(["arc"]),
    "lose_gun": Topic(["gun"]),
    "grapple": Topic(["ship"]),
    "boarding": Topic(words=["capture", "break-free"]),
    "disengage": Topic(["flag"]),
    "surrender": Topic(["flag"]),
}
