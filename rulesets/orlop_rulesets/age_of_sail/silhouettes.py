"""Vessels as a gull sees them."""

from orlop.kit import Stroke


def _hull(beam: int, bow: int = -40, stern: int = 46) -> tuple[Stroke, Stroke]:
    def shape(half: float, fore: int, aft: int) -> str:
        return (
            f"M0 {fore}C{half} {fore + 8} {half} {fore + 22} {half} 0S{half} {aft - 16} "
            f"{half * 0.65:g} {aft}H{-half * 0.65:g}C{-half} {aft - 16} {-half} 16 {-half} 0"
            f"C{-half} {fore + 22} {-half} {fore + 8} 0 {fore}Z"
        )

    return Stroke(shape(beam, bow, stern), "body"), Stroke(
        shape(beam - 5, bow + 8, stern - 6), "deck"
    )


def _disc(across: int, along: int, radius: int, part: str) -> Stroke:
    half = f"a{radius} {radius} 0 1 0"
    return Stroke(f"M{across - radius} {along}{half} {2 * radius} 0{half} {-2 * radius} 0Z", part)


def _square_sail(along: int, spread: int) -> Stroke:
    return Stroke(
        f"M{-spread} {along}Q0 {along - 22} {spread} {along}Q0 {along - 4} {-spread} {along}Z",
        "trim",
    )


def _gaff_sail(along: int, boom: int) -> Stroke:
    return Stroke(
        f"M0 {along}Q24 {along + boom // 3} 15 {along + boom}Q8 {along + boom // 2} 0 {along}Z",
        "trim",
    )


def _oars(reach: int, *thwarts: int) -> Stroke:
    return Stroke("".join(f"M{-reach} {at + 7}L0 {at}L{reach} {at + 7}" for at in thwarts), "line")


_BOWSPRIT = Stroke("M0-34V-52", "line")

SILHOUETTES = {
    "square-rigger": (
        *_hull(15),
        _BOWSPRIT,
        Stroke("M0-51Q9-42 3-31Z", "trim"),
        _square_sail(-14, 22),
        _square_sail(9, 27),
        _square_sail(31, 19),
    ),
    "fore-and-aft": (
        *_hull(12),
        _BOWSPRIT,
        _gaff_sail(-50, 26),
        _gaff_sail(-20, 30),
        _gaff_sail(10, 38),
    ),
    "galley": (
        _oars(24, -18, -9, 0, 9, 18, 27),
        *_hull(10, -46),
        Stroke("M-12-30Q22-12 14 22Q4-4-12-30Z", "trim"),
    ),
    "boat": (_oars(32, -14, 2, 18), *_hull(15, -44), Stroke("M-9-12H9M-10 3H10M-10 19H10", "line")),
    "steamer": (
        Stroke("M-20-2H20V24H-20Z", "trim"),
        *_hull(13, -50, 48),
        Stroke("M-6 2H6V32H-6Z", "trim"),
        _disc(0, -9, 5, "ink"),
        _disc(0, -27, 3, "ink"),
    ),
    "monitor": (
        Stroke("M0-50Q14-34 14-18V18Q14 34 0 50Q-14 34-14 18V-18Q-14-34 0-50Z", "body"),
        Stroke("M-3-12V-24M3-12V-24", "line"),
        _disc(0, -4, 11, "trim"),
        _disc(0, 21, 3, "ink"),
    ),
    "casemate": (
        *_hull(14, -50, 48),
        Stroke("M-12-18Q0-36 12-18V26Q0 42-12 26Z", "trim"),
        Stroke("M-5-16H5V24H-5ZM-17-10h5m24 0h5M-17 4h5m24 0h5M-17 18h5m24 0h5", "line"),
        _disc(0, 0, 4, "ink"),
    ),
    "fort": (
        Stroke(
            "M-42-42L-18-36-16-28H16L18-36 42-42 36-18 28-16V16L36 18 42 42 "
            "18 36 16 28H-16L-18 36-42 42-36 18-28 16V-16L-36-18Z",
            "body",
        ),
        Stroke("M-18-18H18V18H-18Z", "deck"),
        _disc(0, 0, 8, "trim"),
    ),
}
