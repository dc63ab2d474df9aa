"""What rules can advise computer players about, and how advice names the options of each."""

from orlop.kit import Topic

TOPICS = {
    "station": Topic(["point"]),
    "heading": Topic(["number"]),
    "move": Topic(["order"]),
    "fire": Topic(["ship", "arc"]),
    "repair": Topic(["job"]),
    "prize": Topic(["ship"]),
    "grapple": Topic(["ship"]),
    "board": Topic(["ship"]),
}
