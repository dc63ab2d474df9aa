"""What rules can read and change."""

from orlop import kit

from .model import HILL, Battle, Knight

words = kit.Vocabulary("My package", Battle, Knight, "knight")
words.expose(Knight, at="His square.", health="The wounds that he can still take.")


@words.field
def on_the_hill(battle: Battle, knight: Knight) -> bool:
    """Whether he is on the hill."""
    return knight.at == HILL


@words.value
def blow(battle: Battle, knight: Knight, target: Knight, face: int) -> int:
    """The force of a blow. It wounds at 4 or more."""
    return face
