"""What a crossword is made from."""

from collections.abc import Iterable
from typing import NamedTuple

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.text import Letters, fold, letters_of, upper
from wordsearch_engine.model.translation import tr

MAX_CROSSWORD_WORDS = 200


class Word(NamedTuple):
    text: str
    """As the teacher typed it."""
    letters: Letters


class Matching(NamedTuple):
    """Which letters may share a square."""

    ignore_accents: bool = False
    language: str = ""

    def key(self, letter: str) -> str:
        """A language's own letters, such as Spanish Ñ, are never taken for accented ones."""
        if not self.ignore_accents:
            return letter
        plain = letters_of(letter, self.language, keep_accents=False, lower_case=True)
        return fold("".join(plain) or letter, self.language)

    def shared(self, first: str, second: str) -> str:
        """What a square shows where the two cross."""
        if first == second:
            return first
        key = self.key(first)
        return key if first.islower() else upper(key, self.language)


def usable(words: Iterable[Word]) -> tuple[list[Word], list[Notice]]:
    """The words that can go in a grid, and why the others cannot."""
    kept: dict[Letters, Word] = {}
    notices = []
    for word in words:
        if len(word.letters) < 2:
            notices.append(
                Notice("too_short_to_cross" if word.letters else "no_letters", word.text)
            )
        elif word.letters in kept:
            notices.append(Notice.of("repeat", word.text, first=kept[word.letters].text))
        else:
            kept[word.letters] = word
    if not kept:
        message = tr("There are no words for the grid; add a word of two or more letters.")
        raise InputError("word_count", message)
    if len(kept) > MAX_CROSSWORD_WORDS:
        message = tr(
            "A crossword or a word fit holds at most {most} words, and this list has {count}; "
            "shorten it, or use only some of its words.",
            most=MAX_CROSSWORD_WORDS,
            count=len(kept),
        )
        raise InputError("word_count", message)
    return list(kept.values()), notices
