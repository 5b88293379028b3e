"""What a column's heading says about it.

A heading is a pupil's name only if every word of it says so. "Parent name", "User name" and
anything else with a word that is not known here is left off the sheets.
"""

import re
from enum import Enum, auto

from wordsearch_engine.importers.rosters import vocabulary
from wordsearch_engine.importers.rosters.vocabulary import plain

_LONGEST_HEADING = 80
_PREFERRED = ("preferred", "chosen")


class Heading(Enum):
    NAME = auto()
    """The whole name, or whichever part the other columns lack."""
    GIVEN = auto()
    CALLED = auto()
    PARTICLE = auto()
    FAMILY = auto()
    LEVEL = auto()
    LARGE_PRINT = auto()
    OTHER = auto()
    UNKNOWN = auto()


OF_NAMES = (Heading.NAME, Heading.GIVEN, Heading.CALLED, Heading.FAMILY)

_TERMS = {
    Heading.GIVEN: vocabulary.GIVEN,
    Heading.FAMILY: vocabulary.FAMILY,
    Heading.CALLED: vocabulary.CALLED,
    Heading.PARTICLE: vocabulary.PARTICLE,
    Heading.NAME: vocabulary.NAME,
}
"""Where a heading mentions several, the first of these decides."""


def heading_of(text: str) -> Heading:
    words = plain(text[:_LONGEST_HEADING]).split()
    if " ".join(words) in vocabulary.LARGE_PRINT:
        return Heading.LARGE_PRINT
    found, rest = _name_terms(words)
    strange = set(rest) - vocabulary.PUPIL - vocabulary.FILLERS
    if strange & vocabulary.OTHER_HEADINGS:
        return Heading.UNKNOWN if re.search(r"[@\d]", text) else Heading.OTHER
    if strange & vocabulary.LEVEL and not found:
        return Heading.LEVEL
    if strange or re.search("[@#]", text):
        return Heading.UNKNOWN
    if "middle" in rest and not found & {Heading.GIVEN, Heading.FAMILY}:
        return Heading.OTHER
    if found:
        return _kind_of_name(found)
    # "Pupil 1" is somebody's stand-in name, and no heading.
    is_pupil = vocabulary.PUPIL.intersection(rest) and not re.search(r"\d", text)
    return Heading.NAME if is_pupil else Heading.UNKNOWN


def _kind_of_name(mentioned: set[Heading]) -> Heading:
    """Two parts, as in "First and last name", make the whole."""
    if len(mentioned & {Heading.GIVEN, Heading.FAMILY, Heading.NAME}) > 1:
        return Heading.NAME
    return next(kind for kind in _TERMS if kind in mentioned)


def names_spoken_of(text: str) -> set[Heading]:
    """The kinds of name that a heading mentions, whosever they may be."""
    words = plain(text[:_LONGEST_HEADING]).split()
    if len(words) <= 2 and not vocabulary.ALSO_NAMES.isdisjoint(words) and "name" not in words:
        return set()
    return _name_terms(words)[0] - {Heading.PARTICLE}


def is_preferred(text: str) -> bool:
    return any(word in _PREFERRED for word in plain(text).split())


def is_one_of_two_surnames(text: str) -> bool:
    return bool(re.search(r"\b(apellido|cognom|apelido)\b|\b[12]\b", plain(text)))


def _name_terms(words: list[str]) -> tuple[set[Heading], list[str]]:
    """The kinds of name that the words speak of, longest phrases first, and the other words."""
    found, rest = set(), []
    while words:
        matches = (
            (length, kind)
            for length in range(min(len(words), 4), 0, -1)
            for kind, terms in _TERMS.items()
            if " ".join(words[:length]) in terms
        )
        length, kind = next(matches, (1, None))
        if kind is None:
            rest.append(words[0])
        else:
            found.add(kind)
        words = words[length:]
    return found, rest
