"""What a computer player has found out by looking ahead. It is stored, so a game resumes alike."""

from attrs import frozen


@frozen
class Lesson:
    """How the options of one decision turned out in imagined games."""

    subject: str
    """The question, and the option that the others were measured against."""
    features: tuple[float, float, float, float]
    """Of the unit that was asked, by the ruleset's `Measures`: her distance from the enemy in
    question, her distance from the nearest enemy, her condition, and 1 if she faces that enemy.
    """
    gains: dict[str, float]
    """By option, how much better it did on average, as a share of all that is at stake."""
    tries: int
    phases: int
    """How many were played before the best option was plain, at most."""
    chancy: bool
    """Whether an option gained in one try and lost in another."""

    @property
    def tells(self) -> bool:
        """Whether the choice made any difference."""
        return self.chancy or any(self.gains.values())


@frozen
class Experience:
    """One side's lessons, oldest first."""

    lessons: tuple[Lesson, ...] = ()
    work: int = 0
    """How much it has imagined in this game."""
