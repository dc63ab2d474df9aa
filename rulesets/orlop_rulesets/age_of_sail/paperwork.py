"""What the umpires of all games on an open table are offered."""

from orlop.kit import Caption

PIECE_CAPTIONS = {
    "at": Caption("Position", "Her centre, in centimetres across and down, as in 25, 45."),
    "heading": Caption("Heading", "In degrees clockwise from the top of the table."),
}
