"""Rolling dice, with rerolls and keeping the highest or lowest."""

from orlop._model import Board, Unit
from orlop_dsl.runtime.exports import exported


@exported
def roll(
    board: Board,
    owner: Unit | None,
    stream: str,
    count: int,
    sides: int,
    reroll_below: int,
    keep: int | None,
    highest: bool,
) -> list[int]:
    faces = board.roll(owner, stream, sides, count)
    if low := [place for place, face in enumerate(faces) if face < reroll_below]:
        for place, face in zip(low, board.roll(owner, stream, sides, len(low)), strict=True):
            faces[place] = face
    return faces if keep is None else sorted(faces, reverse=highest)[: max(keep, 0)]
