"""What rules can advise computer players about, and how advice names the options of each."""

from orlop.kit import Topic

TOPICS = {
    "place": Topic(["point"]),
    "speed": Topic(["speed"]),
    "manoeuvre": Topic(["text"]),
    "instruction": Topic(["instruction"]),
    "fire": Topic(["ship", "mount", "gun", "ammunition"]),
    "board": Topic(["ship"]),
}
