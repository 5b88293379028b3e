"""Finding kept work by its words, its title, its class or a corner code."""

import re
from typing import NamedTuple, Self

from wordsearch_engine.model.text import fold_loosely
from wordsearch_engine.storage.shelf import Card

_CODE = re.compile(r"(?<!\w)(?:(\d+)\s*[-–—]?\s*)?([a-z]\d{3})(?!\w)")
_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~•·–—“”‘’]+")


def searchable(*texts: str) -> str:
    """Words between spaces, without case, accents or punctuation."""
    text = " ".join(texts).casefold()
    folded = text if text.isascii() else "".join(map(fold_loosely, text))
    return f" {_PUNCTUATION.sub(' ', folded).strip()} "


class Query(NamedTuple):
    terms: tuple[str, ...]
    """A number stands between spaces, so that week 1 is not week 12."""
    code: str = ""
    other_terms: tuple[str, ...] = ()
    """Those that were typed beside the code."""

    @classmethod
    def of(cls, typed: str) -> Self:
        typed = typed.casefold()
        if match := _CODE.search(typed):
            code = "-".join(filter(None, match.groups())).upper()
            return cls(_terms(typed), code, _terms(typed.replace(match[0], " ")))
        return cls(_terms(typed))

    def codes_in(self, card: Card) -> list[str]:
        """A code that is typed without its sheet's number matches any number."""
        if not self.code:
            return []
        return [code for code in card.codes if self.code in (code, code.rpartition("-")[2])]

    def finds(self, card: Card, text: str) -> bool:
        return all(
            term in text for term in (self.other_terms if self.codes_in(card) else self.terms)
        )


def _terms(typed: str) -> tuple[str, ...]:
    return tuple(f" {term} " if term.isdigit() else term for term in searchable(typed).split())
