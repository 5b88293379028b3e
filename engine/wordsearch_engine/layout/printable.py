"""Users' text as a page can hold it."""

import unicodedata

from wordsearch_engine.library.pictures import split_emoji


def printable(text: str) -> str:
    """One line, with accents composed and nothing that a font or an XML file would choke on."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    spaced = "".join(
        " " if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") else character
        for character in unicodedata.normalize("NFC", text)
        if character not in "\ufffe\uffff"
    )
    return " ".join(filter(None, spaced.split(" "))).strip()


def without_emoji(text: str) -> str:
    """Few computers have a font that prints them, and none that copies well."""
    return text and printable(split_emoji(text)[0])


def underscores(blanks: tuple[int, ...]) -> str:
    return "\u00a0\u00a0 ".join("\u00a0".join("_" * count) for count in blanks if count)
