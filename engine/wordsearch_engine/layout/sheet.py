"""What one worksheet and its key say, whatever format they are written in."""

from dataclasses import dataclass

from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.layout.blocks import (
    Block,
    Body,
    Field,
    Footer,
    Instruction,
    KeyTitle,
    NameLines,
    Picture,
    Title,
    items_in,
)
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.puzzle import Entry


@dataclass(frozen=True)
class Sheet:
    title: str
    name: str
    """Of its kind of sheet, in its own wording: what tells it from its list's other sheets."""
    fields: tuple[Field, ...]
    instruction: str
    screen_instruction: str
    """The same, less anything that needs a pencil."""
    body: Body
    key_heading: str
    """The words for "Answer key", with the pupil's name and the level where there are any."""
    key: Body
    """Empty where there is nothing to mark."""
    small_key: Body
    """For a key that has little room."""
    code: str
    """The version code, the same on the sheet and its key."""
    footer: str
    language: str
    """Of the words."""
    wording_language: str
    right_to_left: bool
    """Everything is mirrored but a grid, whose cells are already as seen on paper."""
    wording: Wording
    settings: SheetSettings
    in_booklet: bool = False
    has_key: bool = True
    """False where it needs none, or an earlier sheet's key serves for this one too."""
    key_is_read_out: bool = False
    """The teacher reads from it, so it has a page to itself."""
    bundle: int = 0
    """The same for the sheets that one pupil gets from one list."""
    in_pack: bool = False
    """Its list has other sheets."""
    listed: tuple[Entry, ...] = ()
    chosen_language: str = ""
    """Empty when `language` is only a guess."""

    @property
    def pupil(self) -> str:
        return next((field.value for field in self.fields if field.value), "")

    @property
    def pictures(self) -> list[Picture]:
        return [item.picture for item in items_in(self.body) if item.picture]

    @property
    def full_title(self) -> str:
        """For a table of contents, a key or a chooser, where a pack's titles would all be alike."""
        tells_apart = not self.in_pack or self.title.endswith(self.name)
        return self.title if tells_apart else f"{self.title} · {self.name}"


def pupil_blocks(sheet: Sheet) -> list[Block]:
    blocks: list[Block] = [NameLines(sheet.fields)] if sheet.fields else []
    blocks += [Title(sheet.title, sheet.settings.logo), Instruction(sheet.instruction)]
    return [*blocks, *sheet.body, Footer(sheet.footer, sheet.code)]


def key_blocks(sheet: Sheet, small: bool = False) -> list[Block]:
    body = sheet.small_key if small else sheet.key
    return [KeyTitle(sheet.full_title, sheet.key_heading), *body, Footer(sheet.footer, sheet.code)]
