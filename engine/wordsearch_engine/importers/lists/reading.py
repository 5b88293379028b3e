"""What the readers of lines and tables are told, and what they gather."""

from dataclasses import dataclass, field

from wordsearch_engine.importers.lists.wording import is_numbered_heading, is_part_of_lesson
from wordsearch_engine.model.puzzle import Entry

EVERY_COLUMN = -1
"""As a word column: every cell holds a word."""
NO_COLUMN = -1
"""As a clue column: there are no clues."""


@dataclass(frozen=True)
class Choices:
    """The teacher's answers where a list is ambiguous. None leaves it to the reader."""

    word_column: int | None = None
    clue_column: int | None = None
    has_header: bool | None = None
    split_spaces: bool | None = None


@dataclass(frozen=True)
class Skipped:
    text: str
    reason: str


@dataclass
class Reading:
    choices: Choices
    expects_header: bool = False
    """The list comes from a spreadsheet, where even a lone column tends to have a name."""
    sections: list[tuple[str, list[Entry]]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: dict[str, None] = field(default_factory=dict)
    is_ambiguous: bool = False
    columns: tuple[str, ...] = ()
    used: Choices = field(default_factory=Choices)
    """The choices that applied, whether given or guessed."""
    _headings: list[str] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        if not self.sections or (self._headings and not self._is_within_lesson()):
            self.sections.append((" – ".join(self._headings[-2:]), []))
        self._headings.clear()
        self.sections[-1][1].append(entry)

    def _is_within_lesson(self) -> bool:
        """ "Challenge words" under "Week 3" still belong to week 3."""
        is_minor = all(map(is_part_of_lesson, self._headings))
        return is_minor and is_numbered_heading(self.sections[-1][0])

    def begin_section(self, name: str) -> None:
        self._headings.append(name)

    def skip(self, text: str, reason: str) -> None:
        self.skipped.append(Skipped(" ".join(text.split()), reason))

    def warn(self, message: str) -> None:
        self.warnings[message] = None

    def assume(self, message: str) -> None:
        """Record a guess that the teacher may want to overrule."""
        self.warn(message)
        self.is_ambiguous = True
