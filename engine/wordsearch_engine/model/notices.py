"""What the teacher should know about a puzzle, kept as codes so that it is worded when shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from wordsearch_engine.model.translation import tr, trn

Value = str | int

PROSE = "prose"
"""A sentence from a version 1 file that has no code, held as the value `text`."""


@dataclass(frozen=True)
class Notice:
    code: str
    word: str | None = None
    """The word of the list that it concerns."""
    values: tuple[tuple[str, Value], ...] = ()
    """What its sentence needs besides the word, by name."""

    @classmethod
    def of(cls, code: str, word: str | None = None, **values: Value) -> Self:
        return cls(code, word, tuple(sorted(values.items())))

    @property
    def message(self) -> str:
        try:
            return _SENTENCES[self.code]({"word": self.word, **dict(self.values)})
        except (KeyError, ValueError):
            return tr("This puzzle has a note that only a newer Wordsearch Studio can show.")


# Codes and field names are saved in documents, so none may change its meaning.
_SENTENCES: dict[str, Callable[[dict[str, object]], str]] = {
    PROSE: lambda v: str(v["text"]),
    "no_letters": lambda v: tr("“{word}” is left out: it has no letters.", **v),
    "single_letter": lambda v: tr(
        "“{word}” is left out: a single letter would be found all over the grid.", **v
    ),
    "repeat": lambda v: tr("“{word}” repeats “{first}”, so it is hidden and listed once.", **v),
    "not_scrambled": lambda v: tr("“{word}” has no other order, so it is shown as it is.", **v),
    "pin_moved": lambda v: tr("“{word}” no longer fits where it was pinned, so it moved.", **v),
    "empty_message": lambda v: tr("The hidden message is left out: it has no letters.", **v),
    "no_rude_list": lambda v: tr(
        "There is no list of rude words for “{language}”, so only English ones are kept out.", **v
    ),
    "amid_message": lambda v: tr(
        "The bonus word “{word}” lies among the letters of the hidden message; "
        "use a larger grid or a shorter message.",
        **v,
    ),
    "message_short": lambda v: trn(
        "Some random letters are left over after the hidden message. To have none, make the "
        "message {n} letter longer.",
        "Some random letters are left over after the hidden message. To have none, make the "
        "message {n} letters longer.",
        int(str(v["count"])),
    ),
    "message_long": lambda v: trn(
        "Some random letters are left over after the hidden message. To have none, make the "
        "message {n} letter shorter.",
        "Some random letters are left over after the hidden message. To have none, make the "
        "message {n} letters shorter.",
        int(str(v["count"])),
    ),
    "bonus_in_exact": lambda v: tr(
        "Pupils must find the bonus word “{word}” too, or its letters will spoil the hidden "
        "message.",
        **v,
    ),
    "rude_by_hand": lambda v: tr(
        "The blocked word “{shown}” now starts at row {row}, column {column}.", **v
    ),
    "copy_by_hand": lambda v: tr(
        "A second “{shown}” now starts at row {row}, column {column}.", **v
    ),
    "made_room": lambda v: trn(
        "The grid had no free place left, so {n} other word moved.",
        "The grid had no free place left, so {n} other words moved.",
        int(str(v["count"])),
    ),
    "rude_by_message": lambda v: tr(
        "The blocked word “{shown}” starts at row {row}, column {column}: the hidden message "
        "helps spell it; reword the message.",
        **v,
    ),
    "rude_by_words": lambda v: tr(
        "The blocked word “{shown}” starts at row {row}, column {column}: the words found no "
        "other places; use a larger grid or fewer pins.",
        **v,
    ),
    "rude_by_filler": lambda v: tr(
        "The blocked word “{shown}” starts at row {row}, column {column}: no filler letter "
        "avoids it; allow more filler letters or a larger grid.",
        **v,
    ),
    "nested": lambda v: tr(
        "“{shown}” lies inside another word at row {row}, column {column}: the words found no "
        "other places; use a larger grid or fewer pins.",
        **v,
    ),
    "copy_by_message": lambda v: tr(
        "“{shown}” is also at row {row}, column {column}: the hidden message helps spell it; "
        "reword the message.",
        **v,
    ),
    "copy_by_words": lambda v: tr(
        "“{shown}” is also at row {row}, column {column}: the words found no other places; "
        "use a larger grid or fewer pins.",
        **v,
    ),
    "copy_by_filler": lambda v: tr(
        "“{shown}” is also at row {row}, column {column}: no filler letter avoids it; "
        "allow more filler letters or a larger grid.",
        **v,
    ),
    "pieces": lambda v: tr(
        "These words could not all be joined, so the grid is in {count} pieces; “{word}” is one "
        "that stands apart. More words may join them up.",
        **v,
    ),
    "too_short_to_cross": lambda v: tr(
        "“{word}” is left out of the grid: a word needs two or more letters to cross another.", **v
    ),
}
