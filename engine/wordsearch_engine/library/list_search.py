"""Finding word lists by what a teacher types: a topic, a word, or a school year."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wordsearch_engine.library.word_lists import LibraryList, searchable

Ages = tuple[int, int]

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_VALUES = {
    name: value for names in (_NUMBERS, _ORDINALS) for value, name in enumerate(names.split(), 1)
}
_NUMBER = rf"(\d\d?|{'|'.join(_VALUES)})"
# Each way to name a class, with what to add to its number for the pupils' age as the year begins.
_CLASSES = (
    (re.compile(rf"\b(?:years?|yr|y) ?{_NUMBER}(?: (?:and )?\d\b)?\b"), 4),
    (re.compile(rf"\b{_NUMBER}(?:st|nd|rd|th)? grade(?:rs?)?\b"), 5),
    (re.compile(rf"\bgrades? ?{_NUMBER}\b"), 5),
    (re.compile(rf"\bage[sd]? {_NUMBER}(?: (?:to )?\d\d?\b)?\b"), 0),
    (re.compile(rf"\b{_NUMBER} years? olds?\b"), 0),
)
_STAGES = {
    "reception|eyfs|early years|nursery|pre ?school|pre ?k": (4, 5),
    "kindergarten": (5, 6),
    "(?:ks|key stage) ?1": (5, 7),
    "(?:ks|key stage) ?2": (7, 11),
    "(?:ks|key stage) ?3|middle school": (11, 14),
}
_SAYS_NOTHING = {"and", "for", "list", "lists", "the", "vocabulary", "word", "words"}


def search_lists(lists: Iterable[LibraryList], query: str) -> list[LibraryList]:
    """The lists in which every term begins a word, ignoring case and accents, the best first.

    A school year, grade or stage stands for its pupils' ages.
    """
    phrase = " ".join(searchable(query).split())
    rest, ages = _without_class(phrase)
    terms = _terms(rest)
    ranked = []
    for each in lists:
        title, heading, words = _texts(each)
        is_named = _has_term(heading, phrase)
        missing = [term for term in terms if not _has_term(heading, term)]
        if is_named or (_suits(each, ages) and all(_has_term(words, term) for term in missing)):
            # "sh" is the title's own word in "sh as in ship", but only begins one in "Shapes".
            in_title = (f" {phrase} " in f" {title} ") + _has_term(title, phrase)
            whole = sum(term in title.split() for term in terms)
            spread = each.ages[1] - each.ages[0] if ages and each.ages else 0
            ranked.append(((-in_title, not is_named, bool(missing), spread, -whole), each))
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]


def set_holding(long_list: LibraryList, query: str) -> int:
    """Which of the list's sets has the word that was searched for, or else the first."""
    wanted = searchable(query).strip()
    holds = [wanted in (searchable(x.word) for x in entries) for entries in long_list.sets]
    return holds.index(True) if any(holds) else 0


def _without_class(phrase: str) -> tuple[str, Ages | None]:
    for pattern, offset in _CLASSES:
        if found := pattern.search(phrase):
            age = (_VALUES.get(found[1]) or int(found[1])) + offset
            return phrase.replace(found[0], ""), (age, age + 1)
    for names, ages in _STAGES.items():
        if found := re.search(rf"\b(?:{names})\b", phrase):
            return phrase.replace(found[0], ""), ages
    return phrase, None


def _terms(text: str) -> list[str]:
    """Singular, so that "volcanoes" finds "volcano"."""
    terms = text.split()
    telling = [term for term in terms if term not in _SAYS_NOTHING] or terms
    return [re.sub(r"(?<=\w{3})(?:(?<=[ox])es|(?<!s)s)$", "", term) for term in telling]


def _suits(each: LibraryList, ages: Ages | None) -> bool:
    if ages is None:
        return True
    return each.ages is not None and each.ages[0] < ages[1] and ages[0] < each.ages[1]


def _texts(each: LibraryList) -> tuple[str, str, str]:
    heading = f"{each.title} {each.subject_label} {each.language_label} {each.found_by}"
    words = " ".join(entry.word for entry in each.entries)
    return _folded(each.title), _folded(heading), _folded(words)


@lru_cache(maxsize=2048)
def _folded(text: str) -> str:
    return " ".join(searchable(text).split())


def _has_term(text: str, term: str) -> bool:
    # Scripts such as Chinese and Thai put no spaces between words.
    return f" {term}" in f" {text}" if term.isascii() else term in text
