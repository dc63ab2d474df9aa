"""What rules can advise computer players about, and how advice names the options of each."""

from orlop.kit import Topic

TOPICS = {
    "place": Topic(["point"]),
    "heading": Topic(["number"]),
    "load_port": Topic(["shot"]),
    "load_starboard": Topic(["shot"]),
    "maneuver": Topic(["card"]),
    "fire": Topic(["ship", "broadside", "arc"]),
    "fire_off": Topic(["broadside"]),
    "volley": Topic(["ship"]),
}
