"""The JSON bodies of the routes for packs and spreadsheets."""

from pydantic import Field

from orlop._base import MOST_FILES_IN_A_PACK
from orlop_apps.table.payloads.common import Body, Fault, File, Name, Reply, Titled


class AnyFile(File):
    """A file that need not be text."""

    def as_bytes(self) -> bytes:
        return self._bytes()


class Upload(AnyFile):
    replace: bool = False
    """Whether it may take the place of an earlier upload of the same name."""


class NewPack(Body):
    name: Name
    files: list[AnyFile] = Field(min_length=1, max_length=MOST_FILES_IN_A_PACK)


class Held(Titled):
    ruleset: str
    game: str
    """The title of the game, or of the family of games, that it is for."""


class Figures(Reply):
    name: str
    """The file's, after that of any pack that it is in."""
    title: str
    ruleset: str
    game: str
    changes: list[str]
    """Each figure that differs from the game's own, in words."""


class Contents(Reply):
    """What a pack or a file of figures holds."""

    name: str
    is_pack: bool
    stored: bool
    """False for a pack that the table was started with, which cannot be removed."""
    rules: list[Held] = []
    presets: list[Held] = []
    scenarios: list[Held] = []
    figures: list[Figures] = []
    faults: list[Fault] = []
    """If there are any, nothing in it is offered."""
    warnings: list[Fault] = []


class Faulty(Fault):
    """A refusal, with every fault that was found."""

    faults: list[Fault]


class Data(Reply):
    name: str
    data: str
    """The file's bytes in base64."""
