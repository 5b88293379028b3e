"""The look of a piece of text, by which like is told from unlike in any language."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from wordsearch_engine.importers.lists.entries import BULLETS
from wordsearch_engine.importers.lists.wording import PARTS_OF_SPEECH, is_link
from wordsearch_engine.library.dictionary import in_dictionary

T = TypeVar("T")
PAIR = re.compile(
    r"\s[-–—=:|→]{1,3}>?(?:\s|$)|(?<=\w)-{2,3}(?=\w)|::|[:：](?!//|\d)|—|(?<=[\w)])[-–]\s|"
    r"(?<=\w)-(?=(?:an?|the|to) \w+ \w)|"
    r"(?<=\w)\s[-–](?=\w+ \w)|(?<=\w)\s?=>?(?=\s?\w)|"
    r"(?<!\.)\.{4,}+(?=\s?\w)"
)
SEPARATOR = re.compile(
    rf"[,;|،؛、，；\t{BULLETS}](?![^()]{{0,80}}\)|(?<=\d,)0\d\d\b| ?[-–¨]\w{{0,3}}(?:\s|$)|"
    r" [JS]r\b| D\.C\.)|"
    r"\s{3,}|\s·\s|\s(?=\d{1,3}[.)]\s*[^\W\d])"
)
_LETTERS = re.compile("[a-z]{2,}")
_WORD = re.compile(r"\([^()]*\)|(?<!\S)([^\W\d])")
_GRAMMAR = (
    rf"(?i)\s\((?:(?:{PARTS_OF_SPEECH})\b[.,/ ]*+)+\)\s+(?=\w)|"
    r"\s(?:n|v|vt|vi|adj|adv|prep)\.\s*(?-i:(?![A-Z]))(?=\w)"
)


def mean(values: Sequence[float]) -> float:
    return sum(values) / max(len(values), 1)


def share(items: Sequence[T], test: Callable[[T], object]) -> float:
    return sum(map(bool, map(test, items))) / max(len(items), 1)


def run_of(text: str) -> list[str]:
    """The items between commas, bullets, numbers or wide gaps."""
    if text.count("  ") > 1:
        text = re.sub(r"(?<![.)]) {2,}", "\t", text)
    items = [item.strip() for item in SEPARATOR.split(text) if item.strip()]
    chain = re.split(r"\s[-–]\s", text)
    return chain if len(chain) > 2 and not any(" " in item for item in chain) else items


def is_run(text: str, least: int = 3) -> bool:
    items = run_of(text)
    return len(items) >= least and share(items, lambda item: item.count(" ") < 2) >= 0.75


def pair_of(text: str) -> list[str]:
    """The two sides of "word - definition", or else nothing."""
    outside = (m for m in PAIR.finditer(text[:300]) if not _is_in_brackets(text[: m.start()]))
    match = next(outside, None) or re.search(_GRAMMAR, text[:300])
    return [text[: match.start()].strip(), text[match.end() :].strip()] if match else []


def _is_in_brackets(start: str) -> bool:
    return sum(map(start.count, "([{")) > sum(map(start.count, ")]}"))


def is_sentence(text: str) -> bool:
    is_whole = text.endswith((".", "!", "?")) and not text[0].islower()
    return is_whole and text.count(" ") >= 4 and "{{" not in text


def is_latin(text: str) -> bool:
    if text.isascii():
        return True
    return next(filter(str.isalpha, text), "a") < "\u0370" or "\u1e00" <= text[0] <= "\u1eff"


def wordiness(texts: Sequence[str]) -> float:
    """The mean number of words on a text's first line, outside brackets."""
    lines = (text[:300].partition("\n")[0] for text in texts or [""])
    return mean([max(1, len("".join(_WORD.findall(x)))) if " " in x else 1 for x in lines])


@lru_cache(maxsize=4096)
def is_english(text: str) -> bool:
    return text.isascii() and all(map(in_dictionary, _LETTERS.findall(text[:100].lower())))


def is_running_text(text: str) -> bool:
    """Whether words are joined by "of" and "the", as those of a list between spaces are not."""
    words = text.lower().split()
    return 0.1 < share(words, is_link) < 0.65 and words != sorted(words)
