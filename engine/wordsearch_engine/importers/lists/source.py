"""One part of a file, such as a sheet or a run of paragraphs, as the readings see it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from wordsearch_engine.importers.lists.delimited import (
    anki_notes,
    as_table,
    card_separator,
    labelled_records,
)
from wordsearch_engine.importers.lists.entries import with_verbs_joined
from wordsearch_engine.importers.lists.lines import Line, read_lines
from wordsearch_engine.importers.lists.markup import without_inline_tags
from wordsearch_engine.importers.lists.outline import outline
from wordsearch_engine.importers.lists.proposal import Choices, Rows
from wordsearch_engine.importers.lists.shapes import share
from wordsearch_engine.importers.lists.table import NUMBER, Table
from wordsearch_engine.model.limits import MAX_SIDE

_SAMPLE = 300
_SAMPLE_WIDTH = 24


def _without_bars_in_verbs(text: str) -> str:
    """The bar in "auf|stehen" divides no columns, if no other does or most lines begin so."""
    if "|" not in (joined := with_verbs_joined(text)):
        return joined
    lines = text.split("\n")
    starts = ["|".join(line.split("|")[:2]) for line in lines[:_SAMPLE]]
    if share(starts, lambda start: "|" in start and with_verbs_joined(start).isalpha()) < 0.8:
        return text
    return "\n".join(with_verbs_joined(line, count=1) for line in lines)


@dataclass(frozen=True)
class Source:
    texts: list[str]
    """Its lines, unless it is plainly a table."""
    rows: Rows
    """Its cells, if it may be a table."""
    separator: str = ""
    name: str = ""
    expects_header: bool = False
    """It comes from a spreadsheet, where even a lone column tends to have a name."""
    holds_cards: bool = False
    """It comes from a flash card program, so each row is one word and its meaning."""
    wants_sections: bool = False
    choices: Choices = field(default_factory=Choices)

    @staticmethod
    def of_text(text: str, name: str = "", expects_header: bool = False) -> "Source":
        has_sounds = "[sound:" in text
        text = without_inline_tags(text).strip("\n").replace("\n= ", " = ")
        text = _without_bars_in_verbs(text) if "|" in text else text
        lines = text.split("\n" if "\n" in text else card_separator(text))
        if all(line.startswith(">") for line in lines):
            lines = [line[1:].removeprefix(" ") for line in lines]  # A forwarded e-mail.
        if notes := anki_notes(lines):
            return Source([], notes, name=name, holds_cards=True)
        if records := labelled_records(lines):
            return Source([], records, name=name, holds_cards=True)
        rows, separator = as_table(lines)
        is_table = any(len(row) > 1 for row in rows) and separator in ("", "\t")
        is_table |= len(rows) > 2 and all(len(row) == len(rows[0]) > _SAMPLE_WIDTH for row in rows)
        return Source([] if is_table else lines, rows, separator, name, expects_header, has_sounds)

    @staticmethod
    def of_cells(rows: Rows, name: str = "") -> "Source":
        """A lone column, numbered or not, is read as lines too."""
        top = [[x for x in row if not NUMBER.fullmatch(x)] for row in rows[:_SAMPLE]]
        if any(len(row) > 1 for row in top):
            return Source([], rows, name=name)
        is_wide = any(sum(map(bool, row)) > 1 for row in rows)
        cells = [max(row, key=lambda x: (not NUMBER.fullmatch(x), x), default="") for row in rows]
        return Source("\n".join(cells).split("\n"), rows if is_wide else [], "", name, True)

    @cached_property
    def lines(self) -> list[Line]:
        return outline(read_lines(self.texts))

    @cached_property
    def table(self) -> Table:
        return Table(self.rows, self.choices.has_header)

    @property
    def has_prose_commas(self) -> bool:
        """Whether a space follows each separator, as in typed words and unlike a CSV file."""
        divided = [text for text in self.texts[:_SAMPLE] if self.separator in text]
        return self.separator in (",", ";") and all(self.separator + " " in x for x in divided)

    @property
    def plain_tail(self) -> list[str]:
        """The lines after the sample, if each is one word that needs no reading."""
        tail = self.texts[_SAMPLE:]
        is_plain = all(map(str.isalpha, tail)) and max(map(len, tail), default=0) <= MAX_SIDE
        return tail if is_plain else []

    def sample(self) -> "Source":
        """Enough of it to choose a reading by."""
        rows = [row[:_SAMPLE_WIDTH] for row in self.rows[:_SAMPLE]]
        if self.texts or not any(map(any, rows)):
            rows = self.rows[:_SAMPLE]
        if len(self.texts) <= _SAMPLE and rows == self.rows:
            return self
        return replace(self, texts=self.texts[:_SAMPLE], rows=rows)
