"""One finished sheet, and its place in a job."""

import zlib
from dataclasses import dataclass, field

from wordsearch_engine.activities import activity_named
from wordsearch_engine.activities.activity import Copies
from wordsearch_engine.document.book import Edition
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.puzzle import Puzzle, Result
from wordsearch_engine.model.recipe import Level

# No letter that a copier could turn into a digit.
_CODE_LETTERS = "ACEFHJKLMNPRTUVWXY"


@dataclass(frozen=True)
class Worksheet:
    document: Document
    number: int | None = None
    """Counts from 1 in a job of several sheets."""
    pupil: str = ""
    level: Level | None = None
    """Set in a set of levels and for a pupil who has one. Only the key may name it."""
    in_booklet: bool = False
    dots: int = 0
    shares_key: bool = False
    """With other sheets, so it belongs to no one pupil."""
    has_key: bool = True
    """False where an earlier sheet's key serves for this one too."""
    work: Work | None = field(default=None, compare=False, repr=False)
    """The whole job that it is part of."""
    edition: Edition | None = None
    """Set on the pages of a book."""
    bundle: int = 0
    """The same for the sheets that one pupil gets from one list."""
    in_pack: bool = False
    lacks_hand_edits: bool = False
    """It was made afresh from a grid that the teacher had edited."""

    @property
    def result(self) -> Result:
        if self.document.result is None:
            raise ValueError("a worksheet needs a finished result")
        return self.document.result

    @property
    def code(self) -> str:
        """Pairs a sheet with its key: the sheet's number, then a fingerprint of its answers."""
        result = self.result
        lines = result.grid.text_rows() if isinstance(result, Puzzle) else self._answer_lines
        fingerprint = zlib.crc32("\n".join(lines).encode(errors="replace"))
        rest, letter = divmod(fingerprint, len(_CODE_LETTERS))
        code = f"{_CODE_LETTERS[letter]}{rest % 1000:03}"
        return code if self.number is None or self.shares_key else f"{self.number}-{code}"

    @property
    def _answer_lines(self) -> list[str]:
        assert not isinstance(self.result, Puzzle)
        return [self.document.recipe.activity, *(item.word for item in self.result.items)]

    @property
    def shows_code(self) -> bool:
        """A book needs no codes, but a set made from its puzzles has no page numbers to go by."""
        work = self.work
        is_set_from_book = bool(work and work.book and work.order.sheets_per_puzzle > 1)
        return self.document.sheet.corner_code or is_set_from_book

    @property
    def key_pupil(self) -> str:
        """The name to print on its key."""
        return "" if self.shares_key else self.pupil

    @property
    def key_level(self) -> Level | None:
        is_for_all = activity_named(self.document.recipe.activity).copies is Copies.DEALT
        return None if is_for_all else self.level
